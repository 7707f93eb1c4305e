import type { ChangeWatcher } from "@flow/ir";
import type { RecordedStep } from "@flow/ir/internal";

/**
 * Reads the system of record between steps. A step's requests are held until that read is done,
 * so that no change is put down to the step before.
 */
export class Watching {
  #reading: Promise<void> = Promise.resolve();
  #failure: unknown;

  constructor(
    private readonly watcher: ChangeWatcher,
    private readonly steps: RecordedStep[],
    /** Resolves once the requests of the steps up to this one have been answered. */
    private readonly answered: (index: number) => Promise<void>,
  ) {}

  /** Resolves once a request may leave. */
  async admits(): Promise<true> {
    await this.#reading;
    return true;
  }

  /** The step at `index` is over. */
  close(index: number): void {
    this.#reading = this.#reading
      .then(() => this.answered(index))
      .then(() => this.watcher.changes())
      .then((change) => {
        const step = this.steps[Math.min(index, this.steps.length - 1)];
        if (!step || change.rows.length === 0) return;
        step.change = step.change
          ? {
              ...change,
              rows: [...step.change.rows, ...change.rows],
              tables: [...step.change.tables, ...change.tables],
            }
          : change;
      })
      .catch((error) => {
        this.#failure ??= error;
      });
  }

  /** Reads now, and puts what has changed down to the latest step. A desktop's writes are no requests that could be held. */
  catchUp(): Promise<void> {
    if (this.steps.length > 0) this.close(Number.POSITIVE_INFINITY);
    return this.#reading;
  }

  /** Finds the stored rows that these steps name. */
  async finish(steps: readonly RecordedStep[]) {
    if (this.#failure) throw this.#failure;
    return this.watcher.locate([...new Set(steps.flatMap(textsOf))].filter(Boolean));
  }
}

/** What the step picked, chose or typed: any of it may name a stored row. */
function textsOf(step: RecordedStep): string[] {
  const picked = "target" in step ? (step.target?.record?.fields.map((field) => field.text) ?? []) : [];
  if (step.action === "select") return [...picked, ...step.options.map((option) => option.label)];
  return step.action === "fill" && !step.secret ? [...picked, step.text, step.previous] : picked;
}
