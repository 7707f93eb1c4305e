import { createRedactor, openRunFolder, readRunFolder } from "@flow/evidence";
import { EVENT_FORMAT, earlyResult, turnOf, type WriteIntent, type WriteReport } from "@flow/ir";
import { RunError } from "./errors";
import { DiskJournal, settledState } from "./journal";
import { inFolder, type Ran } from "./run";
import { type RunState, readState } from "./state";

/** What a person found of a write in doubt. */
export interface Finding {
  landed: boolean;
  /** Who looked, and what they saw. */
  note?: string;
}

const reportOf = ({ step, within }: WriteIntent, landed: boolean): WriteReport => ({
  step,
  within,
  state: landed ? "unverified" : "refused",
  by: "person",
});

/** The same as `resolveWrite`, for a state that is kept elsewhere than in its folder. */
export function resolvedState(state: RunState, { landed }: Finding): RunState {
  return state.pending ? settledState(state, reportOf(state.pending.intent, landed)) : state;
}

/** Records what a person found of the write in doubt, so that the run can be resumed. */
export async function resolveWrite(dir: string, { landed, note }: Finding): Promise<Ran> {
  const { header } = await readRunFolder(dir);
  return inFolder(dir, async () => {
    const state = await readState(dir);
    if (!state?.pending) throw new RunError(`No write of ${dir} is in doubt.`);
    const { description } = state.pending.intent;
    const write = reportOf(state.pending.intent, landed);
    const redactor = createRedactor();
    // This teaches it the run's sensitive values.
    redactor.value([state.params, state.pending.intent]);
    const folder = await openRunFolder(dir, { header, redactor, resume: true });
    await new DiskJournal(dir, state).settle(write, undefined, note && redactor.text(note));
    folder.log({ format: EVENT_FORMAT, at: new Date().toISOString(), type: "write-settled", write });

    const seen = `A person found that ${turnOf(write)}, ${description}, ${landed ? "landed" : "did not land"}.`;
    const advice = landed ? "Resume the run to go on after it." : "Resume the run to send it again.";
    const stop = { reason: "cancelled", expected: "the run to be resumed", seen, advice } as const;
    const halted = earlyResult({ status: "halted", stop, message: `${seen} ${advice}` });
    const result = {
      ...halted,
      outputs: state.outputs,
      writes: [...state.written.map((it) => it.report), write],
    };
    return { result, ...(await folder.finish(result)) };
  });
}
