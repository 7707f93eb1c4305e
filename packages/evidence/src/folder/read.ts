import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { FormatError, RunEvent, RunResult } from "@flow/ir";
import { FileError } from "@flow/ir/files";
import { EVENT_FORMAT, RESULT_FORMAT } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { z } from "zod";
import { FILES, RUN_FORMAT, RunHeader } from "./formats";

/** What a run folder holds. */
export interface RunRecord {
  header: RunHeader;
  events: RunEvent[];
  /** Absent until a run has finished. */
  result?: RunResult;
}

/** Some 500,000 events. */
const MAX_BYTES = 128 * 2 ** 20;

/** Reads a run folder, finished or not. It does not check the hashes, as `verifyRunFolder` does. */
export async function readRunFolder(dir: string): Promise<RunRecord> {
  const header = readHeader(dir);
  const events = readLines(join(dir, FILES.events), RunEvent, EVENT_FORMAT).items;
  const path = join(dir, FILES.result);
  if (!existsSync(path)) return { header, events };
  return { header, events, result: parseJson(readBytes(path).toString(), RunResult, RESULT_FORMAT, path) };
}

export function readHeader(dir: string): RunHeader {
  const path = join(dir, FILES.header);
  if (!existsSync(path)) throw new FileError(`No run folder at ${dir}: ${path} does not exist.`);
  return parseJson(readBytes(path).toString(), RunHeader, RUN_FORMAT, path);
}

/** The complete lines of a log. What follows the last line end was torn by a crash. */
export function readLines<T>(
  path: string,
  schema: z.ZodType<T>,
  format: number,
): { text: string; items: T[] } {
  const whole = existsSync(path) ? readBytes(path).toString() : "";
  const text = whole.slice(0, whole.lastIndexOf("\n") + 1);
  const lines = text.split("\n").slice(0, -1);
  return {
    text,
    items: lines.map((line, at) => parseJson(line, schema, format, `Line ${at + 1} of ${path}`)),
  };
}

export function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file.");
    if (stats.size > MAX_BYTES) throw new Error(`it is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB.`);
    return readFileSync(path);
  } catch (error) {
    throw new FileError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function parseJson<T>(text: string, schema: z.ZodType<T>, format: number, source: string): T {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new FormatError(`${source} is not JSON: ${messageOf(error)}`);
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const version = z.object({ format: z.number() }).safeParse(data).data?.format ?? format;
  if (version > format)
    throw new FormatError(
      `${source} has format version ${version}, newer than version ${format}, which this Flow reads. Upgrade Flow.`,
    );
  throw new FormatError(`${source} is not valid:\n${z.prettifyError(result.error)}`);
}
