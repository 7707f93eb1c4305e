import { join } from "node:path";
import { earlyResult } from "@flow/ir";
import { requireEmptyFolder } from "@flow/ir/files";
import { inputProblems, secretProblems } from "@flow/replayer";
import { runOnce, runWorkflow } from "@flow/runner";
import { loadWorkflow } from "../bundle";
import { showProgress, showResult, showRun } from "../outcome";
import { freshName, type Given, keptNotes, missingFiles, paramsOf } from "../run-inputs";
import { type RunFlags, requireOracleForScope, secrets, withSettings } from "../settings";
import { tell, UsageError } from "../terminal";

interface Options extends RunFlags {
  param?: Given;
  out?: string;
  idempotencyKey?: string;
}

export async function replayCommand(bundle: string, options: Options): Promise<number> {
  const { param: given = {}, idempotencyKey: key } = options;
  const workflow = await loadWorkflow(bundle, options.override);
  const fresh = join("runs", freshName(workflow.name));
  const out = options.out ?? (key === undefined ? fresh : "runs");
  if (key === undefined) await requireEmptyFolder(out);
  requireOracleForScope(options);

  const params = paramsOf(workflow, given);
  const problems = [...inputProblems(workflow, { params, secrets }), ...missingFiles(workflow, given)];
  // A missing secret and an unknown parameter are slips in the call. A missing parameter is an answer to it.
  const isSlip = Object.keys(given).some((name) => !Object.hasOwn(workflow.params, name));
  if (isSlip || secretProblems(workflow, { secrets }).length > 0) throw new UsageError(problems.join("\n"));
  if (problems.length > 0)
    return showResult(
      earlyResult({ status: "outcome", code: "invalid_input", message: problems.join("\n") }),
      options,
    );

  const notes = keptNotes(bundle, options);
  return withSettings(workflow, options, async (settings) => {
    const all = { ...settings, out, params, notes, onRedactedEvent: showProgress };
    if (key === undefined) return showRun(await runWorkflow(workflow, all), options, { bundle, out });
    const ran = await runOnce(workflow, key, all);
    if (ran.repeated) tell("This key was used before, so no write was repeated.");
    return showRun(ran, options, { bundle, out: ran.out });
  });
}
