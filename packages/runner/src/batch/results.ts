import { RunResult } from "@flow/ir";
import { z } from "zod";

/** A run's own endings, and four more: rehearsed up to its first write, kept back, unfit to run, and not reached. */
export const RowStatus = z.enum([
  "verified",
  "completed",
  "ready",
  "outcome",
  "halted",
  "needs-review",
  "held",
  "invalid",
  "not-run",
]);
export type RowStatus = z.infer<typeof RowStatus>;

export const Ending = z.strictObject({
  status: RowStatus,
  /** What like failures share: an outcome's code, or the reason for a stop and its step. */
  cause: z.string().optional(),
  message: z.string(),
  outputs: RunResult.options[0].shape.outputs,
});
export type Ending = z.infer<typeof Ending>;

export interface RowResult extends Ending {
  number: number;
  /** Its key, or else the values that pick its record, redacted. */
  key?: string;
  /** Its run folder, from the batch's own. */
  folder?: string;
  /** It was finished before this run of the batch. */
  skipped?: boolean;
}

/** How each row of a batch ended. */
export interface BatchResult {
  workflow: string;
  rehearsal: boolean;
  /** What a rehearsal's pages sent by themselves, if that may have written something. */
  rehearsalSent?: string;
  /** In the order in which they were given. */
  rows: RowResult[];
  /** Writes in doubt whose rows are no longer among those given. Each has the number that it had. */
  strays: RowResult[];
  /** Why the batch stopped before its last row. */
  stopped?: string;
  /** What could not be kept, and what else the user should know. */
  notices: string[];
  durationMs: number;
}

/** What a batch keeps of a run's result. */
export function endingOf(result: RunResult): Ending {
  const { status, message, outputs } = result;
  if (result.status === "outcome") return { status, cause: result.code, message, outputs };
  if (!("stop" in result)) return { status, message, outputs };
  const { reason, step } = result.stop;
  return { status, cause: step ? `${reason} at step ${step.number}` : reason, message, outputs };
}

export const plainEnding = (status: RowStatus, message: string, cause?: string): Ending => ({
  status,
  cause,
  message,
  outputs: {},
});

/** Puts the rows that could not be run in their places among the others. */
export function withInvalid(
  rows: RowResult[],
  invalid: readonly { number: number; message: string }[] = [],
): RowResult[] {
  if (invalid.length === 0) return rows;
  const unfit = invalid.map(({ number, message }) => ({
    ...plainEnding("invalid", message, "not valid in the sheet"),
    number,
  }));
  return [...rows, ...unfit].sort((one, other) => one.number - other.number);
}

/** How many rows have each status, in a fixed order and without the zeros. */
export function countStatuses(rows: readonly Ending[]): [RowStatus, number][] {
  return RowStatus.options
    .map((status): [RowStatus, number] => [status, rows.filter((row) => row.status === status).length])
    .filter(([, count]) => count > 0);
}
