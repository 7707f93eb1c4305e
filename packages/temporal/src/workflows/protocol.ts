import type { RunResult, WriteIntent } from "@flow/ir";
import type { Params } from "@flow/replayer";
import type { Finding, RunState } from "@flow/runner";
import type { Streak } from "@flow/runner/rules";
import { defineQuery, defineSignal, defineUpdate } from "@temporalio/workflow";

export interface RunInput {
  /** The name of a workflow that the workers have. */
  workflow: string;
  params: Params;
  /** A worker that is silent for this long is taken for dead, and another goes on. Default 30. */
  heartbeatSeconds?: number;
  /** Set by a batch. */
  batch?: { id: string; subjects: string[] };
  /** Set by a service. The workflow is then one attempt, and gives back what the next one needs. */
  served?: {
    /** Of the workflow that the service has checked. */
    digest: string;
    state?: RunState;
    /** Of that one write, or else of each. */
    approval?: { by: string; write?: WriteIntent };
  };
}

export interface BatchSettings extends Omit<RunInput, "params" | "batch"> {
  /** How many rows run at once, over all workers. Default 4. */
  concurrency?: number;
  /** The batch stops once so many rows in a row have failed alike. Default 5. */
  maxFailures?: number;
}

export interface GivenRow {
  key?: string;
  params: Params;
}

export interface BatchInput extends BatchSettings {
  rows: GivenRow[];
  /** Set by the batch itself, when it continues as new. */
  continued?: { queue: PlannedRow[]; results: BatchRowResult[]; streak: Streak };
  /** The name under which an older history holds `continued`. */
  carried?: BatchInput["continued"];
}

export interface PagedBatchInput extends BatchSettings {
  /** What the workers' `readRows` is given, such as the name of a sheet. */
  source: string;
  /** Set by the batch itself, when it continues as new. */
  continued?: { digest: string; read: number; queue: PlannedRow[]; streak: Streak; summary: BatchSummary };
}

/** How a paged batch ended. `batchResults` gives its rows. */
export interface BatchSummary {
  rows: number;
  counts: Partial<Record<RunEnding["status"], number>>;
  /** Why it stopped by itself, or that it was cancelled. */
  stopped?: string;
  pages: { id: string; count: number };
}

/** The workflow that holds a page of results. */
export const pageId = (pages: BatchSummary["pages"], at: number) => `${pages.id}/${at + 1}`;

/** How a run ended, as far as Temporal's history keeps it. */
export interface RunEnding {
  status: RunResult["status"] | "not-run";
  /** What like failures share: an outcome's code, or the reason for a stop and its step. */
  cause?: string;
  /** So many of these in a row stop a batch whatever its `maxFailures`: two failed sign-ins, or one refused approval. */
  failureLimit?: number;
  message: string;
  outputs: RunResult["outputs"];
  /** Outputs or message were left out, to fit a payload. What a batch left out is in the row's own result. */
  shortened?: true;
  /** The report's path, on the worker that it names. */
  evidence?: { worker: string; report: string };
  /** For a service: the redacted result, the write that lacked an approval, and the state of a run that is not finished. */
  result?: RunResult;
  asked?: WriteIntent;
  state?: RunState;
}

/** `id` is the workflow to signal when the row needs review. */
export type BatchRowResult = RunEnding & { number: number; id: string };

export interface PlannedRow {
  number: number;
  id: string;
  params: Params;
  subjects: string[];
}

export interface Source {
  workflow: string;
  source: string;
  batchId: string;
}

/** `digest` is that of the rows that were checked, and `from` counts those before the page. */
export type PageRequest = Source & { digest: string; from: number };

export interface Activities {
  flowPlan(input: Pick<BatchInput, "workflow" | "rows"> & { batchId: string }): Promise<PlannedRow[]>;
  flowCheckSource(source: Source): Promise<{ digest: string; rows: number }>;
  flowReadPage(request: PageRequest): Promise<PlannedRow[]>;
  /** `round` counts the earlier calls for this run. "yielded" asks to be called again. */
  flowReplay(input: RunInput, round: number): Promise<RunEnding | "yielded">;
}

/** Orders the attempts at a run. Only the latest may change its state, and so only the latest may write. */
export interface Fence {
  round: number;
  attempt: number;
  /** Counts the attempt's states, since one that it stopped waiting for may arrive after the next. */
  save?: number;
}

/** What a state's writes come to. The worker works it out, since a workflow's sandbox cannot load the replayer. */
export interface WriteSummary {
  needsReview: boolean;
  text: string;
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
export const saveState = defineUpdate<void, [Fence, RunState, WriteSummary]>("save");
export const keepState = defineSignal<[Fence, RunState, WriteSummary]>("keep");

/**
 * A batch lends each name to one row at a time. Subjects are names, and so is the turn to write.
 * The wait has an end: a dead worker's row may hold the name, and need the very slot in which this one waits.
 */
export const takeNames = defineUpdate<boolean, [row: string, names: string[], waitMs: number]>("take");
export const leaveName = defineSignal<[row: string, name: string]>("leave");
export const rowEnded = defineSignal<[row: string, RunEnding]>("ended");
export const WRITE_TURN = "\u0000write";
