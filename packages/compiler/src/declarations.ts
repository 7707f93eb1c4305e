import type { Workflow } from "@flow/ir";
import { CompileError } from "./error";
import { withDefault, withOptional } from "./optional";

/** What an author says of a task beyond its demonstration. */
export interface Declarations {
  /** The parameters that a run may leave out. The steps that enter them are then skipped. */
  optional?: readonly string[];
  /** By parameter, its value in a run that gives none. Without a demonstrated value, this is that too. */
  defaults?: Readonly<Record<string, string>>;
}

export function withDeclarations(
  compiled: Workflow,
  { optional = [], defaults = {} }: Declarations,
): Workflow {
  const both = optional.find((name) => Object.hasOwn(defaults, name));
  if (both) throw new CompileError(`${both} is optional or has a default, not both.`);
  let workflow = compiled;
  for (const [name, value] of Object.entries(defaults)) workflow = withDefault(workflow, name, value);
  for (const name of optional) workflow = withOptional(workflow, name);
  return workflow;
}
