import { join } from "node:path";
import { takeBaseline } from "@flow/effect-verifier";
import { type Claim, ClaimDetails, claimOf, claimsCollide } from "@flow/effect-verifier/internal";
import { type Contract, stepsOf, type Workflow } from "@flow/ir";
import { mayHaveLanded } from "@flow/ir/internal";
import { needsReview } from "@flow/replayer/write";
import { z } from "zod";
import type { RunOptions } from "../options";
import { Ledger } from "./ledger";

const Line = z.union([
  z.strictObject({ row: z.string(), step: z.string(), began: z.int(), made: z.int(), claim: ClaimDetails }),
  z.strictObject({ row: z.string(), closed: z.int(), landed: z.boolean() }),
]);
type Line = z.infer<typeof Line>;

/** Times are ticks of one counter. */
interface Entry {
  step: string;
  claim: Claim;
  began: number;
  made: number;
  closed?: number;
  /** Its row is running. Without this, an open entry is a write in doubt. */
  flying?: boolean;
}

/** The writes of runs that share a store, such as a batch's rows, so that each one's verdict can leave the others' changes out. */
export class Claims {
  readonly #ledger: Ledger<Line>;
  readonly #steps: Map<Contract | undefined, string>;
  readonly #entries = new Set<Entry>();
  /** By row, its write that has not been settled. */
  readonly #open = new Map<string, Entry>();
  /** When each baseline that is being read began. */
  readonly #reading = new Set<number>();
  #waiting: (() => void)[] = [];
  /** These reach the disk with the next claim. Losing one only keeps a write in view for longer. */
  #unsaved: Line[] = [];
  #tick = 0;

  /** The workflows of a service go by their names there. That of a batch needs none. */
  constructor(dir: string, workflows: Readonly<Record<string, Workflow>>) {
    this.#ledger = new Ledger(join(dir, "writes.jsonl"), Line);
    this.#steps = new Map(
      Object.entries(workflows).flatMap(([name, workflow]) =>
        stepsOf(workflow).map((step) => [step.contract, name ? `${name}/${step.id}` : step.id] as const),
      ),
    );
  }

  /** Takes up what an earlier run of the batch left. */
  async restore(inDoubt: ReadonlySet<string>): Promise<void> {
    const contracts = new Map([...this.#steps].map(([contract, step]) => [step, contract]));
    for (const line of await this.#ledger.read()) {
      this.#tick = Math.max(this.#tick, "closed" in line ? line.closed : line.made);
      const contract = "step" in line && contracts.get(line.step);
      if ("closed" in line) this.#close(line.row, line.landed, line.closed);
      else if (contract) this.#add(line.row, { ...line, claim: { ...line.claim, contract } });
    }
    this.#unsaved = [];
    for (const row of this.#open.keys()) if (!inDoubt.has(row)) this.#close(row, true);
  }

  /** What one row's run needs, and the function to call when it has ended. */
  join(
    row: string,
  ): Required<Pick<RunOptions, "baseline" | "others" | "onEvent">> & { leave(inDoubt: boolean): void } {
    const earlier = this.#open.get(row);
    return {
      others: () => (earlier ? this.#othersOf(earlier) : []),
      baseline: (...args) => this.#baseline(row, args),
      onEvent: (event) => {
        // The report of another step, or of a request that nobody planned, says nothing of the claimed write.
        if (
          event.type !== "write-settled" ||
          event.write.step !== this.#open.get(row)?.step.split("/").at(-1)
        )
          return;
        if (!event.write.unplanned && !needsReview(event.write)) this.#close(row, mayHaveLanded(event.write));
      },
      leave: (inDoubt) => {
        const entry = this.#open.get(row);
        if (entry) entry.flying = false;
        // A write that is neither settled nor in doubt never left.
        if (!inDoubt) this.#close(row, false);
        this.#wake();
        this.#forget();
      },
    };
  }

  /** The ledger holds entered values, so it stays only while a write is in doubt. */
  async finish(): Promise<void> {
    const unsaved = this.#unsaved.splice(0);
    await (this.#open.size === 0 ? this.#ledger.remove() : this.#ledger.append(unsaved));
  }

  async #baseline(row: string, [oracle, contract, options]: Parameters<typeof takeBaseline>) {
    this.#close(row, false);
    const step = this.#steps.get(contract) ?? "";
    for (;;) {
      const began = ++this.#tick;
      this.#reading.add(began);
      try {
        const baseline = await takeBaseline(oracle, contract, {
          ...options,
          others: () => this.#othersOf(entry),
        });
        const entry: Entry = { step, claim: claimOf(baseline), began, made: ++this.#tick, flying: true };
        const rival = [...this.#entries].find(
          (it) => (it.flying || (it.closed ?? 0) > began) && claimsCollide(it.claim, entry.claim),
        );
        if (rival) {
          while (rival.flying) await new Promise<void>((wake) => this.#waiting.push(wake));
          continue;
        }
        this.#add(row, entry);
        const { contract: _, ...claim } = entry.claim;
        await this.#ledger.append([
          ...this.#unsaved.splice(0),
          { row, step, began, made: entry.made, claim },
        ]);
        return baseline;
      } finally {
        this.#reading.delete(began);
      }
    }
  }

  #othersOf(own: Entry): Claim[] {
    return [...this.#entries]
      .filter((it) => it !== own && (it.closed === undefined || it.closed > own.began))
      .map((it) => ({ ...it.claim, later: it.made > own.made }));
  }

  #add(row: string, entry: Entry): void {
    this.#close(row, true, entry.began);
    this.#entries.add(entry);
    this.#open.set(row, entry);
  }

  #close(row: string, landed: boolean, closed = ++this.#tick): void {
    const entry = this.#open.get(row);
    if (!entry) return;
    this.#open.delete(row);
    Object.assign(entry, { closed, flying: false });
    this.#unsaved.push({ row, closed, landed });
    if (!landed) this.#entries.delete(entry);
    this.#wake();
  }

  /** Drops the writes that landed before every open baseline. */
  #forget(): void {
    const oldest = Math.min(...this.#reading, ...[...this.#open.values()].map((it) => it.began));
    for (const entry of this.#entries) if ((entry.closed ?? oldest) < oldest) this.#entries.delete(entry);
  }

  #wake(): void {
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
