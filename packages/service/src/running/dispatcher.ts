import { EventEmitter } from "node:events";
import type { RunEvent } from "@flow/ir";
import { messageOf } from "@flow/ir/internal/text";
import { DEFAULT_CONCURRENCY, DEFAULT_DRAIN_MS } from "../limits";
import type { Offer, Offers } from "../offers";
import type { ServiceOptions } from "../options";
import { afterDecisions, approvalOf, ended, type StoredRun } from "../store/record";
import type { Runs } from "../store/runs";
import { Attendance } from "./attendance";
import type { Ending, Executor } from "./executor";
import type { SignIns } from "./sign-ins";

interface Lane {
  subjects: readonly string[];
  attendance: Attendance;
  cancel: AbortController;
  leave: AbortController;
}

/** A pause ends, and a disk that was full has room, with no event to say so. */
const LOOK_AGAIN_MS = 5000;

const INTERRUPTED: Partial<StoredRun> = { status: "queued", waitsFor: undefined };

/** Starts queued runs in their order, so many at once, and never two on one subject. */
export class Dispatcher {
  /** Emits each redacted event of an attempt, under its run's id. */
  readonly events = new EventEmitter<Record<string, [RunEvent]>>().setMaxListeners(0);
  readonly #lanes = new Map<string, Lane>();
  readonly #working = new Set<Promise<void>>();
  #timer?: NodeJS.Timeout;
  #soon?: NodeJS.Immediate;

  constructor(
    private readonly runs: Runs,
    private readonly offers: Offers,
    private readonly executor: Executor,
    private readonly signIns: SignIns,
    private readonly options: ServiceOptions,
  ) {}

  /** `open` are the runs that had not ended when the last process did. */
  start(open: readonly StoredRun[]): void {
    for (const run of open) if (run.begunAt && run.status !== "queued") this.runs.update(run.id, INTERRUPTED);
    this.#timer = setInterval(this.wake, LOOK_AGAIN_MS);
    this.runs.changes.on("any", ({ id, status, cancelledBy }) => {
      const lane = this.#lanes.get(id);
      if (cancelledBy) lane?.cancel.abort();
      if (status === "queued" || status === "waiting") this.wake();
    });
    this.wake();
  }

  linkOf = (id: string) => this.#lanes.get(id)?.attendance.link;

  wake = (): void => {
    if (!this.#timer) return;
    this.#soon ??= setImmediate(() => {
      this.#soon = undefined;
      try {
        if (this.#timer) this.#dispatch();
      } catch (error) {
        this.options.log?.(`No run can be started: ${messageOf(error)}`);
      }
    });
  };

  #dispatch(): void {
    const { concurrency = DEFAULT_CONCURRENCY } = this.options;
    const lanes = [...this.#lanes.values()];
    const idle = lanes.filter((it) => it.attendance.isCheapToPark);
    if (lanes.length >= concurrency && idle.length === 0) return;
    const served = [...this.offers.values()].filter(({ name }) => !this.signIns.pausedUntil(name));
    const taken = new Set(lanes.flatMap((it) => it.subjects));
    let isLeft = false;
    for (const { id, subjects } of this.runs.queued(
      Object.fromEntries(served.map((it) => [it.name, it.instance])),
    )) {
      const isFree =
        this.#lanes.size < concurrency && !this.#lanes.has(id) && !subjects.some((it) => taken.has(it));
      if (isFree) this.#begin(id);
      isLeft ||= !isFree;
      for (const subject of subjects) taken.add(subject);
    }
    // A run that only waits for its approval keeps no other from starting.
    if (isLeft) idle[0]?.attendance.park();
  }

  #begin(id: string): void {
    const run = this.runs.update(id, ({ begunAt = new Date().toISOString() }) => ({
      status: "running",
      begunAt,
    }));
    const attendance = new Attendance(id, this.runs, this.options);
    const lane = {
      subjects: run.subjects,
      attendance,
      cancel: new AbortController(),
      leave: new AbortController(),
    };
    for (const { signal } of [lane.cancel, lane.leave])
      signal.addEventListener("abort", () => attendance.end());
    if (run.cancelledBy) lane.cancel.abort();
    this.#lanes.set(id, lane);
    const working = this.#attempt(run, lane)
      .catch((error) =>
        this.options.log?.(
          `Run ${id} goes on at the next start, since its end cannot be stored: ${messageOf(error)}`,
        ),
      )
      .finally(() => {
        this.#lanes.delete(id);
        this.#working.delete(working);
        if (this.#lanes.size === 0) this.executor.rest?.();
        this.wake();
      });
    this.#working.add(working);
  }

  async #attempt(run: StoredRun, { attendance, cancel, leave }: Lane): Promise<void> {
    const offer = this.offers.get(run.workflow);
    if (!offer) throw new Error(`${run.workflow} is not served.`);
    const ending = await this.executor.attempt({
      ...{ run, offer, cancel: cancel.signal, leave: leave.signal },
      approve: attendance.approve,
      onTakeover: attendance.onTakeover,
      onEvent: (event) => void this.events.emit(run.id, event),
      keep: (result) => void this.runs.update(run.id, { result }),
    });
    if (ending) this.#end(run, offer, { asked: attendance.asked, ...ending });
    else this.runs.update(run.id, INTERRUPTED);
  }

  #end({ id, attempts }: StoredRun, offer: Offer, { result, remote, asked }: Ending): void {
    this.signIns.watch(offer, result);
    const attempted = { attempts: attempts + 1, begunAt: undefined, result, remote };
    if (!asked || result.status !== "halted") return void this.runs.update(id, attempted, ended(result));
    const waitsFor = { kind: "approval", approval: approvalOf(asked), write: asked } as const;
    this.runs.update(id, { ...attempted, status: "waiting", waitsFor }, afterDecisions);
  }

  /** Starts nothing more, and lets what is under way finish. What cannot is left for the next start. */
  async drain(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    const lanes = [...this.#lanes.values()];
    for (const { attendance, leave } of lanes) {
      attendance.end();
      // Temporal's workers go on without the service.
      if (attendance.link || this.options.temporal) leave.abort();
    }
    const late = setTimeout(() => {
      for (const { leave } of lanes) leave.abort();
    }, this.options.drainMs ?? DEFAULT_DRAIN_MS);
    await Promise.all(this.#working);
    clearTimeout(late);
  }
}
