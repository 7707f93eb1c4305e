import { type Appearance, type Step, targetOf, type View } from "@flow/ir";
import { comparer } from "../choosing/compare";
import type { StepEnd } from "../perform";
import { type Halt, halt, isHalt, type Run } from "../run";
import { checksFailed, judgeChecks } from "../stages/checks";
import { keepOutput, readOutput, typed } from "../stages/read-output";
import { judgeShown } from "../stages/subject";
import { isAbsent, runStep } from "../step";
import { activityOf } from "../waiting";
import { hasLanded, stretchFrom, turnAt } from "./ahead";
import { adoptEntry } from "./entry";
import { knowsKeys, learnKeys, unshownKey, withWantedKeys } from "./keys";

/** The person has had all the time they wanted, so a second search waits little. */
const RETRY_MS = 500;

interface Given {
  output?: string;
  clicked?: readonly Appearance[];
  /** The page as the run left it. */
  before: View;
}

const failed = (stop: Halt): StepEnd => ({ checks: "failed", stop });

/** How a halted step ends when the person gives the session back, having made no write. */
export async function carryOn(run: Run, step: Step, stuck: StepEnd, given: Given): Promise<StepEnd> {
  const retry = () => runStep(run, step, Math.min(run.timeoutMs, RETRY_MS));
  if (step.risk === "write") return hasLanded(run, step) ? { ...stuck, stop: undefined } : retry();
  const view = await run.surface.read(step.window ?? 0);
  if (step.action === "read") {
    if (given.output === undefined)
      return readOutput({ ...run, timeoutMs: Math.min(run.timeoutMs, RETRY_MS) }, step);
    const value = subjectProblem(run, step, view) ?? typed(run, step, given.output);
    if (isHalt(value)) return failed(value);
    keepOutput(run, step, value);
    return { checks: "unchecked" };
  }

  // An entry replaces what its field holds, so it can always be made again, and is then read back.
  const enters = step.action === "fill" || step.action === "select" || step.action === "check";
  const performed = !enters && (stuck.acted === true || wasClicked(run, step, given.clicked));
  const done = !enters && (performed || step.checks.length > 0) ? await judgeDone(run, [step]) : undefined;
  if (done && !done.stop) return done;
  if (done?.stop?.reason === "wrong-subject") return { ...done, acted: performed };

  const end = done && performed ? { ...done, acted: true } : await retry();
  if (!end.stop || run.ended) return end;
  const byHand = await adoptEntry(run, step, view, given.before);
  const standIn = end.stop.reason === "not-found" && isClick(step) && given.clicked?.length === 1;
  if (byHand || (standIn && step.checks.length === 0)) {
    const stop = subjectProblem(run, step, view);
    return stop ? failed(stop) : judgeDone(run, [step]);
  }
  return (await goneAhead(run, step, given.before)) ?? end;
}

const isClick = (step: Step) => step.action === "click" || step.action === "check";

function wasClicked(run: Run, step: Step, clicked: readonly Appearance[] = []): boolean {
  const target = targetOf(step);
  if (!isClick(step) || !target || target.record) return false;
  return clicked.map(comparer(target.evidence, run.bindings)).some((it) => it.changed.length === 0);
}

/** A person seldom stops after one step. None is passed over that reads, or whose entry a write must find standing. */
async function goneAhead(run: Run, step: Step, before: View): Promise<StepEnd | undefined> {
  if (run.doneUpTo) return undefined;
  const passed: Step[] = [];
  for (const later of stretchFrom(run, step)) {
    const held = run.sequence.some((it) => it.holds?.includes(later.id));
    if (held || later.risk === "write" || later.action === "read") return undefined;
    passed.push(later);
    // What the page showed all along is no sign of progress.
    const earlier = judgeChecks(withWantedKeys(run, passed), later.checks, before, await activityOf(run));
    if (later === step || earlier.failed.length === 0) continue;
    const { checks, stop } = await judgeDone(run, passed);
    if (stop?.reason === "wrong-subject") return failed(stop);
    if (checks !== "passed") continue;
    run.doneUpTo = { turn: turnAt(run, later), by: "person" };
    return { checks: "skipped" };
  }
  return undefined;
}

/** Whether the page is as the last of these steps would have left it, for the run's own record. */
async function judgeDone(run: Run, steps: readonly Step[]): Promise<StepEnd> {
  const last = steps.at(-1);
  if (!last) return { checks: "unchecked" };
  const wanted = withWantedKeys(run, steps);
  const view = await run.surface.read(last.window ?? 0);
  const checked = judgeChecks(wanted, last.checks, view, await activityOf(run));
  const [next, ...later] = run.sequence.slice(run.sequence.indexOf(last) + 1);
  const awaited = next ? last.checks.filter((check) => check.kind === "next-target") : [];
  const absent = next && awaited.length > 0 && (await isAbsent(wanted, next));
  const unmet = [...checked.failed, ...(absent ? awaited : [])];

  const nextView = next && (await run.surface.read(next.window ?? 0));
  const picked = steps.filter((it) =>
    targetOf(it)?.record?.keys.every(({ id }) => !(id in run.bindings.keys)),
  );
  if (next?.subject && nextView) learnKeys(wanted, picked, next.subject, nextView);
  const judged = next?.subject && nextView && judgeShown(next.subject, nextView, wanted.bindings);
  if (judged?.verdict === "no") return failed(wrongSubject(judged.expected, judged.seen));
  if (unmet.length > 0) return failed(checksFailed(wanted, unmet, view));

  // Unless a guard will tell, the page itself must name the record that the person picked.
  const guarded = judged
    ? judged.verdict === "yes" && knowsKeys(wanted, next.subject ?? [])
    : later.some((it) => it.subject);
  const missing = guarded ? undefined : unshownKey(wanted, picked, nextView ?? view);
  if (missing) return failed(wrongSubject(missing, "The page does not show it."));
  if (judged?.verdict === "absent") return failed(wrongSubject(judged.expected, judged.seen));
  Object.assign(run.bindings.keys, wanted.bindings.keys);
  return { checks: checked.passed + awaited.length > 0 ? "passed" : "unchecked" };
}

function subjectProblem(run: Run, { subject }: Step, view: View): Halt | undefined {
  const judged = subject && judgeShown(subject, view, run.bindings);
  return !judged || judged.verdict === "yes" ? undefined : wrongSubject(judged.expected, judged.seen);
}

const wrongSubject = (expected: string, seen: string) =>
  halt(
    "wrong-subject",
    `a page about ${expected}`,
    `Expected a page about ${expected}. ${seen}`,
    "Open that record.",
  );
