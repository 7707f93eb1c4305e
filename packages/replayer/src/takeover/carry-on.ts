import type { Appearance, Step, View } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { comparer } from "../choosing/compare";
import { type Context, type Known, scopeOf } from "../context";
import { isHalt } from "../halt";
import type { RunState } from "../program/state";
import { checksFailed, judgeChecks } from "../step/checks";
import { failed, type StepEnd } from "../step/end";
import { outputOf, typed } from "../step/read-output";
import { isAbsent } from "../step/resolve";
import { judgeShown } from "../step/subject";
import { type Halted, hasLanded, stretchFrom } from "./ahead";
import { adoptEntry } from "./entry";
import { knowsKeys, unshownKey, withShownKeys, withWantedKeys } from "./keys";
import { otherRecord, recordNamed, subjectAt, wrongSubject } from "./same-record";

/** The person has had all the time they wanted, so a second search waits little. */
const RETRY_MS = 500;

/** Performs the halted step again. */
export type Retry = (state: RunState, waitMs: number) => Promise<StepEnd>;

/** `doneUpTo` is the later step up to which the person has done the work. */
export type CarriedOn = StepEnd & { doneUpTo?: Step };

interface Given {
  output?: string;
  clicked?: readonly Appearance[];
  /** The page as the run left it. */
  before: View;
  retry: Retry;
}

/** How a halted step ends when the person gives the session back, having made no write. */
export async function carryOn(
  context: Context,
  halted: Halted,
  stuck: StepEnd,
  given: Given,
): Promise<CarriedOn> {
  const { state, step } = halted;
  const { known } = state;
  if (step.risk === "write" && hasLanded(halted, step))
    return { checks: stuck.checks, found: stuck.found, screenBehind: stuck.screenBehind };
  // Nothing is done, entered or read on a page that has not shown itself to be the run's record's.
  const other = await otherRecord(context, halted, given.before);
  const retry = async () =>
    other ? failed(other) : given.retry(state, Math.min(context.timeoutMs, RETRY_MS));
  if (step.risk === "write" || (step.action === "read" && (given.output === undefined || step.from.table)))
    return retry();
  if (step.action === "read") {
    const value = other ?? typed(scopeOf(context, known), step, given.output ?? "");
    return isHalt(value) ? failed(value) : { checks: "unchecked", ...outputOf(known, step, value) };
  }

  // An entry replaces what its field holds, so it can always be made again, and is then read back.
  const enters = step.action === "fill" || step.action === "select" || step.action === "check";
  const performed = !enters && (stuck.acted === true || wasClicked(known, step, given.clicked));
  const done =
    !enters && (performed || step.checks.length > 0) ? await judgeDone(context, known, [step]) : undefined;
  // Only what the step leads to can excuse a page that no longer shows the record.
  const vouched =
    done &&
    !done.stop &&
    (!other || (done.checks === "passed" && !(await heldAllAlong(context, halted, given.before))));
  if (done && vouched) return done;
  if (done?.stop?.reason === "wrong-subject") return { ...(other ? failed(other) : done), acted: performed };

  const view = await context.surface.read(step.window ?? 0);
  const end = done?.stop && performed ? { ...done, acted: true } : { acted: performed, ...(await retry()) };
  if (!end.stop || end.writes?.length || context.surface.refusal()) return end;
  const entered = other ? undefined : await adoptEntry(context, known, step, view, given.before);
  const standIn = end.stop.reason === "not-found" && isClick(step) && given.clicked?.length === 1;
  if (entered || (standIn && step.checks.length === 0)) return judgeDone(context, entered ?? known, [step]);
  return (await goneAhead(context, halted, given.before)) ?? end;
}

/** Checks that held before the person came are no sign that the page has moved on. */
async function heldAllAlong(context: Context, { state, step }: Halted, before: View): Promise<boolean> {
  const activity = await context.surface.activity();
  return judgeChecks(scopeOf(context, state.known), step.checks, before, activity).failed.length === 0;
}

const isClick = (step: Step) => step.action === "click" || step.action === "check";

function wasClicked({ bindings }: Known, step: Step, clicked: readonly Appearance[] = []): boolean {
  const target = targetOf(step);
  if (!isClick(step) || !target || target.record) return false;
  return clicked.map(comparer(target.evidence, bindings)).some((it) => it.changed.length === 0);
}

/** A person seldom stops after one step. None is passed over that reads, or whose entry a write must find standing. */
async function goneAhead(
  context: Context,
  { state, step }: Halted,
  before: View,
): Promise<CarriedOn | undefined> {
  if (state.doneUpTo) return undefined;
  const passed: Step[] = [];
  for (const later of stretchFrom(context.workflow, step)) {
    const held = context.sequence.some((it) => it.holds?.includes(later.id));
    if (held || later.risk === "write" || later.action === "read") return undefined;
    passed.push(later);
    // What the page showed all along is no sign of progress.
    const bindings = withWantedKeys(state.known.bindings, passed);
    const earlier = judgeChecks(
      { ...context, bindings },
      later.checks,
      before,
      await context.surface.activity(),
    );
    if (later === step || earlier.failed.length === 0) continue;
    const { checks, stop, known } = await judgeDone(context, state.known, passed);
    if (stop?.reason === "wrong-subject") return failed(stop);
    if (checks === "passed") return { checks: "skipped", known, doneUpTo: later };
  }
  return undefined;
}

/** Whether the page is as the last of these steps would have left it, for the run's own record. */
async function judgeDone(context: Context, known: Known, steps: readonly Step[]): Promise<StepEnd> {
  const { surface, sequence } = context;
  const last = steps.at(-1);
  if (!last) return { checks: "unchecked" };
  const wanted = { ...context, bindings: withWantedKeys(known.bindings, steps) };
  const view = await surface.read(last.window ?? 0);
  const checked = judgeChecks(wanted, last.checks, view, await surface.activity());
  const [next, ...later] = sequence.slice(sequence.indexOf(last) + 1);
  const awaited = next ? last.checks.filter((check) => check.kind === "next-target") : [];
  const absent = next && awaited.length > 0 && (await isAbsent(wanted, next));
  const unmet = [...checked.failed, ...(absent ? awaited : [])];

  const nextView = next && (await surface.read(next.window ?? 0));
  const picked = steps.filter((it) =>
    targetOf(it)?.record?.keys.every(({ id }) => !(id in known.bindings.keys)),
  );
  const bindings =
    next?.subject && nextView
      ? withShownKeys(wanted.bindings, picked, next.subject, nextView)
      : wanted.bindings;
  const subject = next && subjectAt(sequence, next);
  const judged = subject && nextView && judgeShown(subject, nextView, bindings);
  const record = recordNamed({ ...context, bindings }, last);
  if (judged?.verdict === "no") return failed(wrongSubject(record || judged.expected, judged.seen));
  if (unmet.length > 0) return failed(checksFailed({ bindings }, unmet, view));

  // Unless a guard will tell, the page itself must name the record that the person picked.
  const guarded =
    judged && next.subject
      ? judged.verdict === "yes" && knowsKeys(bindings, next.subject)
      : later.some((it) => it.subject);
  const missing = guarded ? undefined : unshownKey(bindings, picked, nextView ?? view);
  if (missing) return failed(wrongSubject(missing, "The page does not show it."));
  if (judged?.verdict === "absent" && next?.subject)
    return failed(wrongSubject(record || judged.expected, judged.seen));
  return {
    checks: checked.passed + awaited.length > 0 ? "passed" : "unchecked",
    known: { ...known, bindings },
  };
}
