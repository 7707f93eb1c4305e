import { type RehearsalSettings, withRehearsal } from "@flow/mend";
import type { Runtime } from "@flow/runner";
import type { Loaded } from "@flow/runner/internal";
import { saveMended } from "./mending";
import { showRun } from "./outcome";
import { configOf, type RunFlags } from "./settings";
import { tell } from "./terminal";

/** Replays while all is recorded. If a person's takeover leads to a good end, what they did goes into the bundle. */
export function replayAndKeep(
  runtime: Runtime,
  loaded: Loaded & { bundle: string },
  call: Parameters<Runtime["replay"]>[1] & Pick<RehearsalSettings, "params">,
  flags: RunFlags,
): Promise<number> {
  const { bundle, workflow } = loaded;
  return withRehearsal(runtime, loaded, { ...configOf(flags), params: call.params }, async (rehearsal) => {
    const run = await rehearsal.run(call);
    const code = await showRun(run, flags, bundle);
    const [step, ...more] = rehearsal.takenOver;
    if (code !== 0 || step === undefined) return code;
    if (more.length > 0)
      tell(`A person took over at several steps, so no fix was kept. Record each with "flow record --from".`);
    // The run has done its work, and its exit code must say so.
    else
      await saveMended(bundle, workflow, await rehearsal.finish(step)).catch((error: Error) =>
        tell(error.message),
      );
    return code;
  });
}
