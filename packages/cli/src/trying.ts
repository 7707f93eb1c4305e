import { join } from "node:path";
import type { Workflow } from "@flow/ir";
import { inputProblems } from "@flow/replayer";
import { runWorkflow } from "@flow/runner";
import type { Pairs } from "./arguments";
import { showProgress, showRun } from "./outcome";
import { freshName, keptNotes, missingFiles, paramsOf } from "./run-inputs";
import { type RunFlags, secrets, withSettings } from "./settings";
import { print, UsageError } from "./terminal";

/** Checks that a new workflow can be tried, and gives the function that replays it up to its first write. */
export function prepareTry(workflow: Workflow, values: Pairs, flags: RunFlags) {
  const given = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, [value]]));
  const params = paramsOf(workflow, given);
  const problems = [...inputProblems(workflow, { params, secrets }), ...missingFiles(workflow, given)];
  if (problems.length > 0) throw new UsageError(problems.join("\n"));

  return async (bundle: string): Promise<number> => {
    const out = join("runs", freshName(workflow.name));
    const approve = () => ({ approved: false, by: "--try" });
    const ran = await withSettings(workflow, flags, (settings) =>
      runWorkflow(workflow, {
        ...settings,
        out,
        params,
        approve,
        notes: keptNotes(bundle, flags),
        onRedactedEvent: showProgress,
      }),
    );
    const { redacted: result } = ran;
    if (result.status !== "halted" || result.stop.reason !== "not-approved" || result.writes.length > 0)
      return showRun(ran, flags, { bundle, out });
    print(`It ran up to its first write, which was not sent: ${result.stop.step?.description}.`);
    return 0;
  };
}
