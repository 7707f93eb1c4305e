import type { Activity, Bindings } from "@flow/ir";
import type { Ending } from "../halt";
import { isEnding, LOOK_AGAIN_MS, type Waiting } from "../waiting";

/** A moment at which a stage lets whoever runs it look for outcomes and interruptions. */
export interface Pause {
  bindings: Bindings;
  /** Those of the stage's own action. Before it has acted, those of the step before count. */
  alerts?: readonly string[];
}

export interface AfterPause {
  ending?: Ending;
  /** A rule has acted on the page. This is what the interrupted action had set going until then. */
  recovered?: Activity;
}

/** Work that yields at each pause. So a wait only hands control back, and never runs a step itself. */
export type Pausing<Result> = AsyncGenerator<Pause, Result, AfterPause>;

/** Runs work to its end, with nothing looked for at its pauses. */
export async function unpaused<Result>(work: Pausing<Result>): Promise<Result> {
  for (;;) {
    const next = await work.next({});
    if (next.done) return next.value;
  }
}

/** As `until`, with a pause after each attempt that fails. After a recovery the time starts again. */
export async function* untilPausing<Answer>(
  waiting: Waiting,
  timeoutMs: number,
  pause: Pause,
  attempt: (after: AfterPause) => Promise<Answer | undefined | false>,
): Pausing<{ answer?: Answer; ending?: Ending }> {
  const { surface, clock } = waiting;
  let deadline = clock.now() + timeoutMs;
  for (let after: AfterPause = {}; ; ) {
    const answer = await attempt(after);
    if (answer !== undefined && answer !== false) return { answer };
    after = timeoutMs > 0 ? yield pause : {};
    if (after.ending) return { ending: after.ending };
    if (after.recovered) deadline = clock.now() + timeoutMs;
    const left = deadline - clock.now();
    if (left <= 0 || isEnding(waiting)) return {};
    await surface.waitForChange(Math.min(left, LOOK_AGAIN_MS));
  }
}
