import { everyStep, type View } from "@flow/ir";
import { type Context, scopeOf } from "../context";
import { type Halt, surfaceFailed } from "../halt";
import { type RunState, withEnd } from "../program/state";
import { fitsAny } from "../signatures";
import { judgeShown } from "../step/subject";
import { calm, REST_MS } from "../waiting";
import { writeSignaturesOf } from "../write/answer";
import { reportUnplanned, unexplained } from "../write/unplanned";
import { recordNamed, wrongSubject } from "./same-record";
import { FINAL } from "./takeover";

/** A branch, a loop or the checkpoint, which only looks at the page. */
export interface Look<Answer> {
  id: string;
  within?: string;
  window?: number;
  look(state: RunState): Promise<Answer>;
  stopOf(answer: Answer): Halt | undefined;
}

/**
 * Looks, and puts a halt to a person until a further look passes. No step is under way whose write they could make
 * in its place, so the workflow's writes are held back meanwhile. `stop` is for what they did, and ends the run.
 */
export async function lookWithHelp<Answer>(
  context: Context,
  start: RunState,
  { id, within, window = 0, look, stopOf }: Look<Answer>,
): Promise<{ state: RunState; answer: Answer; stop?: Halt }> {
  const { options, surface, workflow, mask, signal, timeoutMs } = context;
  const now: { state: RunState; answer: Answer; stop?: Halt } = { state: start, answer: await look(start) };
  const stuck = stopOf(now.answer);
  const writers = everyStep(workflow).filter(({ risk }) => risk === "write");
  const canHold = writers.length === 0 || (surface.gate !== undefined && writers.every(surface.seesWriteOf));
  if (
    !stuck ||
    !options.escalation ||
    FINAL.has(stuck.reason) ||
    !canHold ||
    signal?.aborted ||
    surface.refusal()
  )
    return now;

  const scope = scopeOf(context, start.known);
  let release: (() => void) | undefined;

  async function takeBack(): Promise<void> {
    if (!release) return;
    release();
    release = undefined;
    await calm(context, REST_MS, timeoutMs);
    await surface.activity();
    const sent = unexplained(scope, surface.takeRequests());
    const { writes, stop } = await reportUnplanned(scope, { step: `${id}-by-hand`, within }, sent);
    Object.assign(now, { state: withEnd(now.state, { checks: "unchecked", writes }), stop });
  }

  async function resume(before: View): Promise<string | undefined> {
    await takeBack();
    if (now.stop) return undefined;
    const other = otherRecord(context, now.state, before, await surface.read(window));
    if (!other) now.answer = await look(now.state);
    const problem = other ?? stopOf(now.answer);
    if (!problem || FINAL.has(problem.reason)) return undefined;
    release = surface.standBy();
    return mask(problem.seen);
  }

  const fail = (error: unknown): undefined => {
    now.stop ??= surfaceFailed(error);
  };
  const signatures = writers.flatMap(writeSignaturesOf);
  let open: (() => Promise<void>) | undefined;
  try {
    const before = await surface.read(window);
    open = await surface.gate?.((request) => !fitsAny(scope, request, signatures));
    release = surface.standBy();
    const stop = { ...stuck, expected: mask(stuck.expected), seen: mask(stuck.seen) };
    await options.escalation.takeOver(
      { stop, window, canSkip: false, resume: () => resume(before).catch(fail) },
      signal,
    );
    await takeBack();
  } catch (error) {
    release?.();
    fail(error);
  }
  await open?.().catch(fail);
  return now;
}

/** The page must still show the run's record. One that never did must show it now, or be the same page. */
function otherRecord(
  context: Context,
  { known, steps }: RunState,
  before: View,
  after: View,
): Halt | undefined {
  const { sequence } = context;
  const last = sequence.find(({ id }) => id === steps.at(-1)?.id);
  const subjects = sequence.flatMap(({ subject }) => (subject ? [subject] : []));
  const shownOn = (view: View) =>
    subjects.filter((it) => judgeShown(it, view, known.bindings).verdict === "yes");
  const [was, is] = [shownOn(before), shownOn(after)];
  const record = last && recordNamed(scopeOf(context, known), last);
  const isSame =
    was.length > 0
      ? was.every((it) => is.includes(it))
      : !record || is.length > 0 || after.url === before.url;
  return isSame ? undefined : wrongSubject(record || "the run's record", "This page does not show it.");
}
