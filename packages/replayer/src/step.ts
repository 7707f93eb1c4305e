import { type Step, targetOf } from "@flow/ir";
import { perform, type Retry, type StepEnd } from "./perform";
import { cancelled, type Halt, isEnding, isHalt, type Run } from "./run";
import { type Clearance, clearWrite, intentOf, withdrawWrite } from "./stages/clearance";
import { photograph } from "./stages/photograph";
import { preparer } from "./stages/prepare";
import { readOutput } from "./stages/read-output";
import { resolver } from "./stages/resolve";
import { calm, REST_MS } from "./waiting";

/** What a page that is still loading can put right by itself. */
const PASSING = new Set<Halt["reason"]>(["wrong-subject", "wrong-page", "not-found"]);
/** An element may stop moving, or a cover lift, with no event to tell of it. */
const RETRY_MS = 100;

const stopped = (stop: Halt): StepEnd => ({ checks: "unchecked", stop });

/**
 * One step, in order: outcomes and rules, resolve, identity, guards, approval and baseline, act, read back,
 * checks, effect. Until its input has reached a control, it starts over whenever the page has moved under it,
 * for up to `waitMs`.
 */
export async function runStep(run: Run, step: Step, waitMs = run.timeoutMs): Promise<StepEnd> {
  await run.watch?.();
  if (step.action === "read") return readOutput(run, step);
  if (step.optional && (await isAbsent(run, step))) return { checks: "skipped" };

  const prepare = preparer(run, step);
  let deadline = run.elapsed() + waitMs;
  let cleared: Clearance | undefined;
  let retyped = false;
  let pictured = false;

  async function attempt(): Promise<StepEnd | Retry> {
    if (isEnding(run)) return stopped(cancelled());
    const prepared = await prepare(Math.max(0, deadline - run.elapsed()));
    if (isHalt(prepared)) return PASSING.has(prepared.reason) ? { retry: prepared } : stopped(prepared);

    const intent = step.risk === "write" && prepared.action ? intentOf(run, step) : undefined;
    const { approve, oracle, journal, camera } = run.options;
    const shoots = camera && !pictured && prepared.match && (intent || camera.everyStep);
    const clears = intent && JSON.stringify(cleared?.intent) !== JSON.stringify(intent);
    const asked = run.elapsed();
    const shot = shoots ? photograph(run, step, "before", prepared.match?.candidate.ref) : undefined;
    pictured = true;
    // Whoever is asked for approval should not see the screenshot's masks.
    if (approve !== true) await shot;
    const [clearance] = await Promise.all([clears ? clearWrite(run, step, intent) : undefined, shot]);
    if (isHalt(clearance)) return stopped(clearance);
    cleared = clearance ?? cleared;
    deadline += run.elapsed() - asked;
    // A person, an oracle or a disk took its time, and the page may have moved on meanwhile.
    if (shoots || (clears && (approve !== true || oracle || journal))) return attempt();
    if (isEnding(run)) return stopped(cancelled());

    const end = await perform(run, step, prepared, cleared);
    if (!("retry" in end) || end.retry.reason !== "wrong-input") return end;
    if (retyped || step.risk === "write") return { checks: "failed", stop: end.retry };
    retyped = true;
    return attempt();
  }

  try {
    for (let overtime = false; ; ) {
      const end = await attempt();
      if (!("retry" in end)) return end;
      await run.watch?.();
      const left = deadline - run.elapsed();
      // A page that changed just as the time ran out gets one more look.
      if (isEnding(run) || (left <= 0 && (overtime || !end.stale))) return stopped(end.retry);
      overtime = left <= 0;
      if (!overtime) await run.surface.settle(Math.min(RETRY_MS, left));
    }
  } finally {
    if (cleared && !cleared.settled) await withdrawWrite(run, step);
  }
}

/** Whether the step's target is neither there nor on its way. */
export async function isAbsent(run: Run, step: Step): Promise<boolean> {
  const target = targetOf(step);
  if (!target) return false;
  const missing = async () => {
    const found = await resolver(run, step, target)(0);
    return isHalt(found) ? found.reason === "not-found" : found.renamed;
  };
  if (!(await missing())) return false;
  await calm(run, REST_MS, run.timeoutMs);
  return missing();
}
