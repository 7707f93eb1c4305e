import { messageOf } from "@flow/ir/internal/text";
import type { Finding } from "@flow/runner";
import { type Actor, has } from "./actors";
import { Refusal } from "./refusal";
import type { Executor } from "./running/executor";
import type { SignIns } from "./running/sign-ins";
import { afterDecisions, type Deed, ended, isUnfinished, type StoredRun } from "./store/record";
import type { Runs } from "./store/runs";
import { hasEnded } from "./vocabulary";

const logged =
  (by: string, action: Deed["action"], note?: string) =>
  ({ history }: StoredRun) => ({ history: [...history, { at: new Date().toISOString(), by, action, note }] });

/** An attempt that is under way, or was interrupted, hears of a decision itself: only it knows what it has written. */
const unlessBegun = (run: StoredRun) => (run.begunAt ? {} : afterDecisions(run));

/** What people do to runs. Each is stored with its actor before it has any effect. */
export class Actions {
  readonly #resolving = new Set<string>();

  constructor(
    private readonly runs: Runs,
    private readonly executor: Executor,
    private readonly signIns: SignIns,
  ) {}

  /** `approval` names the write that the actor has seen. */
  decide(
    run: StoredRun,
    { name: by }: Actor,
    approved: boolean,
    given: { approval?: string; note?: string },
  ): StoredRun {
    const { waitsFor, decision, cancelledBy } = run;
    const isDecided =
      waitsFor?.kind === "approval" && JSON.stringify(decision?.write) === JSON.stringify(waitsFor.write);
    if (waitsFor?.kind !== "approval" || isDecided || cancelledBy)
      throw new Refusal(409, `No write of this run waits for approval. It is ${run.status}.`);
    if (given.approval !== undefined && given.approval !== waitsFor.approval)
      throw new Refusal(409, "Another write of this run waits now. Look at that one.");
    const deed = logged(by, approved ? "approve" : "decline", given.note);
    return this.runs.update(run.id, { decision: { write: waitsFor.write, approved, by } }, deed, unlessBegun);
  }

  cancel(run: StoredRun, by: string, note?: string): StoredRun {
    if (hasEnded(run.status)) throw new Refusal(409, `The run has ended already. It is ${run.status}.`);
    return this.runs.update(run.id, { cancelledBy: by }, logged(by, "cancel", note), unlessBegun);
  }

  #requireUnfinished(run: StoredRun): void {
    if (!isUnfinished(run)) throw new Refusal(409, `The run is ${run.status}, and has not halted.`);
    if (run.closed) throw new Refusal(409, "The run was closed.");
    if (this.#resolving.has(run.id)) throw new Refusal(409, "Someone else is resolving this run.");
  }

  async resolve(run: StoredRun, { name: by }: Actor, { landed, note }: Finding): Promise<StoredRun> {
    this.#requireUnfinished(run);
    if (run.status !== "needs-review") throw new Refusal(409, "No write of this run is in doubt.");
    this.#resolving.add(run.id);
    try {
      const { result, remote } = await this.executor.resolve(run, {
        landed,
        note: note ? `${by}: ${note}` : by,
      });
      const found = [landed ? "It landed." : "It did not land.", note].join(" ").trim();
      return this.runs.update(run.id, ended(result), { remote }, logged(by, "resolve", found));
    } catch (error) {
      if (!(error instanceof Error && error.name === "RunError")) throw error;
      throw new Refusal(409, `${messageOf(error)} Resume the run, or finish the task by hand and close it.`);
    } finally {
      this.#resolving.delete(run.id);
    }
  }

  resume(run: StoredRun, actor: Actor, { takeover, note }: { takeover?: boolean; note?: string }): StoredRun {
    this.#requireUnfinished(run);
    if (run.remote?.lost)
      throw new Refusal(409, "What this run wrote is not known. Finish the task by hand, and close it.");
    if (takeover && !has(actor, "operator")) throw new Refusal(403, "A takeover needs the role operator.");
    this.signIns.lift(run.workflow);
    return this.runs.update(
      run.id,
      { status: "queued", endedAt: undefined, attended: takeover },
      logged(actor.name, "resume", note),
    );
  }

  close(run: StoredRun, { name: by }: Actor, note?: string): StoredRun {
    this.#requireUnfinished(run);
    const closed = this.runs.update(run.id, { closed: true }, logged(by, "close", note));
    this.executor.forget?.(run);
    return closed;
  }

  noteTakeover(run: StoredRun, { name: by }: Actor): void {
    this.runs.update(run.id, logged(by, "takeover"));
  }
}
