import type { WriteReport } from "@flow/ir";
import { mayHaveLanded } from "@flow/ir/internal";
import { type Halt, halt } from "../halt";
import type { WriteState } from "./decide";

export const LOOK_FIRST = "Look the record up in the application before you do anything else.";

/** Whether the write's input may be given now. */
export const maySend = ({ is }: WriteState) => is === "journalled";

/** Whether the state proves that nothing was written, so that the write may be proposed again. */
export const maySendAgain = ({ is }: WriteState) =>
  is === "never-sent" || is === "refused" || is === "never-landed";

/** Whether the write is done, so that the run may go on after it. */
export const mayGoOn = ({ is }: WriteState) => is === "verified" || is === "accepted" || is === "vouched-for";

/** Why a run cannot go on after a write in this state. */
export function haltOf(state: WriteState): Halt | undefined {
  if (mayGoOn(state)) return undefined;
  const seen = "seen" in state ? state.seen : "Its fate was not recorded.";
  const expected = state.effect ? "exactly the contract's change" : "the application to accept the write";
  if (maySendAgain(state)) return halt("write-refused", expected, seen, "Put right what it objects to.");
  return halt(state.is === "wrong" ? "write-wrong" : "write-unknown", expected, seen, LOOK_FIRST);
}

/** The state as results and journals keep it. */
export function reportOf(
  state: WriteState,
  { step, within }: Pick<WriteReport, "step" | "within">,
): WriteReport {
  const report = { step, within, by: state.by, effect: state.effect };
  if (maySendAgain(state)) return { ...report, state: "refused" };
  if (mayGoOn(state)) return { ...report, state: state.is === "verified" ? "verified" : "unverified" };
  return { ...report, state: state.is === "wrong" ? "wrong" : "unknown" };
}

/** Whether each of a run's writes proves that nothing was written, so that a new run cannot write twice. */
export const mayRunAgain = (writes: readonly WriteReport[]) => !writes.some(mayHaveLanded);

export const needsReview = ({ state }: WriteReport) => state === "wrong" || state === "unknown";

/** A record of the store, or a person's look at it, says more than the screen after the write could. */
export const outranksScreen = (write: WriteReport) =>
  write.state === "verified" || (write.by === "person" && mayHaveLanded(write));
