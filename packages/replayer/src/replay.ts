import { currentFormat, type RunResult, type Workflow } from "@flow/ir";
import { earlyResult, type Format1Workflow } from "@flow/ir/internal";
import { type Context, contextOf, scopeOf } from "./context";
import { resultOf } from "./ending";
import { isHalt, surfaceFailed } from "./halt";
import { inputProblems, readParams } from "./inputs";
import { withoutLeftOut } from "./left-out";
import type { ReplayOptions } from "./options";
import { whyNotFromPixels } from "./pixels";
import { withUnplanned } from "./program/attempt";
import { checkCheckpoint, type Finish } from "./program/checkpoint";
import { recoveryFor } from "./program/recovery";
import { isAllDone, restored } from "./program/resume";
import { initialState, type RunState, withEnd } from "./program/state";
import { reasonOf } from "./program/turn";
import { walk } from "./program/walk";
import { photograph } from "./step/photograph";
import { lookWithHelp } from "./takeover/between-steps";

type End = Finish & { state: RunState };

/**
 * Runs a workflow on a surface. Every expected ending is a result, a broken surface included.
 * It rejects only when one of the caller's own hooks throws.
 */
export async function replay(given: Workflow | Format1Workflow, options: ReplayOptions): Promise<RunResult> {
  const whole = currentFormat(given);
  const workflow = withoutLeftOut(whole, readParams(whole, options));
  const context = contextOf(workflow, options);
  const { clock, emit, mask } = context;
  const started = clock.now();
  emit({ type: "run-started", resumed: options.resume && true });
  const problems = inputProblems(workflow, options);
  const result =
    problems.length > 0
      ? earlyResult({ status: "outcome", code: "invalid_input", message: mask(problems.join("\n")) })
      : resultOf(context, await runAll(context), clock.now() - started);
  emit({ type: "run-finished", status: result.status, message: result.message });
  return result;
}

async function runAll(context: Context): Promise<End> {
  const { workflow, options, surface } = context;
  const { resume } = options;
  const fresh = initialState(readParams(workflow, options));
  const state = resume ? restored(fresh, resume) : fresh;
  if (resume && isAllDone(context, resume))
    return { state: { ...state, steps: [...(resume.steps ?? [])] }, checkpoint: "unchecked" };

  const release =
    whyNotFromPixels(context) ?? (await surface.confine().catch(surfaceFailed)) ?? surface.refusal();
  if (isHalt(release)) return { state, checkpoint: "not-reached", ending: { stop: release } };
  // A surface that cannot be released is broken, and the result already says so or no longer depends on it.
  return runProgram(context, state).finally(() => release?.().catch(() => {}));
}

async function runProgram(context: Context, start: RunState): Promise<End> {
  const recovery = recoveryFor(context);
  const { state, ending } = await walk(context, recovery, start);
  if (ending) return lastLook(context, { state, ending, checkpoint: "not-reached" });
  const helped = await lookWithHelp(context, state, {
    id: "checkpoint",
    window: context.workflow.checkpoint.window,
    look: (now) =>
      recovery
        .run(now, checkCheckpoint(context, now))
        .catch((error): Finish => ({ checkpoint: "failed", ending: { stop: surfaceFailed(error) } })),
    stopOf: ({ ending }) => ending?.stop,
  });
  const finish: Finish = helped.stop
    ? { checkpoint: "failed", ending: { stop: helped.stop } }
    : helped.answer;
  if (finish.ending) await photograph(scopeOf(context, state.known), context.workflow.checkpoint, "stop");
  return lastLook(context, { state: helped.state, ...finish });
}

/** A request may have left, or a guardrail refused a page, since the last step looked. */
async function lastLook(context: Context, { state, ending, checkpoint }: End): Promise<End> {
  const { id, within } = state.steps.at(-1) ?? {};
  const step = context.sequence.find((it) => it.id === id);
  await context.surface.activity().catch(() => {});
  const end = step && (await withUnplanned(context, state, step, within, { checks: "unchecked" }));
  const stop = end?.stop ?? (ending?.stop?.step ? ending.stop : reasonOf(context, ending?.stop));
  return { state: end ? withEnd(state, end) : state, ending: stop ? { stop } : ending, checkpoint };
}
