import { parseNumber } from "@flow/locale";
import Fraction from "fraction.js";
import { instructionsOf } from "./control";
import type { Computed, Formula, Term } from "./formula";
import {
  asDate,
  asNumber,
  asTruth,
  asWhole,
  dateIn,
  daysBetween,
  digitsOf,
  FormulaError,
  number,
  numberIn,
  rounded,
  shifted,
  spellDate,
  unfit,
  type Value,
} from "./formula-values";
import { type Output, outputValue } from "./output";
import type { Param } from "./param";
import type { Fold } from "./pattern";
import { type Bindings, fillPart } from "./template";
import type { Workflow } from "./workflow";

const MAX_TEXT = 100_000;

/** What a formula can reach. */
export interface FormulaScope {
  workflow: Pick<Workflow, "params" | "outputs" | "computed" | "steps" | "subflows">;
  bindings: Bindings;
  /** As 2026-07-08. */
  today: string;
  fold: Fold;
}

/** Whether a condition holds. It throws a `FormulaError` where that cannot be told. */
export const formulaHolds = (formula: Formula, scope: FormulaScope) => asTruth(evaluator(scope)(formula));

/** A computed value, spelled as its field wants it. It throws a `FormulaError` where there is none. */
export function computedText({ formula, places, decimal, date }: Computed, scope: FormulaScope): string {
  const value = evaluator(scope)(formula);
  if (date) return spellDate(asDate(value), date.pattern, date.locale);
  if (value.is !== "number" && places === undefined) return textOf(value);
  return digitsOf(asNumber(value), places).replace(".", decimal ?? ".");
}

function textOf(value: Value): string {
  if (value.is === "number") return digitsOf(value.number);
  return value.is === "text" ? value.text : value.is === "date" ? value.date : unfit(value, "value to type");
}

const own = <It>(all: Readonly<Record<string, It>> | undefined, name: string) =>
  all && Object.hasOwn(all, name) ? all[name] : undefined;

function evaluator(scope: FormulaScope): (term: Term) => Value {
  const known = new Map<Computed, Value>();
  function evaluate(term: Term): Value {
    if (typeof term === "string") return { is: "text", text: term };
    if ("number" in term) return number(new Fraction(term.number));
    if ("op" in term) return operate(term, evaluate, scope);
    const computed = "param" in term ? own(scope.workflow.computed, term.param) : undefined;
    if (!computed) return givenValue(term, scope);
    const value = known.get(computed) ?? evaluate(computed.formula);
    known.set(computed, value);
    return value;
  }
  return evaluate;
}

function givenValue(hole: { param: string } | { key: string }, { workflow, bindings }: FormulaScope): Value {
  const text = fillPart(hole, bindings);
  if (text === undefined)
    throw new FormulaError(`${"param" in hole ? hole.param : hole.key} has no value at this point`);
  const declared = declarationOf(hole, workflow);
  if (declared?.type === "date")
    return { is: "date", date: "order" in declared ? String(outputValue(declared, text)) : text };
  if (declared?.type !== "number") return { is: "text", text };
  const isPointed = "param" in hole && !text.includes(",");
  const digits = parseNumber(text, { decimal: isPointed ? "." : (declared.decimal ?? ".") });
  return digits ? number(new Fraction(digits)) : unfit({ is: "text", text }, "number");
}

function declarationOf(
  hole: { param: string } | { key: string },
  workflow: FormulaScope["workflow"],
): Param | Output | undefined {
  const given = "param" in hole ? own(workflow.params, hole.param) : undefined;
  if (given) return given;
  for (const it of instructionsOf(workflow)) {
    if ("key" in hole && it.action === "read" && it.id === hole.key) return own(workflow.outputs, it.output);
    if ("param" in hole && it.action === "each" && it.as === hole.param && "list" in it.of)
      return own(workflow.params, it.of.list);
  }
  return undefined;
}

function operate({ op, of }: Formula, evaluate: (term: Term) => Value, { today, fold }: FormulaScope): Value {
  const at = (index: number) => evaluate(of[index] ?? "");
  const truth = (holds: boolean): Value => ({ is: "truth", truth: holds });
  switch (op) {
    case "value":
      return at(0);
    case "today":
      return { is: "date", date: today };
    case "+":
      return sum(at(0), at(1), 1);
    case "-":
      return of.length > 1 ? sum(at(0), at(1), -1) : number(asNumber(at(0)).neg());
    case "*":
      return number(asNumber(at(0)).mul(asNumber(at(1))));
    case "/": {
      const divisor = asNumber(at(1));
      if (divisor.n === 0n) throw new FormulaError("it divides by zero");
      return number(asNumber(at(0)).div(divisor));
    }
    case "&": {
      const text = textOf(at(0)) + textOf(at(1));
      if (text.length > MAX_TEXT)
        throw new FormulaError(`it is longer than the limit of ${MAX_TEXT} characters`);
      return { is: "text", text };
    }
    case "==":
      return truth(isEqual(at(0), at(1), fold));
    case "!=":
      return truth(!isEqual(at(0), at(1), fold));
    case "<":
      return truth(order(at(0), at(1)) < 0);
    case "<=":
      return truth(order(at(0), at(1)) <= 0);
    case ">":
      return truth(order(at(0), at(1)) > 0);
    case ">=":
      return truth(order(at(0), at(1)) >= 0);
    case "and":
      return truth(asTruth(at(0)) && asTruth(at(1)));
    case "or":
      return truth(asTruth(at(0)) || asTruth(at(1)));
    case "not":
      return truth(!asTruth(at(0)));
    case "if":
      return at(asTruth(at(0)) ? 1 : 2);
    case "round":
      return number(rounded(asNumber(at(0)), of.length > 1 ? asWhole(at(1)) : 0));
    case "min":
    case "max":
      return of.map(evaluate).reduce((best, it) => (order(it, best) < 0 === (op === "min") ? it : best));
    case "days":
    case "weeks":
      return { is: "period", days: asWhole(at(0)) * (op === "weeks" ? 7 : 1), months: 0 };
    case "months":
    case "years":
      return { is: "period", days: 0, months: asWhole(at(0)) * (op === "years" ? 12 : 1) };
  }
}

function sum(left: Value, right: Value, sign: 1 | -1): Value {
  if (right.is === "period")
    return { is: "date", date: shifted(asDate(left), sign * right.days, sign * right.months) };
  const date = dateIn(left);
  if (!date) return number(asNumber(left).add(asNumber(right).mul(sign)));
  if (sign > 0 || numberIn(right)) return unfit(right, 'period such as "30 days"');
  return number(new Fraction(daysBetween(asDate(right), date)));
}

function order(left: Value, right: Value): number {
  return dateIn(left) ? daysBetween(asDate(right), asDate(left)) : asNumber(left).compare(asNumber(right));
}

/** Two texts are compared as text, so "007" is not "7". */
function isEqual(left: Value, right: Value, fold: Fold): boolean {
  return left.is === "text" && right.is === "text"
    ? fold(left.text) === fold(right.text)
    : order(left, right) === 0;
}
