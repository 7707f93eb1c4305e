import { inputProblems } from "@flow/replayer";
import { finishedRun, readState, resumeRun } from "@flow/runner";
import { z } from "zod";
import { loadWorkflow } from "../bundle";
import { showProgress, showRun } from "../outcome";
import { Kept, type RunFlags, requireOracleForScope, secrets, withSettings } from "../settings";
import { tell, UsageError } from "../terminal";

const Notes = z.object({ bundle: z.string(), flags: Kept });

export async function resumeCommand(out: string, options: RunFlags): Promise<number> {
  requireOracleForScope(options);
  const state = await readState(out);
  if (!state) {
    const ran = await finishedRun(out);
    tell("This run was already finished.");
    return showRun(ran, options, { out });
  }
  const notes = Notes.safeParse(state.notes).data;
  if (!notes)
    throw new UsageError(`${out} was not started by flow replay. Resume it the way that it was started.`);
  if (state.oracle !== undefined && options.oracle === undefined && !state.pending) {
    tell(`The run had the oracle ${state.oracle}. Without --oracle, its further writes go unverified.`);
  }
  const workflow = await loadWorkflow(notes.bundle, notes.flags.override);
  const problems = inputProblems(workflow, { params: state.params, secrets });
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  const ran = await withSettings(workflow, { ...notes.flags, ...options }, (settings) =>
    resumeRun(workflow, { ...settings, out, onRedactedEvent: showProgress }),
  );
  return showRun(ran, options, { bundle: notes.bundle, out });
}
