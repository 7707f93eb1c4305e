import type { Clock, EventSink, RunResult, StepReport, Workflow } from "@flow/ir";
import { EVENT_FORMAT, earlyResult, splitLogin } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { type ReplayOptions, replay } from "@flow/replayer";
import { describeWrites, nextMove } from "@flow/replayer/write";
import { type RunJournal, unplannedIn, writesOf } from "./journal";
import type { ResumeOptions, RunSession } from "./options";
import { inDoubt, reconcile } from "./reconcile";
import type { RunState } from "./state";

export const isFinished = ({ status }: RunResult) => status !== "halted" && status !== "needs-review";
export const nameOf = (oracle: ResumeOptions["oracle"]) =>
  typeof oracle === "object" ? oracle.name : oracle;

/** What an attempt works with, wherever its journal and its evidence are kept. */
export interface Attempt extends Omit<ResumeOptions, "out" | "open">, Pick<ReplayOptions, "camera"> {
  journal: RunJournal;
  /** The steps of the attempt before. A first attempt has no such list. */
  earlier?: StepReport[];
  open(): Promise<RunSession>;
  onEvent: EventSink;
  mask(text: string): string;
  /** Takes what could not be kept or closed. None of it changes the result. */
  onProblem(what: string, error: unknown): void;
}

/** Settles a write in doubt, and replays what is left. */
export async function proceed(workflow: Workflow, attempt: Attempt): Promise<RunResult> {
  const { journal, earlier, onEvent, onProblem, clock = Date } = attempt;
  const { state } = journal;
  const { pending, params, today } = state;
  const { url = state.url } = attempt;
  const fate = pending && (await reconcile(workflow, state, pending, attempt));
  if (fate) {
    const at = new Date(clock.now()).toISOString();
    onEvent({ format: EVENT_FORMAT, at, type: "write-settled", write: fate.write });
    await journal.settle(fate.write).catch((error) => onProblem("The journal could not be written", error));
    if (journal.state.pending) return { ...inDoubt(state, pending, fate), steps: earlier ?? [] };
  }
  const session = await journal
    .save({ url: url && splitLogin(url).url, endedAt: undefined, oracle: nameOf(attempt.oracle) })
    .then(attempt.open)
    .catch((error) => notStarted(attempt.mask(messageOf(error)), journal.state));
  if ("status" in session) return session;

  const { escalation = attempt.escalation, approve = attempt.approve, signedIn = attempt.signedIn } = session;
  const ports = { surface: session.surface, escalation, approve, signedIn };
  const resume = earlier && { ...journal.state, steps: earlier };
  let ended: RunResult | undefined;
  try {
    ended = await replay(workflow, { ...attempt, ...ports, url, params, today, resume });
    return ended;
  } finally {
    await session.close(ended).catch((error) => onProblem("The browser did not close cleanly", error));
  }
}

/** What the state must keep of an attempt that ended short of the finish. */
export function endOf(result: RunResult, state: RunState, clock: Clock = Date): Partial<RunState> {
  const landed = result.steps.findLastIndex(({ id }) => id === state.written.at(-1)?.report.step);
  const haltedLater = landed >= 0 && (landed < result.steps.length - 1 || result.checkpoint === "failed");
  const stop = "stop" in result ? result.stop : undefined;
  const isCutShort = stop?.reason === "cancelled" || stop?.reason === "surface-failed";
  return {
    ...unplannedIn(result.writes),
    endedAt: state.endedAt ?? new Date(clock.now()).toISOString(),
    unconfirmed: state.unconfirmed || (haltedLater && !isCutShort && !state.pending),
  };
}

function notStarted(seen: string, state: RunState): RunResult {
  const writes = writesOf(state);
  const advice = nextMove(writes, "Put that right.", true);
  const stop = {
    reason: "surface-failed",
    expected: "a browser and a folder for the run",
    seen,
    advice,
  } as const;
  const message = `Halted before the first step.\n  ${seen}\n  ${describeWrites(writes)} ${advice}`;
  return { ...earlyResult({ status: "halted", stop, message }), writes };
}
