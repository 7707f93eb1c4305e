import type { Known } from "../context";
import { cancelled, type Halt } from "../halt";
import { isEnding, type Waiting } from "../waiting";
import { ended, type StepEnd, stopped } from "./end";
import type { Pausing } from "./pause";

/** An element may stop moving, or a cover lift, with no event to tell of it. */
const RETRY_MS = 100;

/** The step's input reached no control this time, and may at the next. */
export interface Retry {
  retry: Halt;
  known: Known;
  /**
   * "in-time" while the step has time. "stale" also once more after that, since the page changed after it was read.
   * "once" is for text that never arrived. "recovered" is only after a rule has acted.
   */
  when: "in-time" | "stale" | "once" | "recovered";
}

export const isRetry = (value: object): value is Retry => "retry" in value;

/** Until its input has reached a control, a step starts over whenever the page has moved under it. */
export async function* persist<Done extends object>(
  waiting: Waiting,
  { bindings }: Known,
  waitMs: number,
  attempt: (leftMs: number) => Pausing<Done | StepEnd | Retry>,
): Pausing<Done | StepEnd> {
  const { clock, surface } = waiting;
  let deadline = clock.now() + waitMs;
  let [retyped, overtime] = [false, false];
  for (;;) {
    if (isEnding(waiting)) return stopped(cancelled());
    const tried = yield* attempt(Math.max(0, deadline - clock.now()));
    if (!isRetry(tried)) return tried;
    const { retry, known, when } = tried;
    if (when === "once") {
      if (retyped) return { checks: "failed", stop: retry, known };
      retyped = true;
      continue;
    }
    const { ending, recovered } = yield { bindings };
    if (ending) return { ...ended(ending), known };
    if (recovered) deadline = clock.now() + waitMs;
    const left = deadline - clock.now();
    const isOver = when === "recovered" ? !recovered : left <= 0 && (overtime || when !== "stale");
    if (isOver || isEnding(waiting)) return { ...stopped(retry), known };
    overtime = left <= 0;
    if (!overtime) await surface.waitForChange(Math.min(RETRY_MS, left));
  }
}
