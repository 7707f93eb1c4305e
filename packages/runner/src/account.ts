import { hash } from "node:crypto";
import { stepsOf, type Workflow } from "@flow/ir";
import { paramsIn } from "@flow/ir/internal";
import type { Params } from "@flow/replayer";

/** A digest of all that a run enters to sign in. A session that another account left is never taken for its own. */
export function accountOf(
  workflow: Workflow,
  params: Params,
  secrets: readonly (string | undefined)[],
): string {
  const steps = stepsOf(workflow).filter((step) => step.signIn);
  const values = [...paramsIn(steps)].map((name) => params[name]);
  return hash("sha256", JSON.stringify([steps, values, secrets]));
}
