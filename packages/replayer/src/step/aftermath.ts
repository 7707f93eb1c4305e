import type { Activity, Step, View } from "@flow/ir";
import type { Uses } from "../context";
import type { Ending, Halt } from "../halt";
import { queryAfter } from "../pixels";
import { fitsAny } from "../signatures";
import { BEAT_MS, calm, isBusy, PATIENCE_MS, patienceOf, type Waiting } from "../waiting";
import { answerOf, type Sent, sortRequests } from "../write/answer";
import type { Answer } from "../write/decide";
import { type Checked, judgeChecks, needsView, newErrors } from "./checks";
import { complaintsIn } from "./complaint";
import { type Pausing, untilPausing } from "./pause";

/** What followed a step's input. */
export interface Aftermath extends Checked {
  view?: View;
  activity: Activity;
  /** Of a write: its requests, and what the network says of them. */
  sent?: Sent;
  answer?: Answer;
  /** A question was declined, a request stopped, or an entry read back wrong. */
  problem?: Halt;
  ending?: Ending;
}

interface Watchers {
  before?: View;
  alerts: readonly string[];
  problem(): Halt | undefined;
}

type Scope = Waiting & Uses<"instance" | "bindings" | "entries">;

/** An error that still stands after this long, with nothing loading, is the application's answer. */
const ERROR_MS = 500;

/** Waits until the step's checks hold and what it set going has ended, or until that can no longer be. */
export async function* awaitAftermath(scope: Scope, step: Step, watchers: Watchers): Pausing<Aftermath> {
  const aftermath = yield* awaitEnd(scope, step, watchers);
  if (aftermath.failed.length === 0 || !wantsOnlyAddress(step) || scope.surface.pixelsOnly) return aftermath;
  // The halt says what the page shows.
  return { ...aftermath, view: await scope.surface.read(step.window ?? 0) };
}

/** A page that is loading is looked at many times, and reading its text each time would only slow it. */
const wantsOnlyAddress = ({ risk, checks }: Step) =>
  risk !== "write" && !checks.some(({ kind }) => kind === "text");

async function* awaitEnd(scope: Scope, step: Step, watchers: Watchers): Pausing<Aftermath> {
  const isOver = endDetector(scope, step, watchers.before);
  /** A recovery's own actions take the place of the step's in what the surface reports. */
  let interrupted: Activity | undefined;
  let last = await observe(scope, step, watchers);
  if (!isOver(last)) {
    await scope.surface.waitForChange(0);
    const pause = { bindings: scope.bindings, alerts: watchers.alerts };
    const { answer, ending } = yield* untilPausing(scope, scope.timeoutMs, pause, async ({ recovered }) => {
      interrupted ??= recovered;
      last = await observe(scope, step, watchers, interrupted);
      return isOver(last);
    });
    if (!answer && !ending) scope.surface.slow.giveUp(last.activity);
    // The answer may have arrived during the pause.
    if (ending)
      return {
        ...(await observe(scope, step, watchers, ending.stop ? (interrupted ?? last.activity) : interrupted)),
        ending,
      };
  }

  // A page that fills itself from several requests shows its form before its values.
  const fetched = last.activity.requests.some((it) => step.action !== "navigate" || it.loads !== "page");
  const chained = (step.requests?.length ?? 0) > 1 || (last.passed === 0 && fetched);
  if (!chained || last.failed.length > 0 || last.problem || (last.answer && !hasLeftWell(last.answer)))
    return last;
  await calm(scope, BEAT_MS);
  return step.risk === "write" ? observe(scope, step, watchers, interrupted) : last;
}

const hasLeftWell = ({ is }: Answer) => is === "accepted" || is === "unanswerable";

async function observe(
  scope: Scope,
  step: Step,
  watchers: Watchers,
  interrupted?: Activity,
): Promise<Aftermath> {
  const { surface, signal, timeoutMs } = scope;
  const write = step.risk === "write";
  // The network first: a page read after it is no older than what the network said.
  const live = await surface.activity(step.requests);
  const activity = interrupted ? { ...interrupted, loading: live.loading } : live;
  const view =
    write || needsView(step.checks)
      ? await surface.read(step.window ?? 0, {
          ...queryAfter(scope, step.checks, step),
          ...(wantsOnlyAddress(step) && { addressOnly: true }),
        })
      : undefined;
  const seen = {
    ...judgeChecks(scope, step.checks, view, activity),
    view,
    activity,
    problem: watchers.problem(),
  };
  if (!write) return seen;
  const sent = sortRequests(scope, step, activity.requests);
  const answer = answerOf(sent, {
    everyChannel: surface.watches === "everything",
    requestExpected: step.action === "request" ? surface.watches !== "nothing" : surface.seesWriteOf(step),
    unanswered: signal?.aborted
      ? "The run was cancelled before the server answered."
      : `The server did not answer within ${timeoutMs / 1000} s.`,
    accept: step.action === "request" ? (step.accept ?? []) : undefined,
  });
  return { ...seen, sent, answer };
}

/** Returns the function that says, of each look in turn, whether there is anything left to wait for. */
function endDetector(scope: Scope, step: Step, before?: View): (look: Aftermath) => boolean {
  const { clock, surface } = scope;
  const started = clock.now();
  const first = surface.watches === "nothing" ? undefined : step.requests?.[0];
  const since: { held?: number; erred?: number; hindered?: number } = {};

  return ({ failed, activity, sent, answer, problem, view }) => {
    const now = clock.now();
    if (sent?.own.some((it) => it.answer === "pending")) return false;
    if (answer?.is === "refused" || answer?.is === "lost") return true;
    if (answer?.is === "declined") {
      // What the page makes of it is the second witness.
      since.erred = isBusy(activity) ? undefined : (since.erred ?? now);
      const hasSettled = since.erred !== undefined && now - since.erred >= ERROR_MS;
      return hasSettled || (!activity.loading && newErrors(view, before).length > 0);
    }
    if (problem) {
      // A page may ask, and save a moment later whatever it was told.
      since.hindered ??= now;
      return answer?.is !== "silent" || !answer.everyChannel || now - since.hindered >= PATIENCE_MS;
    }
    if (failed.length > 0 || (answer?.is === "silent" && answer.requestExpected)) {
      const erring = answer && !isBusy(activity) && newErrors(view, before).length > 0;
      since.erred = erring ? (since.erred ?? now) : undefined;
      return since.erred !== undefined && now - since.erred >= ERROR_MS;
    }
    since.held ??= now;
    // "Saving…" may still stand as the answer arrives.
    if (answer && now - since.held < ERROR_MS && complaintsIn(scope, step, view, before).length > 0)
      return false;
    if (first && activity.requests.some((it) => it.answer === "pending" && fitsAny(scope, it, [first])))
      return false;
    const shown = step.checks.some((check) => check.kind !== "next-target");
    if (first && activity.requests.length === 0 && !shown && now - started < PATIENCE_MS) return false;
    return !isBusy(activity) || (now - since.held >= patienceOf(scope) && !surface.slow.awaited(activity));
  };
}
