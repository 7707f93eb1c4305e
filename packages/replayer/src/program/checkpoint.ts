import type { RunResult } from "@flow/ir";
import type { Context } from "../context";
import type { Ending, Halt } from "../halt";
import { isUnobservable, queryAfter } from "../pixels";
import { checksFailed, judgeChecks, NO_ACTIVITY } from "../step/checks";
import { type Pausing, untilPausing } from "../step/pause";
import type { RunState } from "./state";

export interface Finish {
  checkpoint: RunResult["checkpoint"];
  ending?: Ending;
}

/** What must hold after the last step. */
export async function* checkCheckpoint(
  context: Context,
  { known: { bindings }, screenBehind }: RunState,
): Pausing<Finish> {
  const { window = 0, checks } = context.workflow.checkpoint;
  const scope = { ...context, bindings };
  const first = yield { bindings };
  if (first.ending || screenBehind || checks.length === 0)
    return { checkpoint: "unchecked", ending: first.ending };

  let stop: Halt | undefined;
  const { answer, ending } = yield* untilPausing(context, context.timeoutMs, { bindings }, async () => {
    const view = await context.surface.read(window, queryAfter(scope, checks));
    const checked = judgeChecks(scope, checks, view, NO_ACTIVITY);
    stop = checked.failed.length > 0 ? checksFailed(scope, checked.failed, view) : undefined;
    return !stop && checked;
  });
  if (!answer) return { checkpoint: "failed", ending: ending ?? (stop && { stop }) };
  const whole = answer.passed > 0 && !checks.some((check) => isUnobservable(context, check));
  return { checkpoint: whole ? "passed" : "unchecked" };
}
