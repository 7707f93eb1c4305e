import type { Baseline } from "@flow/effect-verifier";
import type { Journal, WriteReport } from "@flow/ir";
import { mayHaveLanded, turnOf } from "@flow/ir/internal";
import { needsReview } from "@flow/replayer/write";
import type { RunState } from "./state";

type Line =
  | { type: "intended" | "unplanned"; write: string }
  | { type: "settled"; write: string; state: WriteReport["state"]; by?: WriteReport["by"]; note?: string };

/** Where a journal is kept. Each call resolves once what it was given would survive a crash. */
export interface JournalStore {
  save(state: RunState): Promise<void>;
  append(line: Line): Promise<void>;
}

/**
 * A run's writes. The state says what may be sent next. The lines beside it hold no data and stay as the audit
 * trail, so a torn or lost line can never cause a second write.
 */
export class RunJournal implements Journal<Baseline> {
  constructor(
    public state: RunState,
    private readonly store: JournalStore,
  ) {}

  async save(change: Partial<RunState> = {}): Promise<void> {
    const state = { ...this.state, ...change };
    await this.store.save(state);
    this.state = state;
  }

  /** What has happened holds even when it cannot be stored now. The next save must not write over it. */
  #learn(fact: Partial<RunState>): Promise<void> {
    this.state = { ...this.state, ...fact };
    return this.save();
  }

  intend: Journal<Baseline>["intend"] = async (intent, { params, baseline, added, ...progress }) => {
    const saved =
      baseline && (await import("@flow/effect-verifier/internal")).saveBaseline(baseline, this.state.hashKey);
    await this.store.append({ type: "intended", write: turnOf(intent) });
    await this.save({ pending: { intent, params, progress, baseline: saved, added } });
  };

  async settle(report: WriteReport, url?: string, note?: string): Promise<void> {
    const state = settledState(this.state, report, url);
    if (state !== this.state) await this.#learn(state);
    await this.store.append({
      type: "settled",
      write: turnOf(report),
      state: report.state,
      by: report.by,
      note,
    });
  }

  async unplanned(write: WriteReport): Promise<void> {
    await this.#learn(unplannedIn([...(this.state.unplanned ?? []), write]));
    await this.store.append({ type: "unplanned", write: turnOf(write) });
  }
}

/** The state once the write in doubt has this report. It is the same object while the doubt remains. */
export function settledState(state: RunState, report: WriteReport, url?: string): RunState {
  const { pending, written } = state;
  if (needsReview(report)) return state;
  if (!mayHaveLanded(report)) return { ...state, pending: undefined };
  const landed = { report, subject: pending?.intent.subject ?? [], url };
  return {
    ...state,
    ...pending?.progress,
    pending: undefined,
    unconfirmed: undefined,
    written: [...written, landed],
  };
}

/** What a state keeps of these writes that were never journalled. One in doubt has no baseline to be judged by. */
export function unplannedIn(writes: readonly WriteReport[]): Pick<RunState, "unplanned" | "blocked"> {
  const unplanned = writes.filter((write) => write.unplanned);
  const stray = unplanned.find(needsReview);
  return {
    unplanned,
    blocked: stray && `${turnOf(stray)} sent a write that was never journalled. Finish the task by hand.`,
  };
}

/** The writes of a run that are not in doubt. */
export const writesOf = ({ written, unplanned = [] }: RunState) => [
  ...written.map((it) => it.report),
  ...unplanned,
];
