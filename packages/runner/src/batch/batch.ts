import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { RunResult, Workflow, WriteReport } from "@flow/ir";
import { messageOf } from "@flow/ir/internal/text";
import { describeWrites, mayRunAgain, needsReview } from "@flow/replayer/write";
import { RunError } from "../errors";
import { recordedStart } from "../instance";
import type { RunOptions } from "../options";
import { goOn, inFolder, start, startOrGoOn } from "../run";
import { poolSessions } from "../sessions";
import { breaker } from "./breaker";
import { Claims } from "./claims";
import { type BatchFolder, type Past, pastIn, rowFolder } from "./folder";
import type { BatchOptions } from "./options";
import { planRows, vanished } from "./plan";
import { type BatchResult, type Ending, endingOf, plainEnding, type RowResult, withInvalid } from "./results";
import type { KnownRow } from "./rows";
import { schedule } from "./schedule";
import { subjectFinder } from "./subjects";

/** One run of a batch, in a folder that it has locked. */
export class Batch {
  readonly #sessions = poolSessions();
  readonly #claims;
  readonly #breaker;
  readonly #stop = new AbortController();
  readonly #notices = new Set<string>();
  readonly #rehearsedWrites: WriteReport[] = [];
  readonly #rehearsal = `rehearsals/${randomBytes(3).toString("hex")}`;

  constructor(
    private readonly workflow: Workflow,
    private readonly options: BatchOptions,
    private readonly folder: BatchFolder,
    private readonly history: Map<string, Past>,
  ) {
    this.#claims = new Claims(options.out, { "": workflow });
    this.#breaker = breaker(workflow, options.maxFailures);
  }

  async run(rows: readonly KnownRow[]): Promise<BatchResult> {
    const { workflow, options, history } = this;
    const { concurrency = 1, rowsPerMinute = Number.POSITIVE_INFINITY, rehearse = false, signal } = options;
    const started = performance.now();
    const results = new Map<number, RowResult>();
    await this.#claims.restore(new Set([...history.values()].flatMap((it) => (it.inDoubt ? it.name : []))));
    try {
      const strays = await this.#reconcile(vanished(rows, history).filter((past) => past.inDoubt));
      const { decided, queue } = planRows(workflow, rows, history);
      for (const row of decided) results.set(row.number, row);
      await this.folder.enrol(queue.filter(({ name, number }) => history.get(name)?.number !== number));

      const subjectsOf = subjectFinder(workflow);
      const work = async (row: KnownRow) => {
        const result = await (rehearse ? this.#rehearse(row) : this.#run(row));
        results.set(row.number, result);
        options.onRow?.({ row: result, done: results.size - decided.length, total: queue.length });
      };
      await schedule(queue, (row) => work(row).catch((error) => this.#stop.abort(messageOf(error))), {
        concurrency,
        gapMs: 60_000 / rowsPerMinute,
        subjectsOf: (row) => subjectsOf(row.params),
        signal: AbortSignal.any([this.#stop.signal, ...(signal ? [signal] : [])]),
      });
      const reason = signal?.aborted ? "The batch was cancelled." : this.#stop.signal.reason;
      return {
        workflow: workflow.name,
        rehearsal: rehearse,
        rehearsalSent: mayRunAgain(this.#rehearsedWrites) ? undefined : describeWrites(this.#rehearsedWrites),
        rows: withInvalid(
          rows.map((row) => results.get(row.number) ?? this.#unreached(row)),
          options.invalid,
        ),
        strays,
        stopped: results.size < rows.length ? reason : undefined,
        notices: [...this.#notices],
        durationMs: performance.now() - started,
      };
    } finally {
      await this.#sessions.close();
      await this.#claims.finish().catch(() => {
        // Without its last lines, the ledger only keeps some writes in view for longer.
      });
    }
  }

  /** Settles the writes in doubt of rows that were since corrected or removed. Gives those that stay in doubt. */
  async #reconcile(strays: readonly Past[]): Promise<RowResult[]> {
    const unsettled: RowResult[] = [];
    for (const past of strays) {
      const { ending } = await this.#attempt(past.name, (settings) =>
        goOn(this.workflow, this.#unapproved(settings)),
      );
      Object.assign(past, await pastIn(join(this.options.out, rowFolder(past.name))));
      if (past.inDoubt) unsettled.push({ ...ending, number: past.number, folder: rowFolder(past.name) });
    }
    return unsettled;
  }

  async #run({ name, number, params }: KnownRow): Promise<RowResult> {
    const past = this.history.get(name);
    const { ending, result } = await this.#attempt(name, (settings) =>
      startOrGoOn(this.workflow, { ...settings, params }),
    );
    // A write that is still in doubt is no new failure.
    if (result && !(past?.inDoubt && result.status === "needs-review" && !result.stop.step))
      this.#watch(result, past);
    return { ...ending, number, folder: rowFolder(name) };
  }

  async #attempt(
    name: string,
    run: (settings: RunOptions) => ReturnType<typeof start>,
  ): Promise<{ ending: Ending; result?: RunResult }> {
    const out = join(this.options.out, rowFolder(name));
    const { leave, onEvent, ...shared } = this.#claims.join(name);
    const settings: RunOptions = {
      ...this.options,
      ...shared,
      out,
      // Given no address, a row would go on at the one at which it halted.
      url: this.options.url ?? (this.history.get(name)?.url && recordedStart(this.workflow).origin),
      open: this.#sessions.over(this.options.open),
      onEvent: (event) => {
        onEvent?.(event);
        this.options.onEvent?.(event);
      },
    };
    let inDoubt = true;
    try {
      const { redacted: result, problems } = await inFolder(out, () => run(settings));
      const ending = endingOf(result);
      inDoubt = result.writes.some(needsReview);
      for (const problem of problems) this.#notices.add(problem);
      await this.folder
        .keep(name, ending, !mayRunAgain(result.writes))
        .catch((error) => this.#stop.abort(`The batch's folder cannot be written: ${messageOf(error)}`));
      return { ending, result };
    } catch (error) {
      // A state that cannot be read may hide a write.
      inDoubt = await pastIn(out).then(
        (past) => past.inDoubt === true,
        () => true,
      );
      if (!(error instanceof RunError)) this.#stop.abort(messageOf(error));
      return { ending: plainEnding(inDoubt ? "needs-review" : "halted", messageOf(error), "cannot go on") };
    } finally {
      leave(inDoubt);
    }
  }

  async #rehearse(row: KnownRow): Promise<RowResult> {
    const { name, number, params } = row;
    if (this.history.get(name)?.wrote) return this.#unreached(row);
    const folder = `${this.#rehearsal}/${name}`;
    const out = join(this.options.out, folder);
    // Nobody may resume it into a write of which the batch would know nothing.
    const settings = this.#unapproved({
      ...this.options,
      out,
      params,
      kept: false,
      open: this.#sessions.over(this.options.open),
    });
    const { redacted: result } = await inFolder(out, () => start(this.workflow, settings));
    this.#watch(result);
    this.#rehearsedWrites.push(...result.writes);
    const isReady = result.status === "halted" && result.stop.reason === "not-approved";
    const ready = { ...plainEnding("ready", "It got as far as its first write."), outputs: result.outputs };
    return { ...(isReady ? ready : endingOf(result)), number, folder };
  }

  /** Neither the caller nor an operator can let such a run write. */
  #unapproved(settings: RunOptions): RunOptions {
    const nobody = { approve: false, escalation: undefined };
    return {
      ...settings,
      ...nobody,
      open: async (context) => ({ ...(await settings.open(context)), ...nobody }),
    };
  }

  #watch(result: RunResult, past?: Past): void {
    const reason = this.#breaker(result, {
      before: past?.ending?.cause,
      rehearsal: this.options.rehearse === true,
    });
    if (reason) this.#stop.abort(reason);
  }

  #unreached({ name, number }: KnownRow): RowResult {
    const past = this.history.get(name);
    const folder = rowFolder(name);
    if (past?.inDoubt)
      return {
        ...plainEnding("needs-review", "A write of this row may have been sent.", "write-unknown"),
        number,
        folder,
      };
    if (past?.ending) return { ...past.ending, number, folder };
    return { ...plainEnding("not-run", "The batch did not get to this row."), number };
  }
}
