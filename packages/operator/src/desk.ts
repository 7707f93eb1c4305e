import type { RunEvent, Takeover, WriteIntent } from "@flow/ir";
import type { Labelled } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { AUTOMATION, type Ending, Handover } from "./handover";
import { type Emit, Ownership } from "./ownership";
import { Command, type State } from "./protocol";
import { Remote } from "./remote";
import type { Seat, Server } from "./server";
import { Patience } from "./waiting";

export interface Verdict {
  approved: boolean;
  by: string;
}

const UNNAMED = "operator";

/** Holds what the run is waiting for, and carries out the operator's commands in order. */
export class Desk implements Seat {
  readonly remote: Remote;
  server?: Server;
  readonly #ownership: Ownership;
  #seated = false;
  #actor = UNNAMED;
  #knownActor?: string;
  #run?: { picks: Map<string, Labelled[]>; values: Labelled[] };
  #handover?: Handover;
  #approval?: { id: number; write: WriteIntent; patience: Patience; settle(verdict: Verdict): void };
  #approvals = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #backlog = 0;

  constructor(
    page: Page,
    private readonly options: { emit: Emit; waitMs: number; onStop?(): void },
  ) {
    this.#ownership = new Ownership(options.emit);
    this.remote = new Remote(page, this.#ownership, {
      actor: () => this.#actor,
      onChange: this.#publish,
      onActive: () => {
        if (this.#handover?.patience.leftMs !== undefined) this.#handover.patience.restart();
        this.#publish();
      },
      notice: (notice) => this.server?.send({ notice }),
      show: async (picture) => this.server?.show(picture),
    });
  }

  takeOver(takeover: Takeover): Promise<Ending> {
    if (this.#handover) return Promise.reject(new Error("The session is already with a person."));
    return new Promise((resolve) => {
      this.#handover = new Handover(takeover, {
        ownership: this.#ownership,
        remote: this.remote,
        waitMs: this.options.waitMs,
        isSeated: () => this.#seated,
        onChange: this.#publish,
        onEnd: (ending) => {
          this.#handover = undefined;
          resolve(ending);
        },
      });
      this.#publish();
    });
  }

  /** The session stays with automation: the values that were approved are the ones that it sends. */
  approve(write: WriteIntent): Promise<Verdict> {
    if (this.#approval) return Promise.reject(new Error("Another write is waiting for approval."));
    return new Promise((resolve) => {
      const settle = (verdict: Verdict) => {
        patience.stop();
        this.#approval = undefined;
        this.#publish();
        resolve(verdict);
      };
      const patience = new Patience(this.options.waitMs, () =>
        settle({ approved: false, by: "the waiting limit" }),
      );
      patience.restart();
      this.#approval = { id: ++this.#approvals, write, patience, settle };
      this.#publish();
    });
  }

  async giveUp(reason: string): Promise<void> {
    this.#approval?.settle({ approved: false, by: AUTOMATION });
    await this.#handover?.giveUp(reason);
  }

  follow(values: Labelled[]): (event: RunEvent) => void {
    const picks = new Map<string, Labelled[]>();
    this.#run = { picks, values };
    this.#publish();
    return (event) => {
      if (event.type !== "record-picked") return;
      picks.set(
        event.step,
        event.keys.map(({ label, live }) => ({ label, value: live })),
      );
      this.#publish();
    };
  }

  onJoin(actor?: string): void {
    this.#seated = true;
    this.#knownActor = actor;
    this.#enqueue(async () => {
      this.#actor = actor ?? UNNAMED;
    });
    this.#publish();
    this.remote.windows.startCasting();
  }

  onLeave(): void {
    this.#seated = false;
    this.remote.windows.stopCasting();
    this.#enqueue(async () => {
      this.#handover?.leave(this.#actor);
      this.#actor = UNNAMED;
    });
  }

  onMessage(text: string): void {
    const command = parse(text);
    if (!command) this.server?.send({ notice: "That was not understood, and nothing was done." });
    // The input that opened a dialog holds up the queue until the dialog is answered.
    else if (command.type === "answer") this.remote.input(command);
    // A press says where it is, so the moves before it can be dropped when the window falls behind.
    else
      this.#enqueue(async () =>
        command.type === "move" && this.#backlog > 1 ? undefined : this.#obey(command),
      );
  }

  #enqueue(work: () => Promise<unknown>): void {
    this.#backlog++;
    this.#queue = this.#queue
      .then(work)
      .catch((error) => this.server?.send({ notice: `That failed: ${error}` }))
      .finally(() => this.#backlog--);
  }

  async #obey(command: Command): Promise<void> {
    switch (command.type) {
      case "name":
        this.#actor = this.#knownActor ?? (command.name || UNNAMED);
        return;
      case "stop": {
        const { emit, onStop } = this.options;
        const { owner } = this.#ownership;
        if (onStop)
          emit({ type: "input", actor: this.#actor, owner, description: "stop the run", outOfTurn: false });
        return onStop?.();
      }
      case "show":
        return this.remote.windows.select(command.window);
      case "decide":
        if (command.id === this.#approval?.id)
          this.#approval.settle({ approved: command.approved, by: this.#actor });
        return;
      case "claim":
      case "resume":
      case "skip":
      case "abort":
        if (!(await this.#handover?.decide(command, this.#actor)))
          this.server?.send({ notice: `There is nothing to ${command.type} just now.` });
        return;
      default:
        return this.remote.input(command);
    }
  }

  #publish = (): void => {
    if (!this.#seated) return;
    const approval = this.#approval;
    const state: State = {
      owner: this.#ownership.owner,
      run: this.#run && { record: [...this.#run.picks.values()].flat(), values: this.#run.values },
      actor: this.#knownActor,
      canStop: this.options.onStop !== undefined,
      halt: this.#handover?.state,
      approval: approval && { id: approval.id, write: approval.write },
      leftMs: (approval ?? this.#handover)?.patience.leftMs,
      ...this.remote.windows.state,
      ...this.remote.prompts.state,
    };
    this.server?.send({ state });
  };
}

function parse(text: string): Command | undefined {
  try {
    return Command.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
