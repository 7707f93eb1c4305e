import { parseWorkflow, type Workflow } from "@flow/ir";
import { CompileError } from "./error";

/** A changed workflow, checked, and exactly as a reader of its bundle gets it. */
export const checked = (workflow: Workflow): Workflow =>
  parseWorkflow(JSON.parse(JSON.stringify(workflow)), "The changed workflow");

export function requireParam({ params }: Workflow, name: string): Workflow["params"][string] {
  const param = Object.hasOwn(params, name) ? params[name] : undefined;
  if (param) return param;
  throw new CompileError(
    `There is no parameter "${name}". The workflow takes ${Object.keys(params).join(", ") || "none"}.`,
  );
}
