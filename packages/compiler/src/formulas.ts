import { stepsOf, type Workflow } from "@flow/ir";
import {
  type Computed,
  type Formula,
  instructionsOf,
  keysIn,
  mapSteps,
  paramsIn,
  type Term,
} from "@flow/ir/internal";
import { checked, requireParam } from "./checked";
import { CompileError } from "./error";
import { withRequired } from "./optional";
import { parseFormula } from "./parse-formula";

/** A formula over this workflow's parameters, computed values and outputs. A hyphen in a name is written as _. */
export function formulaOf(workflow: Workflow, text: string): Formula {
  const all = instructionsOf(workflow);
  const outputs = all.flatMap((it): [string, Term][] =>
    it.action === "read" && !it.from.table ? [[it.output, { key: it.id }]] : [],
  );
  const params = [
    ...Object.entries(workflow.params).flatMap(([name, it]) => (it.list ? [] : name)),
    ...Object.keys(workflow.computed ?? {}),
    ...all.flatMap((it) => (it.action === "each" ? it.as : [])),
  ].map((param): [string, Term] => [param, { param }]);
  const formula = parseFormula(
    text,
    new Map([...outputs, ...params].map(([name, term]) => [name.replaceAll("-", "_"), term])),
  );
  const twice = outputs.find(([name]) => paramsIn(formula).has(name));
  if (twice) throw new CompileError(`"${twice[0]}" names both a parameter and an output. Rename one.`);
  return formula;
}

/** The workflow in which each run works this parameter out, and no longer takes it. The revision stays. */
export function withComputed(
  workflow: Workflow,
  name: string,
  formula: string,
  spelling: Omit<Computed, "formula"> = {},
): Workflow {
  const { type, decimal, list } = requireParam(workflow, name);
  if (type === "file" || list) throw new CompileError(`${name} is a file or a list, and cannot be computed.`);
  const required = withRequired(workflow, name);
  const { [name]: _, ...params } = required.params;
  const rest = { ...required, params };
  const entries = Object.entries(workflow.computed ?? {});
  // It must stand before those that use it.
  const at = entries.findIndex(([, it]) => paramsIn(it.formula).has(name));
  const entry: [string, Computed] = [name, { formula: formulaOf(rest, formula), decimal, ...spelling }];
  return checked({
    ...rest,
    computed: Object.fromEntries(entries.toSpliced(at < 0 ? entries.length : at, 0, entry)),
  });
}

/**
 * The workflow that ends with this outcome unless the condition holds. It is checked before each write that follows
 * the outputs it uses. The revision stays.
 */
export function withAssertion(workflow: Workflow, outcome: string, condition: string): Workflow {
  const that = formulaOf(workflow, condition);
  const keys = keysBehind(that, workflow);
  const steps = stepsOf(workflow);
  const guarded = steps
    .slice(steps.findLastIndex(({ id }) => keys.has(id)) + 1)
    .filter((step) => step.risk === "write");
  if (guarded.length === 0)
    throw new CompileError(`No write follows the values of "${condition}", so it would guard nothing.`);
  const optional = [...paramsIn(that)].find((name) => workflow.params[name]?.optional);
  if (optional)
    throw new CompileError(`"${condition}" uses ${optional}, which is optional. Give it a default.`);
  return checked(
    mapSteps(workflow, (step) =>
      guarded.includes(step) ? { ...step, asserts: [...(step.asserts ?? []), { that, outcome }] } : step,
    ),
  );
}

function keysBehind(formula: Formula, { computed = {} }: Workflow): Set<string> {
  const parts = [formula];
  for (const [name, it] of Object.entries(computed).reverse())
    if (paramsIn(parts).has(name)) parts.push(it.formula);
  return keysIn(parts);
}
