import { rm } from "node:fs/promises";
import { z } from "zod";
import { uploadsOf } from "./intake";
import type { Executor } from "./running/executor";
import type { Database } from "./store/database";
import type { Runs } from "./store/runs";

const DAY_MS = 86_400_000;
const Id = z.object({ id: z.string() });

/** Deletes each run that has needed nobody for so many days, with its evidence and files. Gives their number. */
export async function deleteExpired(
  { db, runs, executor }: { db: Database; runs: Runs; executor: Executor },
  { data, days, now, signal }: { data: string; days: number; now: number; signal?: AbortSignal },
): Promise<number> {
  const before = new Date(Math.max(0, now - days * DAY_MS)).toISOString();
  let deleted = 0;
  for (; !signal?.aborted; deleted++) {
    const [{ id } = {}] = db.all(Id, "SELECT id FROM runs WHERE expires_from < ? LIMIT 1", before);
    if (id === undefined) break;
    // Nobody can resume it while its files go, and a kill leaves it to be deleted again.
    db.run("UPDATE runs SET record = json_set(record, '$.closed', json('true')) WHERE id = ?", id);
    for (const folder of [executor.folderOf(runs.get(id)), uploadsOf(data, id)])
      if (folder) await rm(folder, { recursive: true, force: true });
    db.transaction(() => {
      db.run("UPDATE keys SET fingerprint = NULL WHERE target = ?", id);
      db.run("DELETE FROM batch_rows WHERE run = ?", id);
      db.run("DELETE FROM runs WHERE id = ?", id);
    });
  }
  const empty = "SELECT id FROM batches WHERE NOT EXISTS (SELECT 1 FROM batch_rows WHERE batch = id)";
  db.transaction(() => {
    db.run(`UPDATE keys SET fingerprint = NULL WHERE target IN (${empty})`);
    db.run(`DELETE FROM batches WHERE id IN (${empty})`);
  });
  if (deleted > 0) db.compact();
  return deleted;
}
