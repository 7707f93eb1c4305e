import { hash, randomUUID } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@flow/ir/internal/text";
import { breaker, identifyRows, likenessesOf, originalByKey } from "@flow/runner/internal/batch";
import { readSheet, type SheetOptions } from "@flow/runner/sheet";
import { z } from "zod";
import type { Actions } from "./actions";
import type { Intake, Order } from "./intake";
import type { Offer, Offers } from "./offers";
import { Refusal } from "./refusal";
import type { Database } from "./store/database";
import type { Key, Keys } from "./store/keys";
import { StoredRun } from "./store/record";
import type { Runs } from "./store/runs";
import { hasEnded } from "./vocabulary";

export const BatchView = z.object({
  id: z.string(),
  workflow: z.string(),
  caller: z.string(),
  createdAt: z.iso.datetime(),
  status: z.enum(["running", "ended"]),
  counts: z.record(z.string(), z.int()),
  /** `number` is the row's in the sheet. */
  rows: z.array(z.object({ number: z.int(), id: z.string(), status: StoredRun.shape.status })),
});
export type BatchView = z.infer<typeof BatchView>;

export interface Posted {
  bytes: Uint8Array;
  extension: string;
  options: SheetOptions;
}

/** A sheet's problems name the command's flags, of which some have a value. Here each is a part of the query. */
const withQueries = (message: string) =>
  message.replace(
    /(?<= )--([a-z][a-z-]+)( (?=\S+=|skip|run|point|comma|dmy|mdy|windows-))?/g,
    (_, flag: string, valued) =>
      `?${flag.replace(/-(.)/g, (_, next) => next.toUpperCase())}${valued ? "=" : ""}`,
  );

/**
 * Refuses a new row that may be an earlier one with its key spelt anew, as 2026-07-08 becomes 7/8/26. Gives what to
 * keep of the new rows, to know them by later.
 */
function newLikenesses(
  keys: Keys,
  rows: ReturnType<typeof identifyRows>,
  keyOf: (id: string) => Key,
): Set<string> {
  const has = (id: string) => keys.has(keyOf(id));
  const likenesses = (row: (typeof rows)[number]) => likenessesOf(row.gist(), row.hashes, "many sheets");
  // A row that still stands in the sheet has not become another.
  const standing = new Set(rows.flatMap((row) => (has(row.id) ? [row.id, ...likenesses(row)] : [])));
  const fresh = rows.filter(({ id }) => !standing.has(id));
  for (const row of fresh) {
    const found = originalByKey(
      row,
      "many sheets",
      (name) => (has(name) && !standing.has(name)) || undefined,
    );
    if (found)
      throw new Refusal(
        422,
        found.by === "zeros"
          ? `The key of row ${row.number} differs from an earlier row's only in its leading zeros.`
          : `Row ${row.number} has the values of an earlier row, and its key may be that row's in another spelling. Spell it as before. If it is new work, post it as a run.`,
      );
  }
  return new Set(fresh.flatMap(likenesses).filter((it) => !has(it)));
}

/** A batch is a sheet's rows, each a run of its own. */
export class Batches {
  readonly #breakers = new Map<string, ReturnType<typeof breaker>>();

  constructor(
    private readonly parts: { db: Database; runs: Runs; intake: Intake; actions: Actions; offers: Offers },
    private readonly scratch: string,
  ) {}

  async accept(offer: Offer, caller: string, posted: Posted, given?: string): Promise<BatchView> {
    const { db, runs, intake } = this.parts;
    const fingerprint = `${offer.name} ${hash("sha256", posted.bytes)} ${JSON.stringify(posted.options)}`;
    const key = given === undefined ? undefined : ["batch", caller, given];
    const { rows, keyName } = await this.#read(offer, posted);
    return db.transaction(() => {
      const first = key && intake.keys.first(key, fingerprint);
      if (first) return this.get(first);
      const batch = randomUUID();
      // The column's header is no part of it, since a renamed column must not run its rows again.
      const keyOf = (id: string) => ["row", caller, offer.name, id];
      const keyed = keyName === undefined ? [] : rows;
      const likenesses = newLikenesses(intake.keys, keyed, keyOf);
      const orders = rows.map(({ number, params, id, hashes }): Order => {
        // The hashes stay when a spreadsheet saves 85.00 as 85.
        const call = { ...offer.read(params), fingerprint: hashes.join() };
        const row = { offer, caller, batch, call, keyName: `The key of row ${number}` };
        return keyName === undefined ? row : { ...row, key: keyOf(id) };
      });
      for (const likeness of likenesses) intake.keys.keep(keyOf(likeness), "", batch);
      db.run("INSERT INTO batches VALUES (?, ?, ?, ?)", batch, offer.name, caller, new Date().toISOString());
      for (const [at, { run }] of intake.accept(orders).entries()) {
        db.run("INSERT INTO batch_rows VALUES (?, ?, ?)", batch, rows[at]?.number ?? 0, run.id);
        // An earlier batch stopped before it got to this row.
        if (run.status === "halted" && run.attempts === 0 && !run.closed)
          runs.update(run.id, { status: "queued", batch, result: undefined, endedAt: undefined });
      }
      if (key) intake.keys.keep(key, fingerprint, batch);
      return this.get(batch);
    });
  }

  async #read({ workflow, name }: Offer, { bytes, extension, options }: Posted) {
    if (Object.values(workflow.params).some(({ type }) => type === "file"))
      throw new Refusal(422, `${name} takes a file, which a sheet cannot carry. Post each run by itself.`);
    const dir = await mkdtemp(join(this.scratch, "sheet-"));
    const path = join(dir, `sheet.${extension}`);
    try {
      await writeFile(path, bytes);
      const { rows, keyName } = await readSheet(path, workflow, options);
      return { rows: identifyRows(workflow, rows, name), keyName };
    } catch (error) {
      if (!(error instanceof Error && /^(Sheet|Run)Error$/.test(error.name))) throw error;
      throw new Refusal(422, withQueries(messageOf(error).replaceAll(path, "the sheet")));
    } finally {
      await rm(dir, { recursive: true });
    }
  }

  find(id: string): BatchView | undefined {
    const { db } = this.parts;
    const Head = BatchView.pick({ id: true, workflow: true, caller: true, createdAt: true });
    const [head] = db.all(
      Head,
      "SELECT id, workflow, caller, created_at AS createdAt FROM batches WHERE id = ?",
      id,
    );
    const sql =
      "SELECT number, id, status FROM batch_rows JOIN runs ON id = run WHERE batch = ? ORDER BY number";
    const rows = db.all(BatchView.shape.rows.element, sql, id);
    const counts: BatchView["counts"] = {};
    for (const { status } of rows) counts[status] = (counts[status] ?? 0) + 1;
    return (
      head && { ...head, status: rows.every((it) => hasEnded(it.status)) ? "ended" : "running", counts, rows }
    );
  }

  get(id: string): BatchView {
    const batch = this.find(id);
    if (!batch) throw new Refusal(404, "There is no such batch.");
    return batch;
  }

  /** With `unbegun`, only the rows that have not begun. */
  cancel(id: string, by: string, unbegun = false): BatchView {
    const { db, runs, actions } = this.parts;
    db.transaction(() => {
      for (const row of this.get(id).rows.filter((it) => !hasEnded(it.status))) {
        const run = runs.get(row.id);
        if (!unbegun || (run.attempts === 0 && !run.begunAt)) actions.cancel(run, by);
      }
    });
    return this.get(id);
  }

  /** Stops a batch whose rows keep failing alike, as `flow batch` does. */
  watch({ batch, workflow, result, attempts }: StoredRun): void {
    const offer = this.parts.offers.get(workflow);
    if (
      !batch ||
      !offer ||
      !result ||
      attempts === 0 ||
      ("stop" in result && result.stop.reason === "cancelled")
    )
      return;
    const watch = this.#breakers.get(batch) ?? breaker(offer.workflow);
    const reason = watch(result, { rehearsal: false });
    if (reason || !("stop" in result)) this.#breakers.delete(batch);
    else this.#breakers.set(batch, watch);
    if (reason) this.cancel(batch, `its batch (${reason.replace(/\.$/, "")})`, true);
  }
}
