import { z } from "zod";
import { currentFormat } from "./format-1/migrate";
import { withHoldsInFull } from "./holds";
import { OVERRIDE_FORMAT, Override } from "./override";
import { PATCHES_FORMAT, Patches } from "./patch";
import { RECORDING_FORMAT, Recording } from "./recording";
import { WORKFLOW_FORMAT, Workflow } from "./workflow";

/** Data that is not what it should be. The message names the path of each bad field. */
export class FormatError extends Error {
  override name = "FormatError";
}

/** Enough to fix at one go; a file of the wrong kind would otherwise list hundreds. */
const MAX_PROBLEMS = 5;
/** Room for control flow at its own limit, and far short of the end of the stack. */
const MAX_DEPTH = 64;
/** Hours of work by hand. What repeats belongs in a loop or a batch. */
const MAX_STEPS = 5000;

/** Checks data against the workflow format, and migrates format 1. It throws a `FormatError` that names `source` and the place. */
export function parseWorkflow(data: unknown, source = "The workflow"): Workflow {
  const check = (it: unknown) => withHoldsInFull(parse(Workflow, WORKFLOW_FORMAT, it, source));
  if (!isFormat1(data)) return check(data);
  // Format 2 has every field of format 1. The second check puts what the migration added in its usual order.
  return check(currentFormat({ ...check({ ...data, format: WORKFLOW_FORMAT }), format: 1 }));
}

/** Checks data against the recording format. It throws a `FormatError` that names `source` and the place. */
export function parseRecording(data: unknown, source = "The recording"): Recording {
  // Format 1 only knows less of each request, and what is not known is never taken for harmless.
  const current = isFormat1(data) ? { ...data, format: RECORDING_FORMAT } : data;
  return parse(Recording, RECORDING_FORMAT, current, source);
}

export function parsePatches(data: unknown, source = "The list of patches"): Patches {
  return parse(Patches, PATCHES_FORMAT, data, source);
}

/** Checks data against the override format. It throws a `FormatError` that names `source` and the place. */
export function parseOverride(data: unknown, source = "The override"): Override {
  return parse(Override, OVERRIDE_FORMAT, data, source);
}

function isFormat1(data: unknown): data is { format: 1 } {
  return typeof data === "object" && data !== null && "format" in data && data.format === 1;
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

/** Before anything is checked, so that the refusal is quick. */
function countSteps(value: unknown, inList = false): number {
  if (typeof value !== "object" || value === null) return 0;
  const own = inList && "action" in value ? 1 : 0;
  return Object.values(value).reduce((sum: number, it) => sum + countSteps(it, Array.isArray(value)), own);
}

function parse<T>(schema: z.ZodType<T>, format: number, data: unknown, source: string): T {
  const version = z.object({ format: z.number() }).safeParse(data).data?.format;
  if (version !== undefined && version > format) {
    throw new FormatError(
      `${source} has format version ${version}, newer than version ${format}, which this Flow reads. Upgrade Flow.`,
    );
  }
  if (isTooDeep(data))
    throw new FormatError(`${source} is nested deeper than the limit of ${MAX_DEPTH} levels.`);
  const steps = countSteps(data);
  if (steps > MAX_STEPS)
    throw new FormatError(
      `${source} has ${steps} steps, and the limit is ${MAX_STEPS}. Split the task, or use a loop or a batch for what repeats.`,
    );
  // A file is parsed once, so compiling a parser for it costs more than it saves.
  const result = schema.safeParse(data, { jitless: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `${z.core.toDotPath([...issue.path, key])}: no such field belongs here`)
      : [`${z.core.toDotPath(issue.path) || "the top level"}: ${issue.message}`],
  );
  const more = problems.length > MAX_PROBLEMS ? [`and ${problems.length - MAX_PROBLEMS} more`] : [];
  throw new FormatError(
    [`${source} is not valid:`, ...problems.slice(0, MAX_PROBLEMS), ...more].join("\n  "),
  );
}
