import { type RunResult, stepsOf } from "@flow/ir";
import { failureLimit } from "@flow/runner/batch";
import type { Offer } from "../offers";

/** Most accounts forget wrong passwords after this long. */
const PAUSE_MS = 15 * 60_000;

/** Holds a workflow's queue once its sign-in keeps failing, so that a changed password does not lock the account. */
export class SignIns {
  readonly #failures = new Map<string, { count: number; until?: number }>();

  constructor(private readonly log?: (line: string) => void) {}

  watch({ name, workflow }: Offer, result: RunResult): void {
    const stop = "stop" in result ? result.stop : undefined;
    if (stop?.reason === "cancelled" || (stop && result.steps.length === 0)) return;
    const isAtSignIn = stepsOf(workflow).some(({ id, signIn }) => signIn && id === stop?.step?.id);
    const limit = stop && isAtSignIn ? failureLimit(workflow, stop) : undefined;
    if (limit === undefined) return void this.#failures.delete(name);
    const count = (this.#failures.get(name)?.count ?? 0) + 1;
    this.#failures.set(name, { count, until: count >= limit ? Date.now() + PAUSE_MS : undefined });
    if (count >= limit)
      this.log?.(
        `${name} failed to sign in ${count} times. Its runs wait ${PAUSE_MS / 60_000} minutes, or until one is resumed.`,
      );
  }

  pausedUntil(name: string): string | undefined {
    const { until = 0 } = this.#failures.get(name) ?? {};
    return until > Date.now() ? new Date(until).toISOString() : undefined;
  }

  lift(name: string): void {
    this.#failures.delete(name);
  }
}
