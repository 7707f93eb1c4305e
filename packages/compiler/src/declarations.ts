import type { Workflow } from "@flow/ir";
import type { Demonstrated } from "./demonstrated";
import { CompileError } from "./error";
import { withAssertion, withComputed } from "./formulas";
import { withDefault, withOptional } from "./optional";

/** What an author says of a task beyond its demonstration. */
export interface Declarations {
  /** The parameters that a run may leave out. The steps that enter them are then skipped. */
  optional?: readonly string[];
  /** By parameter, its value in a run that gives none. Without a demonstrated value, this is that too. */
  defaults?: Readonly<Record<string, string>>;
  /** By name, the formula of a value that was typed and that each run works out, such as "today + 30 days". */
  computed?: Readonly<Record<string, string>>;
  /** By outcome, what must be true for a run to go on to a write, such as "balance >= amount". */
  asserts?: Readonly<Record<string, string>>;
}

export function withDeclarations(
  compiled: Workflow,
  { optional = [], defaults = {}, asserts = {} }: Declarations,
  computed: readonly Demonstrated[],
): Workflow {
  const both = optional.find((name) => Object.hasOwn(defaults, name));
  if (both) throw new CompileError(`${both} is optional or has a default, not both.`);
  let workflow = compiled;
  for (const { name, formula, spelling } of computed)
    workflow = withComputed(workflow, name, formula, spelling);
  for (const [name, value] of Object.entries(defaults)) workflow = withDefault(workflow, name, value);
  for (const name of optional) workflow = withOptional(workflow, name);
  for (const [outcome, condition] of Object.entries(asserts))
    workflow = withAssertion(workflow, outcome, condition);
  return workflow;
}
