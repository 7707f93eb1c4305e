import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_MAX_QUEUED } from "./limits";
import type { Offer } from "./offers";
import type { ServiceOptions } from "./options";
import type { Call } from "./params";
import { Refusal } from "./refusal";
import type { Database } from "./store/database";
import { type Key, Keys } from "./store/keys";
import type { StoredRun } from "./store/record";
import type { Runs } from "./store/runs";

export interface Order {
  offer: Offer;
  caller: string;
  call: Call;
  key?: Key;
  /** What to call the key in a refusal. */
  keyName?: string;
  batch?: string;
}

export const uploadsOf = (data: string, id: string) => join(data, "uploads", id);

/** Puts runs on the queue, each at most once for its key. */
export class Intake {
  readonly keys: Keys;
  /** Once set, only repeats are answered. */
  draining = false;

  constructor(
    private readonly db: Database,
    private readonly runs: Runs,
    private readonly options: Pick<ServiceOptions, "data" | "maxQueued">,
  ) {
    this.keys = new Keys(db);
  }

  isFull(): boolean {
    return this.runs.count("queued") >= (this.options.maxQueued ?? DEFAULT_MAX_QUEUED);
  }

  /** The runs are on disk when this returns: all of them, or none. */
  accept(orders: readonly Order[]): { run: StoredRun; repeated: boolean }[] {
    const made: string[] = [];
    try {
      return this.db.transaction(() => {
        const accepted = orders.map((order) => this.#acceptOne(order, made));
        const { maxQueued = DEFAULT_MAX_QUEUED } = this.options;
        if (made.length > 0 && this.runs.count("queued") > maxQueued)
          throw new Refusal(
            429,
            `The queue takes ${maxQueued} runs, and has no room for ${made.length} more.`,
          );
        return accepted;
      });
    } catch (error) {
      for (const id of made) rmSync(uploadsOf(this.options.data, id), { recursive: true, force: true });
      throw error;
    }
  }

  #acceptOne({ offer, caller, call, key, keyName, batch }: Order, made: string[]) {
    const fingerprint = `${offer.name} ${call.fingerprint}`;
    const first = key && this.keys.first(key, fingerprint, keyName);
    if (first) {
      const run = this.runs.get(first);
      if (run.instance === offer.instance) return { run, repeated: true };
      throw new Refusal(
        422,
        `${keyName ?? "That Idempotency-Key"} was already used on another instance, ${run.instance}.`,
      );
    }
    if (this.draining) throw new Refusal(503, "The service is stopping, and takes no new run.");

    const id = randomUUID();
    made.push(id);
    const { params, files } = call.placed(uploadsOf(this.options.data, id));
    for (const [path, bytes] of files) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, bytes, { mode: 0o600, flush: true });
    }
    const run: StoredRun = {
      ...{ id, workflow: offer.name, instance: offer.instance, caller, batch, params },
      ...{ subjects: offer.subjectsOf(params), status: "queued", createdAt: new Date().toISOString() },
      ...{ record: offer.subjectNames.flatMap((name) => params[name] ?? []), attempts: 0, history: [] },
    };
    this.runs.add(run);
    if (key) this.keys.keep(key, fingerprint, id);
    return { run, repeated: false };
  }
}
