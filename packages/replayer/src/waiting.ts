import type { Activity } from "@flow/ir";
import type { Uses } from "./context";

export type Waiting = Uses<"surface" | "clock" | "signal" | "timeoutMs">;

/** Not every change raises an event, so no wait goes longer than this without another look. */
export const LOOK_AGAIN_MS = 250;
/** How long a page must rest before what it does not show, or shows only for now, is believed. */
export const REST_MS = 150;
/** Long enough for an answer's handler to draw its result, or to send the next request. */
export const BEAT_MS = 30;
/** How long to wait for what should happen but need not, such as a request that a cache may answer. */
export const PATIENCE_MS = 2000;

/** How long to wait for what may never end: a picture, or a request to another site. */
export function patienceOf({ timeoutMs }: Uses<"timeoutMs">): number {
  return Math.max(PATIENCE_MS, timeoutMs / 5);
}

/** Whether there is no point in waiting any longer. */
export function isEnding({ surface, signal }: Uses<"surface" | "signal">): boolean {
  return surface.refusal() !== undefined || signal?.aborted === true;
}

export function isBusy(activity: Activity): boolean {
  return activity.loading || activity.requests.some((request) => request.answer === "pending");
}

/** Tries again at each change of the surface, until there is an answer, the time is up or the run is ending. */
export async function until<Answer>(
  waiting: Waiting,
  timeoutMs: number,
  attempt: () => Promise<Answer | undefined | false>,
): Promise<Answer | undefined> {
  const { surface, clock } = waiting;
  const deadline = clock.now() + timeoutMs;
  for (;;) {
    const answer = await attempt();
    if (answer !== undefined && answer !== false) return answer;
    const left = deadline - clock.now();
    if (left <= 0 || isEnding(waiting)) return undefined;
    await surface.waitForChange(Math.min(left, LOOK_AGAIN_MS));
  }
}

/** Waits until nothing is loading and nothing has changed for `quietMs`. A page that never rests gets `limitMs`. */
export async function calm(waiting: Waiting, quietMs: number, limitMs = patienceOf(waiting)): Promise<void> {
  const { surface, clock, timeoutMs } = waiting;
  const started = clock.now();
  while (!isEnding(waiting)) {
    const changed = await surface.waitForChange(quietMs);
    const [activity] = await Promise.all([surface.activity(), changed && surface.read(0)]);
    const waited = clock.now() - started;
    if (waited >= timeoutMs) return surface.slow.giveUp(activity);
    if (waited >= limitMs && !surface.slow.awaited(activity)) return;
    if (!isBusy(activity) && (!changed || waited > quietMs * 4)) return;
  }
}
