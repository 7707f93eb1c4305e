import type { Bindings, Cell, Row, Template } from "@flow/ir";
import { type Expectation, fillTemplate, SECRET_MARK } from "@flow/ir/internal";
import { nameWords } from "../store/names";
import { cellOf } from "../store/rows";
import { movement, showNumber } from "../values/numbers";
import { evaluate, holdsResult } from "../values/relations";
import { stores } from "../values/storage";
import { fold, tidy, timesEmbedded } from "../values/text";
import type { Found } from "./find-rows";
import { ruleOf } from "./rules";

export interface Field {
  before: Cell;
  after: Cell;
  isText: boolean;
  /** The whole row, for a value that is computed from others. */
  row?: { before?: Row; after: Row };
}

export interface Known {
  bindings: Bindings;
  found: ReadonlyMap<string, Found>;
}

const isFilled = (cell: Cell) => cell !== null && cell !== "";

function holdsRowValue(found: Found | undefined, column: string, cell: Cell): boolean | "unknown" {
  if (found?.source !== "unknown") return found?.rows.some((row) => cellOf(row, column) === cell) ?? false;
  if (!isFilled(cell)) return false;
  return found.otherThan && cellOf(found.otherThan, column) === cell ? false : "unknown";
}

/** Whether a field is as expected; "unknown" when that depends on a row or an input that nothing has shown. */
export function meets(expectation: Expectation, field: Field, known: Known): boolean | "unknown" {
  const rule = ruleOf(expectation);
  const { before, after, isText } = field;
  const withText = (template: Template, test: (text: string) => boolean) => {
    const text = fillTemplate(template, known.bindings);
    if (text === undefined) return false;
    return text.includes(SECRET_MARK) ? isFilled(after) : test(text);
  };
  if (rule === null) return after === null;
  if ("anyOf" in rule) {
    const answers = rule.anyOf.map((option) => meets(option, field, known));
    return answers.includes(true) || (answers.includes("unknown") && "unknown");
  }
  if ("is" in rule)
    return rule.is === "anything" || (isFilled(after) && (rule.is === "generated" || after !== before));
  if ("row" in rule) return holdsRowValue(known.found.get(rule.row), rule.column, after);
  if ("follows" in rule) {
    const inputs = rule.follows.map((input) => fold(fillTemplate(input, known.bindings) ?? ""));
    const example = rule.examples.find(({ when }) => when.every((text, at) => fold(text) === inputs[at]));
    if (!example) return "unknown";
    return example.value === null ? after === null : stores(after, example.value, {}, isText);
  }
  if ("computed" in rule) {
    const named = (name: string) => known.found.get(name)?.rows[0];
    const result = evaluate(rule, { ...field.row, bindings: known.bindings, named });
    const isCents = rule.of.some((it) =>
      "equals" in it ? it.form === "cents" : nameWords(it.column).includes("cents"),
    );
    return result ? holdsResult(after, result, isCents) : "unknown";
  }
  if ("equals" in rule)
    return rule.equals === ""
      ? after === ""
      : withText(rule.equals, (text) => stores(after, text, rule, isText));
  if ("contains" in rule)
    return rule.contains.every((part) =>
      withText(part, (text) => tidy(text) === "" || timesEmbedded(after ?? "", text) > 0),
    );
  if ("appends" in rule) {
    const [old, now] = [tidy(before ?? ""), tidy(after ?? "")];
    const isAdded = (text: string) =>
      tidy(text) === "" || timesEmbedded(now.slice(old.length), text) === (rule.times ?? 1);
    return now.startsWith(old) && rule.appends.every((part) => withText(part, isAdded));
  }
  const moved = "plus" in rule ? movement(before, after) : movement(after, before ?? "0");
  const storage = { ...rule, form: rule.form ?? "number" };
  return (
    moved !== undefined &&
    withText("plus" in rule ? rule.plus : rule.minus, (text) =>
      stores(showNumber(moved), text, storage, false),
    )
  );
}
