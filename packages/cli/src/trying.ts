import type { Workflow } from "@flow/ir";
import { paramProblems } from "@flow/runner";
import type { Pairs } from "./arguments";
import { showProgress, showRun } from "./outcome";
import { paramsOf } from "./run-inputs";
import { configOf, missingSecrets, type RunFlags, withRuntime } from "./settings";
import { print, UsageError } from "./terminal";

/** Checks that a new workflow can be tried, and gives the function that replays it up to its first write. */
export function prepareTry(workflow: Workflow, values: Pairs, flags: RunFlags) {
  const params = paramsOf(
    workflow,
    Object.fromEntries(Object.entries(values).map(([name, it]) => [name, [it]])),
  );
  const problems = [
    ...paramProblems(workflow, params).map((it) => it.message),
    ...missingSecrets(workflow, flags),
  ];
  if (problems.length > 0) throw new UsageError(problems.join("\n"));

  return (bundle: string) =>
    withRuntime(configOf(flags), async (runtime) => {
      const approve = () => ({ approved: false, by: "--try" });
      const run = await runtime.replay(
        { workflow, bundle },
        { params, approve, onRedactedEvent: showProgress },
      );
      const { redacted: result } = run;
      if (result.status !== "halted" || result.stop.reason !== "not-approved" || result.writes.length > 0)
        return showRun(run, flags, bundle);
      print(`It ran up to its first write, which was not sent: ${result.stop.step?.description}.`);
      return 0;
    });
}
