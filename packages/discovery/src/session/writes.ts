import { setTimeout as sleep } from "node:timers/promises";
import { foreseeRisk } from "@flow/compiler/internal";
import type { RecordedRequest, SentRequest } from "@flow/ir/internal";
import {
  answerOf,
  askApproval,
  decide,
  type Evidence,
  haltOf,
  maySend,
  maySendAgain,
  needsReview,
  reportOf,
  type WriteState,
} from "@flow/replayer/write";
import type { Attempt } from "./attempt";
import { refuse, type State } from "./state";

/** The input that sent a request is over in less than this, unless the page waits for the answer. */
const INPUT_MS = 500;
const JOURNAL: Evidence = { of: "journal" };

/** Decides on a request that is held in the browser. Whoever asked for the action has no say in it. */
export async function admit(state: State, held: SentRequest): Promise<boolean> {
  const { attempt, stage, authors } = state;
  // The recorder hears of a step through another channel, which may be the slower one.
  await Promise.race([attempt.acting, sleep(INPUT_MS)]);
  const recorded = stage.recorder.steps
    .flatMap((step) => step.requests)
    .findLast((it) => it.answer === held.answer && it.method === held.method && it.url === held.url);
  const request: RecordedRequest = recorded ?? { ...held, after: 0, carries: [] };
  const steps = stage.recorder.steps.filter((_, at) => !authors[at]?.failure || authors[at] === attempt);
  const { write, doubt } = foreseeRisk(steps, request);
  if (!write) return true;
  const sends = `${held.method} ${new URL(held.url).pathname}${held.operation ? ` (${held.operation})` : ""}`;
  if (!(await clearWrite(state, attempt, { certain: !doubt, sends }))) return false;
  if (recorded) attempt.write?.requests.push(recorded);
  return true;
}

/** Asks once for an attempt, however many requests it sends. */
export function clearWrite(state: State, attempt: Attempt, write: { certain: boolean; sends?: string }) {
  attempt.approval ??= openWrite(state, attempt, write);
  return attempt.approval;
}

async function openWrite(
  state: State,
  attempt: Attempt,
  { certain, sends }: { certain: boolean; sends?: string },
) {
  const description = sends ? `${attempt.description}, which sends ${sends}` : attempt.description;
  const repeated = attempt.byPerson ? undefined : repeats(state, attempt);
  const intent = { step: attempt.id, description, ...attempt.about };
  const approval: Evidence =
    attempt.byPerson || repeated
      ? { of: "approval", approved: !repeated }
      : await askApproval(state.options.approve, intent, state.emit);
  const cancel: Evidence[] =
    state.options.signal?.aborted && !attempt.byPerson
      ? [{ of: "withdrawal", seen: "It was cancelled." }]
      : [];
  // A discovery is never resumed, so the event log is all the journal that it has.
  const write = [approval, ...cancel, JOURNAL].reduce<WriteState>(decide, { is: "proposed" });
  if (!maySend(write)) {
    const problem =
      repeated ?? `${description} may write, and the user has not approved it. Nothing was sent.`;
    attempt.failure = refuse(state, "write", problem);
    if (attempt.report) state.news.push(`${attempt.description}: ${attempt.failure}`);
    return false;
  }
  state.emit({ type: "write-sending", step: attempt.id });
  attempt.write = { state: decide(write, { of: "input" }), requests: [], certain };
  return true;
}

function repeats({ attempts, stop }: State, attempt: Attempt): string | undefined {
  if (stop) return "The discovery has ended.";
  if (attempt.revisits) return "That would send a form again.";
  const keyOf = ({ description, about }: Attempt) => JSON.stringify([description, about]);
  const done = attempts.some(
    (it) => it.write?.certain && !maySendAgain(it.write.state) && keyOf(it) === keyOf(attempt),
  );
  return done ? "This very write was sent already, and is not sent twice." : undefined;
}

/** Reports what became of an attempt's write, once. One whose fate is unknown ends the discovery. */
export function settleWrite(state: State, { id, description, write, failure, rejected }: Attempt): void {
  if (!write || write.report) return;
  const unanswered = "No answer says whether it landed.";
  const answer = answerOf(
    { own: write.requests, others: [] },
    { everyChannel: false, requestExpected: false, unanswered },
  );
  const shows = rejected ? "rejection" : failure ? "failure" : "nothing";
  write.state = decide(write.state, { of: "observation", answer, display: { shows, seen: failure ?? "" } });
  write.report = reportOf(write.state, { step: id });
  state.emit({ type: "write-settled", write: write.report });
  const stop = haltOf(write.state);
  if (stop && needsReview(write.report))
    state.stop = { ...stop, seen: `${description} was sent. ${stop.seen}` };
}
