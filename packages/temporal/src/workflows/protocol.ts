import type { RunResult } from "@flow/ir";
import type { Params } from "@flow/replayer";
import type { Finding, RunState } from "@flow/runner";
import { defineQuery, defineSignal, defineUpdate } from "@temporalio/workflow";

export interface RunInput {
  /** The name of a workflow that the workers have. */
  workflow: string;
  params: Params;
  /** A worker that is silent for this long is taken for dead, and another goes on. Default 30. */
  heartbeatSeconds?: number;
  /** Set by a batch. */
  batch?: { id: string; subjects: string[] };
}

export interface BatchInput extends Omit<RunInput, "params" | "batch"> {
  rows: { key?: string; params: Params }[];
  /** How many rows run at once, over all workers. Default 4. */
  concurrency?: number;
  /** The batch stops once so many rows in a row have failed alike. Default 5. */
  maxFailures?: number;
  /** Set by the batch itself, when it continues as new. */
  carried?: { queue: PlannedRow[]; results: BatchRowResult[]; streak: Streak };
}

/** How many rows in a row have failed for this cause. */
export interface Streak {
  cause?: string;
  count: number;
}

/** How a run ended, as far as Temporal's history keeps it. */
export interface RunEnding {
  status: RunResult["status"] | "not-run";
  /** What like failures share: an outcome's code, or the reason for a stop and its step. */
  cause?: string;
  /** So many of these in a row stop a batch whatever its `maxFailures`: two failed sign-ins, or one refused approval. */
  failureLimit?: number;
  message: string;
  outputs: RunResult["outputs"];
  /** The report's path, on the worker that it names. */
  evidence?: { worker: string; report: string };
}

/** `id` is the workflow to signal when the row needs review. */
export type BatchRowResult = RunEnding & { number: number; id: string };

export interface PlannedRow {
  number: number;
  id: string;
  params: Params;
  subjects: string[];
}

export interface Activities {
  flowPlan(input: Pick<BatchInput, "workflow" | "rows">): Promise<PlannedRow[]>;
  /** `round` counts the earlier calls for this run. "yielded" asks to be called again. */
  flowReplay(input: RunInput, round: number): Promise<RunEnding | "yielded">;
}

/** Orders the attempts at a run. Only the latest may change its state, and so only the latest may write. */
export interface Fence {
  round: number;
  attempt: number;
}

/** What a person found of the write in doubt. A run that does not need review ignores it. */
export const resolveSignal = defineSignal<[Finding]>("resolve");
/** How a run's last attempt ended, if one has. */
export const runEnding = defineQuery<RunEnding | undefined>("ending");

/** How many rows are waiting and running, and the results so far. */
export const batchProgress = defineQuery<{ waiting: number; running: number; results: BatchRowResult[] }>(
  "progress",
);

export const beginAttempt = defineUpdate<{ state?: RunState; finding?: Finding }, [Fence]>("begin");
export const saveState = defineUpdate<void, [Fence, RunState]>("save");

/**
 * A batch lends each name to one row at a time. Subjects are names, and so is the turn to write.
 * The wait has an end: a dead worker's row may hold the name, and need the very slot in which this one waits.
 */
export const takeNames = defineUpdate<boolean, [row: string, names: string[], waitMs: number]>("take");
export const leaveName = defineSignal<[row: string, name: string]>("leave");
export const rowEnded = defineSignal<[row: string, RunEnding]>("ended");
export const WRITE_TURN = "\u0000write";
