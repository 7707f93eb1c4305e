import { readState } from "@flow/runner";
import type { Pairs } from "../arguments";
import { loadWorkflow } from "../bundle";
import { showProgress, showRun } from "../outcome";
import { prepareSaving } from "../saving";
import { configOf, type RunFlags, withRuntime } from "../settings";
import { tell, UsageError } from "../terminal";

export async function resumeCommand(out: string, options: RunFlags & { save?: Pairs }): Promise<number> {
  const config = configOf(options);
  const state = await readState(out);
  if (state?.oracle !== undefined && options.oracle === undefined && !state.pending)
    tell(`The run had the oracle ${state.oracle}. Without --oracle, its further writes go unverified.`);
  const { bundle, override } = state?.kept ?? {};
  if (options.save && bundle === undefined)
    throw new UsageError(
      "--save needs an unfinished run of a bundle. A finished run keeps its outputs only redacted.",
    );
  const save =
    options.save && (await prepareSaving(await loadWorkflow(bundle ?? "", override), options.save));
  return withRuntime(config, async (runtime) => {
    const run = await runtime.resume(out, { ...config, onRedactedEvent: showProgress });
    if (!state) tell("This run was already finished.");
    const code = showRun(run, options, bundle);
    await save?.(run.result);
    return code;
  });
}
