import type { RunEvent } from "@flow/ir";
import type { Owner } from "@flow/ir/internal";

type Bare<Event> = Event extends unknown ? Omit<Event, "format" | "at"> : never;
export type Emit = (event: Bare<Extract<RunEvent, { type: "owner-changed" | "input" }>>) => void;

const NEXT: Record<Owner, readonly Owner[]> = {
  automation: ["waiting"],
  waiting: ["person", "automation"],
  person: ["resuming", "waiting", "automation"],
  resuming: ["person", "automation"],
};

/** Who may give input, and the log of who did. */
export class Ownership {
  #owner: Owner = "automation";
  #last = "";

  constructor(private readonly emit: Emit) {}

  get owner(): Owner {
    return this.#owner;
  }

  /** Says whether the session can pass there from its present owner. */
  pass(to: Owner, actor: string, reason: string): boolean {
    const from = this.#owner;
    if (!NEXT[from].includes(to)) return false;
    this.#owner = to;
    this.#last = "";
    this.emit({ type: "owner-changed", from, to, actor, reason });
    return true;
  }

  /** A run of keys into one field, or of turns of the wheel, is one input. */
  input(actor: string, description: string): void {
    const entry = `${actor}\n${description}`;
    if (entry === this.#last && /^(type|scroll)\b/.test(description)) return;
    this.#last = entry;
    const owner = this.#owner;
    this.emit({ type: "input", actor, owner, description, outOfTurn: owner !== "person" });
  }
}
