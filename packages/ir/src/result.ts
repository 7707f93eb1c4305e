import { z } from "zod";
import { EffectVerdict } from "./effects";
import { OutputRecord, OutputValue } from "./output";
import { Patch } from "./patch";

/** The format version of the results that this release writes. */
export const RESULT_FORMAT = 2;

/** The loops and subflows around a step, such as "each-mrn[2]". With the step's id, it names one turn of a run. */
const within = z.string().optional();

/** A value with what it is called. The redactor goes by these, and then finds the value in any sentence. */
export const Labelled = z.strictObject({ label: z.string(), value: z.string() });
export type Labelled = z.infer<typeof Labelled>;

export const StepReport = z.strictObject({
  id: z.string(),
  within,
  description: z.string(),
  /** The values that the description names. */
  values: z.array(Labelled).optional(),
  /** A step with nothing to check, or with checks that this surface cannot observe, is "unchecked". */
  checks: z.enum(["passed", "unchecked", "failed", "skipped"]),
  /** The kinds of evidence that found the target, and those that no longer agree. */
  found: z.strictObject({ by: z.array(z.string()), changed: z.array(z.string()) }).optional(),
  durationMs: z.number(),
});
/** How one step went. */
export interface StepReport extends z.infer<typeof StepReport> {}

/** A write that is about to be sent, as it is put to whoever approves it. */
export const WriteIntent = z.strictObject({
  step: z.string(),
  within,
  description: z.string(),
  /** The live keys of the records picked so far. */
  subject: z.array(Labelled),
  /** What was entered since the last write. Secrets are masked. */
  entries: z.array(Labelled),
});
export type WriteIntent = z.infer<typeof WriteIntent>;

export const WriteReport = z.strictObject({
  step: z.string(),
  within,
  /** "unverified" was checked by no oracle. "refused" provably did not land: the application, or `by`, showed that. */
  state: z.enum(["verified", "unverified", "refused", "wrong", "unknown"]),
  /** What decided the state. Reopening the record, and a person's finding, are weaker evidence than an oracle. */
  by: z.enum(["oracle", "read-back", "person"]).optional(),
  effect: EffectVerdict.optional(),
  /** The requests, where they left with no approval and no journal, and the demonstration had sent none like them. */
  unplanned: z.string().optional(),
});
/** What became of one write. */
export interface WriteReport extends z.infer<typeof WriteReport> {}

/** Whether the write may have changed something. Only a refused one is known not to have. */
export const mayHaveLanded = (write: WriteReport) => write.state !== "refused";

/** The kinds of stop, for a program to tell apart. */
export const StopReason = z.enum([
  "unreachable",
  "not-found",
  "ambiguous",
  "blocked",
  "wrong-page",
  "wrong-subject",
  "wrong-input",
  "required-field",
  "unexpected-dialog",
  "unexpected-request",
  "check-failed",
  "unreadable-output",
  "partial-table",
  "no-branch",
  "over-limit",
  "recovery-failed",
  "not-allowed",
  "not-approved",
  "oracle-failed",
  "journal-failed",
  "write-refused",
  "write-wrong",
  "write-unknown",
  "awaiting-resume",
  "cancelled",
  "surface-failed",
]);
export type StopReason = z.infer<typeof StopReason>;

export const Stop = z.strictObject({
  reason: StopReason,
  /** Absent when the run stopped at its checkpoint. `number` counts from 1. */
  step: z.strictObject({ id: z.string(), number: z.int(), of: z.int(), description: z.string() }).optional(),
  expected: z.string(),
  seen: z.string(),
  /** The values that `expected` and `seen` name. */
  values: z.array(Labelled).optional(),
  advice: z.string(),
});
/** Why a run stopped: what it expected, what it saw, and what to do. */
export interface Stop extends z.infer<typeof Stop> {}

const common = {
  /** Version 2 only adds to version 1. */
  format: z.literal([1, RESULT_FORMAT]),
  /** The ending in plain words. */
  message: z.string(),
  /** The run's folder, in what the command prints. */
  folder: z.string().optional(),
  /** A table and a loop each give records. In format 1, a loop gave a list of values for each output. */
  outputs: z.record(z.string(), z.union([OutputValue, z.array(z.union([OutputValue, OutputRecord]))])),
  /** Each table that was read. One that is not provably whole has halted the run. */
  tables: z.array(z.strictObject({ name: z.string(), within, rows: z.int(), whole: z.boolean() })).optional(),
  steps: z.array(StepReport),
  writes: z.array(WriteReport),
  checkpoint: z.enum(["passed", "unchecked", "failed", "not-reached"]),
  patches: z.array(Patch),
  downloads: z.array(z.strictObject({ step: z.string(), name: z.string(), path: z.string().optional() })),
  durationMs: z.number(),
};

export const RunResult = z.discriminatedUnion("status", [
  z.strictObject({ status: z.enum(["verified", "completed"]), ...common }),
  z.strictObject({ status: z.enum(["halted", "needs-review"]), stop: Stop, ...common }),
  z.strictObject({ status: z.literal("outcome"), code: z.string(), ...common }),
]);

interface AnyResult extends z.infer<z.ZodObject<typeof common, z.core.$strict>> {
  /** Each step that was begun, in order. */
  steps: StepReport[];
  /** Each write that was sent, and what became of it. */
  writes: WriteReport[];
  /** Proposed changes to the workflow, where a control was found by weaker evidence. */
  patches: Patch[];
}

/** The task is done. */
export interface FinishedResult extends AnyResult {
  /** "verified" when an oracle confirmed every write, and "completed" on the screen's word. */
  status: "verified" | "completed";
}

/** The run stopped short. */
export interface StoppedResult extends AnyResult {
  /** "halted" with no write in doubt, and "needs-review" when one is wrong or its fate is unknown. */
  status: "halted" | "needs-review";
  stop: Stop;
}

/** The application gave a business answer, such as "no such member", or the input was invalid. */
export interface OutcomeResult extends AnyResult {
  status: "outcome";
  /** One of the workflow's outcomes, or "invalid_input". */
  code: string;
}

/** How a run ended. Switch on `status`. */
export type RunResult = FinishedResult | StoppedResult | OutcomeResult;

/** The result of a run that ended before its first step. */
export function earlyResult(
  ending: { message: string } & ({ status: "outcome"; code: string } | { status: "halted"; stop: Stop }),
): RunResult {
  const nothing = { outputs: {}, steps: [], writes: [], patches: [], downloads: [], durationMs: 0 };
  return { format: RESULT_FORMAT, ...ending, checkpoint: "not-reached", ...nothing };
}

/** Names one turn of a run: a step, in one pass of the loops and calls around it. */
export function turnOf({ step, within }: { step: string; within?: string }): string {
  return within ? `${within}/${step}` : step;
}
