import type { RunOptions } from "../options";
import type { RowResult } from "./results";

/** A row that has just ended, and how far the batch has got. */
export interface BatchProgress {
  row: RowResult;
  /** Of the rows that this run of the batch has to work on. */
  done: number;
  total: number;
}

export interface BatchOptions extends Omit<RunOptions, "params" | "baseline" | "others" | "mirror"> {
  /** The name of what the rows' keys are, so that a later run cannot go by other keys. */
  keyName?: string;
  /** Rows that cannot be run, as `readSheet` gives them. They only stand in the result. */
  invalid?: readonly { number: number; message: string }[];
  /** How many rows run at once, each in a session of its own. Default 1. */
  concurrency?: number;
  /** At most so many rows start in a minute. */
  rowsPerMinute?: number;
  /** The batch stops once so many rows in a row have failed alike. Default 5. */
  maxFailures?: number;
  /** Take each row up to its first write, and write nothing. */
  rehearse?: boolean;
  onRow?(progress: BatchProgress): void;
}
