// This entry imports no code, so that it also runs in a scheduler's sandbox.
import type { RunState } from "./state";

export const DEFAULT_MAX_FAILURES = 5;

/** How many rows in a row have failed for this cause. */
export interface Streak {
  cause?: string;
  count: number;
}

/** The streak after one more row, which may have failed, and why the batch must stop if it must. */
export function afterRow(
  before: Streak,
  failure: { cause?: string; failureLimit?: number } | undefined,
  maxFailures = DEFAULT_MAX_FAILURES,
): { streak: Streak; stop?: string } {
  if (!failure) return { streak: { count: 0 } };
  const { cause, failureLimit = maxFailures } = failure;
  const streak = { cause, count: before.cause === cause ? before.count + 1 : 1 };
  if (streak.count < Math.min(maxFailures, failureLimit)) return { streak };
  const rows = streak.count === 1 ? "A row failed" : `${streak.count} rows in a row failed alike`;
  return { streak, stop: `${rows}: ${cause}.` };
}

/** Whether a person's finding is all that the run needs to go on. */
export const awaitsFinding = ({ pending, blocked }: RunState) =>
  pending !== undefined && blocked === undefined;
