import { paramProblems } from "@flow/runner";
import type { Pairs } from "../arguments";
import { loadWorkflow } from "../bundle";
import { showProgress, showRun } from "../outcome";
import { type Given, paramsOf } from "../run-inputs";
import { prepareSaving } from "../saving";
import { configOf, missingSecrets, type RunFlags, withRuntime } from "../settings";
import { tell, UsageError } from "../terminal";

interface Options extends RunFlags {
  param?: Given;
  out?: string;
  save?: Pairs;
  idempotencyKey?: string;
  keepFix?: boolean;
}

export async function replayCommand(bundle: string, options: Options): Promise<number> {
  const { param: given = {}, idempotencyKey: key, out, override } = options;
  const workflow = await loadWorkflow(bundle, override);
  const params = paramsOf(workflow, given);
  // A missing secret and an unknown parameter are slips in the call. A missing parameter is an answer to it.
  const secrets = missingSecrets(workflow, options);
  if (secrets.length > 0 || Object.keys(given).some((name) => !Object.hasOwn(workflow.params, name)))
    throw new UsageError([...paramProblems(workflow, params).map((it) => it.message), ...secrets].join("\n"));
  const save = await prepareSaving(workflow, options.save);

  return withRuntime(configOf(options), async (runtime) => {
    const call = { params, out, key, onRedactedEvent: showProgress };
    if (options.keepFix)
      return (await import("../keep-fix")).replayAndKeep(
        runtime,
        { workflow, bundle, override },
        call,
        options,
      );
    const run = await runtime.replay({ workflow, bundle, override }, call);
    if (run.repeated) tell("This key was used before, so no write was repeated.");
    const code = showRun(run, options, bundle);
    await save(run.result);
    return code;
  });
}
