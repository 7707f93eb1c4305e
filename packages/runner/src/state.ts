import { appendFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { RunResult, WriteIntent, WriteReport } from "@flow/ir";
import { AddedValue } from "@flow/ir/internal";
import { replaceFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { z } from "zod";
import { RunError } from "./errors";
import { Kept } from "./kept";

export const STATE_FORMAT = 2;

const Texts = z.record(z.string(), z.string());
const Value = z.union([z.string(), z.number()]);

const progress = {
  keys: Texts,
  outputs: RunResult.options[0].shape.outputs,
  choices: z.record(z.string(), z.union([z.number(), z.array(z.string()).readonly()])),
};

/** What resuming needs, unredacted. It holds no secret. */
export const RunState = z.strictObject({
  /** Version 2 adds `kept`, `unplanned`, `unconfirmed` and `pending.added`. */
  format: z.literal([1, STATE_FORMAT]),
  /** The SHA-256 of the workflow. */
  workflow: z.string(),
  params: z.record(z.string(), z.union([Value, z.array(Value).readonly()])),
  url: z.string().optional(),
  /** The date on which the run began, from which every attempt computes the same values. */
  today: z.iso.date().optional(),
  /** The name of the oracle that judged the run. */
  oracle: z.string().optional(),
  /** Absent from a run that only its own caller may resume. */
  kept: Kept.optional(),
  /** The caller's own. */
  notes: z.json().optional(),
  /** The key of the baseline's hashes. It goes when this file does. */
  hashKey: z.string(),
  /** As they were when the last write that landed was sent. */
  ...progress,
  written: z.array(
    z.strictObject({ report: WriteReport, subject: WriteIntent.shape.subject, url: z.string().optional() }),
  ),
  /** A write that may have been sent, and is not known to have landed as intended. */
  pending: z
    .strictObject({
      intent: WriteIntent,
      /** With the values of the loops around it. */
      params: Texts,
      progress: z.strictObject(progress),
      /** Read only when it is needed, by the verifier that wrote it. */
      baseline: z.unknown().optional(),
      added: z.array(AddedValue).readonly().optional(),
    })
    .optional(),
  /** What left with no approval and no journal. */
  unplanned: z.array(WriteReport).optional(),
  /** A check failed after the last write that landed. */
  unconfirmed: z.boolean().optional(),
  /** Why no resume is safe. */
  blocked: z.string().optional(),
  /** When the last attempt ended, if it ended by itself. Nothing was sent after that. */
  endedAt: z.iso.datetime().optional(),
});
export type RunState = z.infer<typeof RunState>;

/** Version 1 did not say why an attempt halted, so any halt after a write that no person settled leaves it unconfirmed. */
export function upgraded(state: RunState): RunState {
  if (state.format === STATE_FORMAT) return state;
  const last = state.written.at(-1)?.report;
  const unconfirmed =
    last !== undefined && last.by !== "person" && state.endedAt !== undefined && !state.pending;
  return { ...state, format: STATE_FORMAT, unconfirmed };
}

const pathIn = (dir: string) => join(dir, "state.json");

/** Undefined once the run is finished. */
export async function readState(dir: string): Promise<RunState | undefined> {
  const path = pathIn(dir);
  try {
    const data = JSON.parse(await readFile(path, "utf8"));
    if (data?.format > STATE_FORMAT)
      throw new Error(`it has format version ${data.format}, newer than this Flow reads. Upgrade Flow`);
    const { data: state, error } = RunState.safeParse(data);
    if (error) throw new Error(z.prettifyError(error));
    return state;
  } catch (error) {
    if (error instanceof Error && "code" in error && /^ENO(ENT|TDIR)$/.test(String(error.code)))
      return undefined;
    throw new RunError(`Cannot read ${path}, so what the run has written is not known: ${messageOf(error)}`);
  }
}

/** Once this resolves, the new state survives a power cut. Until then the old one does. */
export const writeState = (dir: string, state: RunState) =>
  replaceFile(pathIn(dir), JSON.stringify(state), { durable: true });

/** A new file is its owner's alone. */
export const appendSynced = (path: string, text: string) =>
  appendFile(path, text, { mode: 0o600, flush: true });

export async function deleteState(dir: string): Promise<void> {
  await Promise.all([pathIn(dir), `${pathIn(dir)}.partial`].map((path) => rm(path, { force: true })));
}
