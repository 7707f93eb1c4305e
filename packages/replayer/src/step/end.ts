import type { Capture, OutputValue, RunResult, StepReport } from "@flow/ir";
import type { OutputRecord } from "@flow/ir/internal";
import type { Known } from "../context";
import type { Ending, Halt } from "../halt";

/** What came of a step. The run folds it into its state. */
export interface StepEnd
  extends Pick<StepReport, "checks" | "found">,
    Partial<Pick<RunResult, "writes" | "patches" | "downloads">> {
  stop?: Halt;
  outcome?: Ending["outcome"];
  /** What the run knows now, if that has changed. */
  known?: Known;
  output?: { name: string; value: OutputValue };
  table?: { name: string; records: OutputRecord[]; whole: boolean };
  /** Its input reached a control, so it is never simply performed again. */
  acted?: boolean;
  /** The alerts that its action raised unexpectedly. */
  alerts?: readonly string[];
  /** The step is done though the screen does not show it, so the screen has no more to say of it. */
  screenBehind?: boolean;
  /** The screen after its write, if that has been taken already. */
  picture?: Capture;
}

export const stopped = (stop: Halt): StepEnd => ({ checks: "unchecked", stop });
export const failed = (stop: Halt): StepEnd => ({ checks: "failed", stop });
export const ended = (ending: Ending): StepEnd => ({ checks: "unchecked", ...ending });
export const isEnd = (value: object): value is StepEnd => "checks" in value;
