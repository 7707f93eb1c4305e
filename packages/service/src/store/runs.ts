import { EventEmitter } from "node:events";
import { z } from "zod";
import type { Status } from "../vocabulary";
import type { Database } from "./database";
import { mayExpire, needsPerson, StoredRun } from "./record";

export interface RunFilter {
  status?: readonly Status[];
  workflow?: string;
  caller?: string;
  batch?: string;
  /** Only those that need a person. */
  inbox?: boolean;
  since?: string;
  until?: string;
  order?: "newest" | "oldest";
  /** The `next` of the page before. */
  after?: number;
  limit: number;
}

const Row = z.object({
  seq: z.int(),
  record: z.string().transform((text) => StoredRun.parse(JSON.parse(text))),
});
const Queued = z.object({
  id: z.string(),
  subjects: z.string().transform((text) => StoredRun.shape.subjects.parse(JSON.parse(text))),
});
export type Queued = z.infer<typeof Queued>;
const Count = z.object({ status: StoredRun.shape.status, count: z.int() });

/** How far down the queue to look for a run whose subject is free. */
const LOOKAHEAD = 1000;

/** The queue and the history. */
export class Runs {
  /** Emits each stored change of a run, under its id and under "any". */
  readonly changes = new EventEmitter<Record<string, [StoredRun]>>().setMaxListeners(0);

  constructor(
    private readonly db: Database,
    /** Called in the transaction that stores a new status. */
    private readonly onStatus: (run: StoredRun) => void,
  ) {}

  find(id: string): StoredRun | undefined {
    return this.db.all(Row, "SELECT seq, record FROM runs WHERE id = ?", id)[0]?.record;
  }

  get(id: string): StoredRun {
    const run = this.find(id);
    if (!run) throw new Error(`The run ${id} is gone.`);
    return run;
  }

  add(run: StoredRun): void {
    const { id, workflow, caller, status, createdAt } = run;
    const sql =
      "INSERT INTO runs (id, workflow, caller, status, created_at, in_inbox, record) VALUES (?, ?, ?, ?, ?, 0, ?)";
    this.db.run(sql, id, workflow, caller, status, createdAt, JSON.stringify(run));
    this.#tell(run);
  }

  /** Stores the changes as one. A function gets the run as the changes before it have left it. */
  update(
    id: string,
    ...changes: (Partial<StoredRun> | ((run: StoredRun) => Partial<StoredRun>))[]
  ): StoredRun {
    return this.db.transaction(() => {
      const before = this.get(id);
      const run = { ...before };
      for (const change of changes) Object.assign(run, typeof change === "function" ? change(run) : change);
      const expiresFrom = mayExpire(run) ? new Date().toISOString() : null;
      const sql = "UPDATE runs SET status = ?, in_inbox = ?, expires_from = ?, record = ? WHERE id = ?";
      this.db.run(sql, run.status, Number(needsPerson(run)), expiresFrom, JSON.stringify(run), id);
      if (run.status !== before.status) this.onStatus(run);
      this.#tell(run);
      return run;
    });
  }

  #tell(run: StoredRun): void {
    this.db.afterCommit(() => {
      for (const name of [run.id, "any"]) this.changes.emit(name, run);
    });
  }

  list(filter: RunFilter): { runs: StoredRun[]; next?: number } {
    const isOldest = filter.order === "oldest";
    const tests: [string, string | number | undefined][] = [
      ["status IN (SELECT value FROM json_each(?))", filter.status && JSON.stringify(filter.status)],
      ["workflow = ?", filter.workflow],
      ["caller = ?", filter.caller],
      ["id IN (SELECT run FROM batch_rows WHERE batch = ?)", filter.batch],
      ["in_inbox AND ?", filter.inbox ? 1 : undefined],
      ["created_at >= ?", filter.since],
      ["created_at < ?", filter.until],
      [isOldest ? "seq > ?" : "seq < ?", filter.after],
    ];
    const used = tests.flatMap(([sql, value]) => (value === undefined ? [] : [{ sql, value }]));
    const where = ["1", ...used.map((it) => it.sql)].join(" AND ");
    const sql = `SELECT seq, record FROM runs WHERE ${where} ORDER BY seq ${isOldest ? "" : "DESC"} LIMIT ?`;
    const rows = this.db.all(Row, sql, ...used.map((it) => it.value), filter.limit + 1);
    const page = rows.slice(0, filter.limit);
    return {
      runs: page.map((it) => it.record),
      next: rows.length > page.length ? page.at(-1)?.seq : undefined,
    };
  }

  /** The head of the queue, of the runs that are for one of these workflows, each on its instance. */
  queued(served: Readonly<Record<string, string>>): Queued[] {
    const sql = `SELECT id, record -> 'subjects' AS subjects FROM runs
      WHERE status = 'queued' AND (workflow, record ->> 'instance') IN (SELECT key, value FROM json_each(?)) ORDER BY seq LIMIT ?`;
    return this.db.all(Queued, sql, JSON.stringify(served), LOOKAHEAD);
  }

  count(status: Status): number {
    return (
      this.db.all(Count, "SELECT ?1 AS status, count(*) AS count FROM runs WHERE status = ?1", status)[0]
        ?.count ?? 0
    );
  }
}
