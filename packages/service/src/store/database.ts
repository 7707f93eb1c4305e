import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "@flow/runner";
import Sqlite from "libsql";
import { z } from "zod";

const FORMAT = 1;

const TABLES = `
CREATE TABLE runs (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, workflow TEXT NOT NULL, caller TEXT NOT NULL,
  status TEXT NOT NULL, created_at TEXT NOT NULL, in_inbox INTEGER NOT NULL, expires_from TEXT, record TEXT NOT NULL);
CREATE INDEX runs_by_status ON runs (status, seq);
CREATE INDEX runs_in_inbox ON runs (seq) WHERE in_inbox;
CREATE INDEX runs_by_expiry ON runs (expires_from);
-- A key outlives what it names, so that a late repeat is still not run.
CREATE TABLE keys (key TEXT PRIMARY KEY, fingerprint TEXT, target TEXT NOT NULL);
CREATE INDEX keys_by_target ON keys (target);
CREATE TABLE batches (id TEXT PRIMARY KEY, workflow TEXT NOT NULL, caller TEXT NOT NULL, created_at TEXT NOT NULL);
CREATE TABLE batch_rows (batch TEXT NOT NULL, number INTEGER NOT NULL, run TEXT NOT NULL, PRIMARY KEY (batch, number));
CREATE INDEX batch_rows_by_run ON batch_rows (run);
CREATE TABLE schedules (name TEXT PRIMARY KEY, timing TEXT NOT NULL, seen_to INTEGER NOT NULL, last_run TEXT);
CREATE TABLE deliveries (id TEXT PRIMARY KEY, webhook TEXT NOT NULL, body TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL);
CREATE INDEX deliveries_by_due ON deliveries (webhook, due);
PRAGMA user_version = ${FORMAT};`;

type Value = string | number | null;

/** The service's one file. What a call has returned from survives a power cut. */
export class Database {
  readonly #db: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<[Value[]]>>();
  /** What waits for the open transaction's commit. */
  #committed?: (() => void)[];

  constructor(dir: string) {
    const path = join(dir, "flow.db");
    try {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      closeSync(openSync(path, "a", 0o600));
      this.#db = new Sqlite(path);
      // The lock ends with the process, however that ends.
      this.#db.exec(`PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; BEGIN EXCLUSIVE; COMMIT;`);
    } catch (error) {
      const isHeld = /locked/.test(messageOf(error));
      throw new RunError(
        isHeld ? `Another service is using ${dir}.` : `Cannot use ${path}: ${messageOf(error)}`,
      );
    }
    const [{ user_version: format = 0 } = {}] = this.all(
      z.object({ user_version: z.int() }),
      "PRAGMA user_version",
    );
    if (format > FORMAT)
      throw new RunError(`${path} has format version ${format}, newer than this Flow reads. Upgrade Flow.`);
    if (format === 0) this.transaction(() => this.#db.exec(TABLES));
  }

  #prepared(sql: string) {
    const statement = this.#statements.get(sql) ?? this.#db.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(values);
  }

  all<Row>(row: z.ZodType<Row>, sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql)
      .all(values)
      .map((it) => row.parse(it));
  }

  /** All of the work is stored, or none. Inside another transaction, it is a part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#committed) return work();
    const committed: (() => void)[] = [];
    this.#committed = committed;
    let result: Result;
    try {
      result = this.#db.transaction(work)();
    } finally {
      this.#committed = undefined;
    }
    for (const then of committed) then();
    return result;
  }

  afterCommit(then: () => void): void {
    if (this.#committed) this.#committed.push(then);
    else then();
  }

  /** Leaves nothing of what was deleted in the log beside the file. */
  compact(): void {
    this.#db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    // The connection lives for as long as a statement does, so the lock is given up first.
    this.#db.exec(
      "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM schedules;",
    );
    this.#statements.clear();
    this.#db.close();
  }
}
