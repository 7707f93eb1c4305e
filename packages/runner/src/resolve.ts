import { createRedactor, openRunFolder, readRunFolder } from "@flow/evidence";
import type { WriteIntent } from "@flow/ir";
import { EVENT_FORMAT, earlyResult, turnOf } from "@flow/ir/internal";
import { decide, reportOf } from "@flow/replayer/write";
import { diskJournal } from "./disk-journal";
import { RunError } from "./errors";
import { stepsSoFar } from "./history";
import { settledState, writesOf } from "./journal";
import type { Ran, RunOptions } from "./options";
import { interrupted } from "./reconcile";
import { inFolder } from "./run";
import { type RunState, readState } from "./state";

/** What a person found of a write in doubt. */
export interface Finding {
  landed: boolean;
  /** Who looked, and what they saw. */
  note?: string;
}

const reportFor = (intent: WriteIntent, landed: boolean) =>
  reportOf(decide(interrupted(), { of: "finding", landed }), intent);

/** The same as `resolveWrite`, for a state that is kept elsewhere than in its folder. */
export function resolvedState(state: RunState, { landed }: Finding): RunState {
  return state.pending ? settledState(state, reportFor(state.pending.intent, landed)) : state;
}

/** Records what a person found of the write in doubt, so that the run can be resumed. */
export async function resolveWrite(
  dir: string,
  { landed, note }: Finding,
  { signKey }: Pick<RunOptions, "signKey"> = {},
): Promise<Ran> {
  const { header, events, result: earlier } = await readRunFolder(dir);
  return inFolder(dir, async () => {
    const state = await readState(dir);
    if (!state?.pending) throw new RunError(`No write of ${dir} is in doubt.`);
    const { description } = state.pending.intent;
    const write = reportFor(state.pending.intent, landed);
    const redactor = createRedactor();
    // This teaches it the run's sensitive values.
    redactor.value([state.params, state.pending.intent]);
    const folder = await openRunFolder(dir, { header, redactor, resume: true, signKey });
    await diskJournal(dir, state).settle(write, undefined, note && redactor.text(note));
    folder.log({ format: EVENT_FORMAT, at: new Date().toISOString(), type: "write-settled", write });

    const seen = `A person found that ${turnOf(write)}, ${description}, ${landed ? "landed" : "did not land"}.${note ? ` They noted: ${redactor.text(note)}` : ""}`;
    const advice = landed ? "Resume the run to go on after it." : "Resume the run to send it again.";
    const begun = events.findLast((it) => it.type === "step-started" && turnOf(it) === turnOf(write));
    const step =
      begun?.type === "step-started"
        ? { id: begun.step, number: begun.number, of: begun.of, description: begun.description }
        : undefined;
    const stop = {
      reason: "awaiting-resume",
      step,
      expected: "the run to be resumed",
      seen,
      advice,
    } as const;
    const halted = earlyResult({ status: "halted", stop, message: `${seen} ${advice}` });
    const result = {
      ...halted,
      outputs: state.outputs,
      writes: [...writesOf(state), write],
      steps: stepsSoFar(events),
      durationMs: earlier?.durationMs ?? 0,
    };
    return { result, redacted: redactor.value(result), ...(await folder.finish(result)) };
  });
}
