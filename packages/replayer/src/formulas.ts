import { normalise } from "@flow/identity";
import type { Step } from "@flow/ir";
import {
  computedText,
  type Formula,
  FormulaError,
  formulaHolds,
  paramsIn,
  showFormula,
} from "@flow/ir/internal";
import type { Known, Uses } from "./context";
import { type Halt, halt, isHalt } from "./halt";
import { type StepEnd, stopped } from "./step/end";

type Scope = Uses<"workflow" | "today">;

function attempt<Result>(what: string, work: () => Result): Result | Halt {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const seen = `${what} cannot be worked out: ${error.message}.`;
    return halt("wrong-input", `values that fit ${what}`, seen, "Correct the value or the formula.");
  }
}

function computedValues({ workflow, today }: Scope, { bindings }: Pick<Known, "bindings">) {
  const scope = { workflow, today, bindings, fold: normalise };
  return Object.entries(workflow.computed ?? {}).map(([name, it]) => ({
    name,
    text: attempt(`${name} = ${showFormula(it.formula)}`, () => computedText(it, scope)),
  }));
}

/** What is known, with each computed value that it gives. They follow from the journal's values and its date alone. */
export function withComputed(scope: Scope, known: Known): Known {
  if (!scope.workflow.computed) return known;
  const params = new Map(Object.entries(known.bindings.params));
  for (const { name, text } of computedValues(scope, known)) {
    if (isHalt(text)) params.delete(name);
    else params.set(name, text);
  }
  return { ...known, bindings: { ...known.bindings, params: Object.fromEntries(params) } };
}

/** Why a computed value that this part of the workflow uses has none. */
export function lackingValue(scope: Scope, known: Pick<Known, "bindings">, part: unknown): Halt | undefined {
  if (!scope.workflow.computed) return undefined;
  const used = paramsIn(part);
  return computedValues(scope, known).flatMap(({ name, text }) =>
    used.has(name) && isHalt(text) ? [text] : [],
  )[0];
}

export function judgeFormula(scope: Scope & Uses<"bindings">, formula: Formula): boolean | Halt {
  return attempt(showFormula(formula), () => formulaHolds(formula, { ...scope, fold: normalise }));
}

/** How a step ends whose assertions do not all hold, or that lacks a computed value. */
export function unmetBefore(
  scope: Scope,
  known: Known,
  { asserts = [], ...step }: Step,
): StepEnd | undefined {
  for (const { that, outcome: code } of asserts) {
    const holds = judgeFormula({ ...scope, bindings: known.bindings }, that);
    if (isHalt(holds)) return stopped(holds);
    const description = `It is not so that ${showFormula(that)}.`;
    if (!holds)
      return { checks: "skipped", outcome: { code, description, when: [{ kind: "formula", holds: that }] } };
  }
  const lacking = lackingValue(scope, known, step);
  return lacking && stopped(lacking);
}
