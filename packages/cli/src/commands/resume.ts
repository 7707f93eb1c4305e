import { readState } from "@flow/runner";
import { showProgress, showRun } from "../outcome";
import { configOf, type RunFlags, withRuntime } from "../settings";
import { tell } from "../terminal";

export async function resumeCommand(out: string, options: RunFlags): Promise<number> {
  const config = configOf(options);
  const state = await readState(out);
  if (state?.oracle !== undefined && options.oracle === undefined && !state.pending)
    tell(`The run had the oracle ${state.oracle}. Without --oracle, its further writes go unverified.`);
  return withRuntime(config, async (runtime) => {
    const run = await runtime.resume(out, { ...config, onRedactedEvent: showProgress });
    if (!state) tell("This run was already finished.");
    return showRun(run, options, state?.kept?.bundle);
  });
}
