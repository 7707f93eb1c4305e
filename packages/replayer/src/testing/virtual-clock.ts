import type { Clock } from "@flow/ir";

/** A clock on which time passes only while someone waits, and then at once. It serves one waiter at a time. */
export interface VirtualClock extends Clock {
  /** Lets the time pass, and does what falls due in it. With `until`, it stops as soon as that holds. */
  sleep(ms: number, until?: () => boolean): Promise<void>;
  /** Does something once this much time has passed. */
  after(ms: number, action: () => void): void;
}

/** `start` is in milliseconds since the epoch. */
export function virtualClock(start = Date.UTC(2030, 0, 1)): VirtualClock {
  let now = start;
  /** In the order in which they fall due. */
  const timers: { at: number; action(): void }[] = [];
  return {
    now: () => now,
    after(ms, action) {
      const at = now + ms;
      timers.splice(timers.findLastIndex((it) => it.at <= at) + 1, 0, { at, action });
    },
    async sleep(ms, until) {
      // A loop of waits for no time at all would otherwise never reach its deadline.
      const end = now + Math.max(1, ms);
      for (let [next] = timers; !until?.(); [next] = timers) {
        if (!next || next.at > end) {
          now = end;
          return;
        }
        timers.shift();
        now = next.at;
        next.action();
      }
    },
  };
}
