import type { Stop, Takeover } from "@flow/ir";
import { turnOf } from "@flow/ir/internal";
import { type Context, scopeOf } from "../context";
import { type Halt, isHalt, surfaceFailed } from "../halt";
import { type RunState, withEnd } from "../program/state";
import { type StepEnd, stopped } from "../step/end";
import { patchesForClick } from "../step/heal";
import { lookAtPage, type PageLook, withAdditions } from "./additions";
import { type Halted, hasLanded } from "./ahead";
import { type CarriedOn, carryOn, type Retry } from "./carry-on";
import { type HandOver, handOver } from "./hand-over";
import { otherRecord } from "./same-record";

/** A person cannot put these right in the browser, or must not be asked to. */
export const FINAL = new Set<Halt["reason"]>([
  "cancelled",
  "surface-failed",
  "not-approved",
  "not-allowed",
  "journal-failed",
  "oracle-failed",
  "write-wrong",
  "write-unknown",
]);

interface Standing {
  state: RunState;
  end: StepEnd;
}

/** Hands a halted step to a person, and says how it ended after all. */
export async function takeOver(
  context: Context,
  halted: Halted,
  { end: stuck, stop, retry }: { end: StepEnd; stop: Stop; retry: Retry },
): Promise<Standing> {
  const { step, within } = halted;
  const { options, workflow, mask, signal } = context;
  let now: Standing = { state: halted.state, end: { ...stuck, stop } };
  if (!options.escalation || FINAL.has(stop.reason) || (stuck.stop && hasLanded(halted, step))) return now;

  let session: HandOver | undefined;
  let before: PageLook;
  const fold = (end: CarriedOn) => {
    const { doneUpTo, screenBehind } = end;
    const done = doneUpTo && {
      turn: turnOf({ step: doneUpTo.id, within }),
      by: "person" as const,
      screenBehind,
    };
    now = { state: { ...withEnd(now.state, end), ...(done && { doneUpTo: done }) }, end };
  };
  const fail = (why: Halt): undefined => {
    now = { ...now, end: { ...now.end, stop: why } };
  };

  async function lend(): Promise<boolean> {
    const lent = await handOver(context, { ...halted, state: now.state });
    if (isHalt(lent)) fail(lent);
    else session = lent;
    return session !== undefined;
  }

  /** Gives the step's end if they made the run's next write, or sent something that stops the run. */
  async function takeBack(): Promise<CarriedOn | undefined> {
    const returned = session;
    session = undefined;
    const theirs = await returned?.takeBack();
    if (theirs?.stop || theirs?.doneUpTo) return theirs;
    if (theirs) now = { ...now, state: withEnd(now.state, theirs) };
    return undefined;
  }

  /** Gives the reason why the session goes back to the person. */
  async function resume(given: Parameters<Takeover["resume"]>[0]): Promise<Halt | undefined> {
    if (!session) return undefined;
    const written = await takeBack();
    if (!written) {
      const known = await withAdditions(context, now.state.known, step, before);
      now = { ...now, state: { ...now.state, known } };
    }
    const end =
      written ??
      (await carryOn(context, { ...halted, state: now.state }, now.end, {
        ...given,
        before: before.view,
        retry,
      }));
    const stoodIn =
      !end.stop && (written ? step.risk === "write" : !end.found && !end.doneUpTo && !stuck.acted);
    fold(
      stoodIn
        ? { ...end, patches: patchesForClick(scopeOf(context, now.state.known), step, stop, given.clicked) }
        : end,
    );
    const problem = context.surface.refusal() ?? end.stop;
    if (written || !problem || FINAL.has(problem.reason) || FINAL.has((end.stop ?? problem).reason))
      return undefined;
    return (await lend()) ? problem : undefined;
  }

  try {
    before = await lookAtPage(context, step);
    if (!(await lend())) return now;
  } catch (error) {
    return { ...now, end: stopped(surfaceFailed(error)) };
  }
  const takeover: Takeover = {
    stop: { ...stop, expected: mask(stop.expected), seen: mask(stop.seen) },
    window: step.window ?? 0,
    canSkip: step.optional === true,
    output:
      step.action === "read" && !step.from.table
        ? { name: step.output, type: workflow.outputs?.[step.output]?.type ?? "text" }
        : undefined,
    resume: (given) =>
      resume(given).then(
        (problem) => problem && mask(problem.seen),
        (error) => fail(surfaceFailed(error)),
      ),
  };
  const answer = await options.escalation
    .takeOver(takeover, signal)
    .catch((error) => fail(surfaceFailed(error)));

  // Whatever they chose, they may have written.
  const unresolved = now.end;
  const written = await takeBack();
  if (written) fold(written);
  if (written && (written.stop || answer === "skipped" || answer === "resumed")) return now;
  if (answer !== "skipped" || !step.optional) return { ...now, end: unresolved };
  const other = await otherRecord(context, { ...halted, state: now.state }, before.view).catch(surfaceFailed);
  return { ...now, end: other ? stopped(other) : { checks: "skipped" } };
}
