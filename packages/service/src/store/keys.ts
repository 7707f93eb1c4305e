import { hash } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../refusal";
import type { Database } from "./database";

const Row = z.object({ fingerprint: z.string().nullable(), target: z.string() });

/** What says whose a key is, then the key itself. */
export type Key = readonly string[];

const nameOf = (key: Key) => hash("sha256", JSON.stringify(key));

/** Idempotency keys, each with the run or the batch that it first gave. */
export class Keys {
  constructor(private readonly db: Database) {}

  #row(key: Key) {
    return this.db.all(Row, "SELECT fingerprint, target FROM keys WHERE key = ?", nameOf(key))[0];
  }

  has(key: Key): boolean {
    return this.#row(key) !== undefined;
  }

  /** What the key first gave. It refuses a key that was used for something else. */
  first(key: Key, fingerprint: string, what = "That Idempotency-Key"): string | undefined {
    const row = this.#row(key);
    if (row?.fingerprint === null)
      throw new Refusal(
        410,
        `${what} was used for ${row.target}, which has passed the retention period. It is not run again.`,
      );
    if (row && row.fingerprint !== fingerprint)
      throw new Refusal(422, `${what} was already used with other parameters, for ${row.target}.`);
    return row?.target;
  }

  keep(key: Key, fingerprint: string, target: string): void {
    this.db.run("INSERT INTO keys VALUES (?, ?, ?)", nameOf(key), fingerprint, target);
  }
}
