import { setTimeout as sleep } from "node:timers/promises";

const GLANCE_MS = 10;

/** For runs side by side, where a virtual clock would let the waits of one use up the time of another. */
export const realClock = {
  now: Date.now,
  after: (ms, action) => void setTimeout(action, ms),
  async sleep(ms, until) {
    const end = Date.now() + ms;
    while (!until?.() && Date.now() < end) await sleep(Math.min(GLANCE_MS, end - Date.now()));
  },
};
