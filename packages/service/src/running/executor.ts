import type { EventSink, RunResult, WriteIntent } from "@flow/ir";
import type { Finding } from "@flow/runner";
import type { Offer } from "../offers";
import type { StoredRun } from "../store/record";

export interface Decision {
  approved: boolean;
  by: string;
  advice?: string;
}

/** One go at a run. */
export interface Attempt {
  run: StoredRun;
  offer: Offer;
  /** Ends the run. */
  cancel: AbortSignal;
  /** The service is stopping, and its next start goes on with the run. */
  leave: AbortSignal;
  approve(write: WriteIntent): Promise<Decision>;
  /** Called with the operator's link when a halt is put to a person, and with none when that is over. */
  onTakeover(link?: string): void;
  onEvent: EventSink;
  /** Stores a result that a kill might otherwise lose. */
  keep(result: RunResult): void;
}

export interface Ending extends Pick<StoredRun, "remote"> {
  result: RunResult;
  /** The write before which it stopped, for want of an answer. */
  asked?: WriteIntent;
}

/** Where runs are carried out: in this process, or by Temporal's workers. */
export interface Executor {
  /** Gives nothing if `leave` cut it short. It does not reject. */
  attempt(attempt: Attempt): Promise<Ending | undefined>;
  /** It throws a RunError where no write is in doubt. */
  resolve(run: StoredRun, finding: Finding): Promise<Ending>;
  /** Nobody will go on with this run. */
  forget?(run: StoredRun): void;
  /** No attempt is under way. */
  rest?(): void;
  /** The run's evidence, if it is on this machine. */
  folderOf(run: StoredRun): string | undefined;
  close(): Promise<void>;
}
