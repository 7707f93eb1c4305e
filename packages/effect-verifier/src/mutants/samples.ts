import type { Bindings, Cell, Contract, Row, Template } from "@flow/ir";
import { contractHoles, type Expectation, fillTemplate, type Storage } from "@flow/ir/internal";
import { fieldsOf, optionsOf } from "../judge/rules";
import { cellOf } from "../store/rows";
import { daysIn, timeIn, wallClock } from "../values/dates";
import { enteredNumber, showNumber } from "../values/numbers";
import { evaluate } from "../values/relations";
import { truthOf } from "../values/storage";

const SAMPLE_TIME = "09:30";

function samplesFor({ form }: Storage): string[] {
  if (form?.startsWith("date")) return ["2031-03-14", SAMPLE_TIME];
  if (form === "number" || form === "cents") return ["42"];
  if (form === "boolean") return ["true"];
  return form === "time" ? [SAMPLE_TIME] : [];
}

/** Made-up values for a contract's holes, each of a kind that its storage form takes. */
export function sampleBindings(contract: Contract): Bindings {
  const [params, keys] = [new Map<string, string>(), new Map<string, string>()];
  const bind = (template: Template, texts: readonly string[]) => {
    const holes = typeof template === "string" ? [] : template.filter((part) => typeof part !== "string");
    for (const [index, hole] of holes.entries()) {
      const text = texts[index];
      if (text !== undefined) "param" in hole ? params.set(hole.param, text) : keys.set(hole.key, text);
    }
  };
  for (const [index, hole] of contractHoles(contract).entries()) bind([hole], [`Sample ${index + 1}x`]);
  for (const rule of contract.changes
    .flatMap(fieldsOf)
    .flatMap(([, expectation]) => optionsOf(expectation))) {
    if (rule && "equals" in rule) bind(rule.equals, samplesFor(rule));
    for (const operand of rule && "of" in rule ? rule.of : [])
      if ("equals" in operand) bind(operand.equals, ["42"]);
    if (rule && ("plus" in rule || "minus" in rule)) bind("plus" in rule ? rule.plus : rule.minus, ["42"]);
  }
  // A value that follows from an input is checked only for an input that an example had.
  for (const rule of contract.changes.flatMap(fieldsOf).flatMap(([, expectation]) => optionsOf(expectation)))
    if (rule && "follows" in rule)
      for (const [at, input] of rule.follows.entries())
        bind(input, rule.examples[0]?.when.slice(at, at + 1) ?? []);
  return { params: Object.fromEntries(params), keys: Object.fromEntries(keys) };
}

function amountOf(text: string, { form, decimal }: Storage): number {
  const amount = enteredNumber(text, decimal) ?? { units: 0n, scale: 0 };
  return Number(showNumber({ ...amount, scale: amount.scale - (form === "cents" ? 2 : 0) }));
}

function encode(text: string, storage: Storage): string {
  const { form, zone } = storage;
  if (form === "number" || form === "cents") return String(amountOf(text, storage));
  if (form === "lower") return text.toLowerCase();
  if (form === "upper") return text.toUpperCase();
  if (form === "boolean") return truthOf(text) ? "1" : "0";
  if (!form?.startsWith("date")) return text;
  const local =
    (daysIn(text, form === "date-mdy" ? "mdy" : "dmy")[0] ?? daysIn(text)[0] ?? 0) + (timeIn(text) ?? 0);
  return new Date(zone ? 2 * local - wallClock(local, zone) : local).toISOString();
}

/** A cell that meets an expectation, as a sound application would store it. */
export function sampleCell(
  expectation: Expectation,
  before: Cell,
  row: { before: Row; after: Row },
  bindings: Bindings,
  rows: ReadonlyMap<string, Row>,
  fresh: () => string,
): Cell {
  const [rule] = optionsOf(expectation);
  const fill = (template: Template) => fillTemplate(template, bindings) ?? "";
  if (!rule || "anyOf" in rule) return null;
  if ("is" in rule) return fresh();
  if ("row" in rule) return cellOf(rows.get(rule.row), rule.column);
  if ("equals" in rule) return encode(fill(rule.equals), rule);
  if ("follows" in rule) return rule.examples[0]?.value ?? fresh();
  if ("computed" in rule) {
    const result = evaluate(rule, { ...row, bindings, named: (name) => rows.get(name) });
    return result ? String(Number(showNumber(result))) : fresh();
  }
  if ("contains" in rule) return rule.contains.map(fill).join("\n");
  if ("appends" in rule)
    return [before ?? "", ...rule.appends.flatMap((part) => Array(rule.times ?? 1).fill(fill(part)))].join(
      "\n",
    );
  return String(
    Number(before) + ("plus" in rule ? amountOf(fill(rule.plus), rule) : -amountOf(fill(rule.minus), rule)),
  );
}
