import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readRunFolder } from "@flow/evidence";
import type { Workflow } from "@flow/ir";
import { readJsonFile, replaceFile } from "@flow/ir/internal/files";
import { mayRunAgain, needsReview } from "@flow/replayer/write";
import { z } from "zod";
import { RunError } from "../errors";
import { instanceName } from "../instance";
import { isFinished } from "../proceed";
import { readState } from "../state";
import { writesIn } from "../writes";
import { Ledger } from "./ledger";
import type { BatchOptions } from "./options";
import { Ending, endingOf } from "./results";
import type { KnownRow } from "./rows";

const BATCH_FORMAT = 2;

const Header = z.strictObject({
  format: z.literal([1, BATCH_FORMAT]),
  workflow: z.string(),
  params: z.array(z.string()),
  /** The column that names a row. */
  key: z.string().optional(),
  /** Where its rows run. Format 1 has instead the `url` that it was given, if any. */
  instance: z.string().optional(),
  url: z.string().optional(),
  salt: z.string(),
});
type Header = z.infer<typeof Header>;

const Line = z.union([
  z.strictObject({
    name: z.string(),
    number: z.int(),
    hashes: z.array(z.string()),
    gist: z.string().optional(),
  }),
  z.strictObject({ name: z.string(), wrote: z.boolean(), ending: Ending }),
]);

/** What earlier runs of the batch know of a row, with the values that it had then. */
export interface Past extends Pick<KnownRow, "name" | "id" | "number" | "hashes"> {
  gist?: string;
  ending?: Ending;
  /** It has nothing left to do. */
  finished?: boolean;
  /** A write of it landed, or may have. */
  wrote?: boolean;
  inDoubt?: boolean;
  /** The address that its unfinished run was given. */
  url?: string;
}

export const rowFolder = (name: string) => `rows/${name}`;

/** A batch's folder. Opening it changes nothing. */
export async function openBatchFolder(
  dir: string,
  workflow: Workflow,
  given: Pick<BatchOptions, "keyName" | "url" | "movedOrigins">,
) {
  const path = join(dir, "batch.json");
  const now = {
    format: BATCH_FORMAT,
    workflow: workflow.name,
    params: Object.keys(workflow.params).sort(),
    key: given.keyName,
    instance: instanceName(workflow, given),
  } as const;
  const earlier = existsSync(path) ? await readHeader(path, now) : await requireUnused(dir);
  const salt = earlier?.salt ?? randomBytes(16).toString("hex");
  const ledger = new Ledger(join(dir, "rows.jsonl"), Line);
  const history = await historyIn(dir, await ledger.read());
  const began = earlier && (earlier.instance ?? instanceName(workflow, { ...given, url: earlier.url }));
  if (began && began !== now.instance && [...history.values()].some((past) => past.finished || past.wrote))
    throw new RunError(
      `${dir} is the folder of another instance: its rows ran on ${began}, and these would run on ${now.instance}. ` +
        "Name a new folder with --out, or give the earlier --url.",
    );

  return {
    salt,
    history,

    /** Before any of them runs. */
    async enrol(rows: readonly KnownRow[]): Promise<void> {
      if (earlier?.instance !== now.instance) {
        await replaceFile(path, `${JSON.stringify({ ...now, salt }, null, 2)}\n`, { durable: true });
      }
      await ledger.append(
        rows.map(({ name, number, hashes, gist }) => ({ name, number, hashes, gist: gist() })),
      );
    },

    keep: (name: string, ending: Ending, wrote: boolean) => ledger.append([{ name, wrote, ending }]),
  };
}
export type BatchFolder = Awaited<ReturnType<typeof openBatchFolder>>;

async function historyIn(dir: string, lines: readonly z.infer<typeof Line>[]): Promise<Map<string, Past>> {
  const history = new Map<string, Past>();
  for (const line of lines) {
    const [id = ""] = line.name.split("-");
    const past = { id, number: 0, hashes: [], ...history.get(line.name), ...line };
    const finished = past.ending && ["verified", "completed", "outcome"].includes(past.ending.status);
    history.set(line.name, { ...past, finished });
  }
  // A row's own folder knows more when the batch was killed, or when the row was resumed or resolved alone.
  for (const past of history.values())
    if (!past.finished) Object.assign(past, await pastIn(join(dir, rowFolder(past.name))));
  return history;
}

export async function pastIn(folder: string): Promise<Partial<Past>> {
  const state = await readState(folder);
  if (state) {
    const writes = writesIn(state);
    return { inDoubt: writes.some(needsReview), wrote: !mayRunAgain(writes), url: state.url };
  }
  const result = existsSync(join(folder, "result.json")) ? (await readRunFolder(folder)).result : undefined;
  if (!result || !isFinished(result)) return {};
  const wrote = !mayRunAgain(result.writes);
  return { finished: true, inDoubt: false, wrote, ending: endingOf(result) };
}

async function readHeader(path: string, now: Omit<Header, "salt">): Promise<Header> {
  const data = await readJsonFile(path, "batch");
  const format = z.object({ format: z.number() }).safeParse(data).data?.format ?? BATCH_FORMAT;
  if (format > BATCH_FORMAT)
    throw new RunError(`${path} has format version ${format}, newer than this Flow reads. Upgrade Flow.`);
  const { data: header, error } = Header.safeParse(data);
  if (error) throw new RunError(`${path} is not valid:\n${z.prettifyError(error)}`);
  if (header.workflow !== now.workflow || header.params.join() !== now.params.join()) {
    const began = `${header.workflow} (${header.params.join(", ")})`;
    const edited = " If an edit has changed the parameters, undo it until this batch is finished.";
    throw new RunError(
      `This folder holds a batch of ${began}. Name a new folder for another workflow.${header.workflow === now.workflow ? edited : ""}`,
    );
  }
  if (header.key !== now.key) {
    const began = header.key === undefined ? "without --key" : `with --key ${header.key}`;
    throw new RunError(
      `This batch began ${began}, and must go on so, or it would not know its finished rows.`,
    );
  }
  return header;
}

async function requireUnused(dir: string): Promise<undefined> {
  const names = existsSync(dir) ? await readdir(dir).catch(() => [dir]) : [];
  if (names.every((name) => name === "run.lock" || name === "batch.json.partial")) return undefined;
  throw new RunError(`${dir} already holds files, and is no batch's folder. Name a new or empty one.`);
}
