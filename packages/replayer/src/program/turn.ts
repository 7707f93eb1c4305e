import { type Bindings, describeStep, type Step, type StepReport, type Stop } from "@flow/ir";
import { showPattern, turnOf, valuesOfStep } from "@flow/ir/internal";
import { type Context, scopeOf } from "../context";
import { cancelled, type Ending, type Halt, surfaceFailed } from "../halt";
import { isUnobservable } from "../pixels";
import { type StepEnd, stopped } from "../step/end";
import { photograph } from "../step/photograph";
import { takeOver } from "../takeover/takeover";
import { attemptStep } from "./attempt";
import type { Recovery } from "./recovery";
import { passOver } from "./resume";
import { asSignedIn, isSignedIn } from "./signed-in";
import { type RunState, withEnd, withReport } from "./state";

/** One step's turn in a run: its events, its hooks, its screenshots, a person's help and its report. */
export async function takeTurn(
  run: Context,
  recovery: Recovery,
  before: RunState,
  step: Step,
  within?: string,
): Promise<{ state: RunState; ending?: Ending }> {
  const context = { ...run, timeoutMs: step.timeoutSeconds ? step.timeoutSeconds * 1000 : run.timeoutMs };
  const { options, sequence, clock, emit } = context;
  const description = context.mask(describeLive(context, step, before.known.bindings));
  const entered = valuesOfStep(step, before.known.bindings).map((it) => ({
    ...it,
    value: context.mask(it.value),
  }));
  const values = entered.length > 0 ? entered : undefined;
  const place = { number: sequence.indexOf(step) + 1, of: sequence.length, description };
  const stopOf = (end: StepEnd): Stop | undefined => {
    const why = reasonOf(context, end.stop);
    return why && { ...why, step: { id: step.id, ...place } };
  };
  emit({ type: "step-started", step: step.id, within, ...place, values, write: step.risk === "write" });
  await options.beforeStep?.(step);
  const started = clock.now();

  let end = await doStep(context, recovery, before, step, within).catch((error) =>
    stopped(surfaceFailed(error)),
  );
  let state = await withTrail(context, withEnd(before, end), step, end);
  const stuck = stopOf(end);
  if (stuck || end.outcome) await photograph(scopeOf(context, state.known), step, "stop");
  else if (end.picture) options.camera?.keep(end.picture, "after");
  else if (end.acted && step.risk === "write") await photograph(scopeOf(context, state.known), step, "after");
  if (stuck && options.escalation) {
    const retry = (now: RunState, waitMs: number) =>
      attemptStep(context, recovery, now, step, { within, waitMs });
    ({ state, end } = await takeOver(context, { state, step, within }, { end, stop: stuck, retry }));
  }

  if (end.output) emit({ type: "output-read", step: step.id, ...end.output });
  if (end.table)
    emit({
      type: "output-read",
      step: step.id,
      name: end.table.name,
      value: `${end.table.records.length} rows`,
    });
  for (const patch of state.patches.slice(before.patches.length)) emit({ type: "patch-proposed", patch });
  const unobserved = end.checks === "passed" && step.checks.some((it) => isUnobservable(context, it));
  const checks = unobserved ? "unchecked" : end.checks;
  const report: StepReport = {
    id: step.id,
    within,
    description,
    values,
    checks,
    found: end.found,
    durationMs: clock.now() - started,
  };
  emit({ type: "step-finished", report: { ...report } });
  await options.afterStep?.(step, report);

  const stop = stopOf(end);
  return {
    state: {
      ...withReport(context, state, report),
      screenBehind: end.screenBehind ?? (end.checks === "skipped" && step === sequence.at(-1)),
      downloaded: step.action === "read" ? state.downloaded : end.downloads,
      doneUpTo: state.doneUpTo?.turn === turnOf({ step: step.id, within }) ? undefined : state.doneUpTo,
    },
    ending: stop ? { stop } : end.outcome && { outcome: end.outcome },
  };
}

/** The step in words, with the address that it opens on this instance. */
function describeLive(context: Context, step: Step, bindings: Bindings): string {
  if (step.action !== "navigate" && step.action !== "request") return describeStep(step, bindings);
  const url = context.instance.toLive(showPattern(step.url, bindings), step === context.sequence[0]);
  return describeStep({ ...step, url }, bindings);
}

async function doStep(
  context: Context,
  recovery: Recovery,
  state: RunState,
  step: Step,
  within?: string,
): Promise<StepEnd> {
  if (context.signal?.aborted) return stopped(cancelled());
  const passed = state.doneUpTo && (await passOver(context, state, step, within));
  if (passed) return passed;
  if (await isSignedIn(scopeOf(context, state.known), step, state.steps)) return { checks: "skipped" };
  const end = await attemptStep(context, recovery, state, asSignedIn(context, step), { within });
  if (!end.stop || state.doneUpTo?.by !== "earlier" || end.stop.reason === "write-unknown") return end;
  const advice = "The screen cannot be rebuilt by harmless steps alone. Finish the task by hand.";
  return { ...end, stop: { ...end.stop, advice } };
}

async function withTrail(context: Context, state: RunState, step: Step, end: StepEnd): Promise<RunState> {
  const kept = context.options.oracle === "read-back" || state.doneUpTo;
  if (end.stop || end.checks === "skipped") return state;
  const readsTable = Object.values(context.workflow.outputs ?? {}).some(({ type }) => type === "table");
  if (!kept) return readsTable ? { ...state, trail: [...state.trail, { step }] } : state;
  // A surface that has broken fails the next step.
  const view = await context.surface.readWhole(step.window ?? 0).catch(() => undefined);
  return view ? { ...state, trail: [...state.trail, { step, view }] } : state;
}

/** Why the run stops. A write in doubt comes first, and what ended the run before what that did to the step. */
export function reasonOf(
  { surface, signal }: Pick<Context, "surface" | "signal">,
  stop: Halt | undefined,
): Halt | undefined {
  if (stop?.reason === "write-wrong" || stop?.reason === "write-unknown") return stop;
  return (
    surface.refusal() ?? (stop && signal?.aborted && stop.reason !== "write-refused" ? cancelled() : stop)
  );
}
