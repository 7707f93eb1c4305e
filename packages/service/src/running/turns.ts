/** Past this, a run goes on all the same, since a person may hold the other's screen for minutes. */
const PATIENCE_MS = 10_000;

type Kind = "sign-in" | "write";

/**
 * Keeps one run's sign-in apart from another's write. An application may log a sign-in under the account that writes, and
 * the oracle would then find a row that is in no contract. Turns of one kind overlap.
 */
export class Turns {
  readonly #open = new Set<{ kind: Kind; ended: Promise<void> }>();

  /** One run's turns, of which it has one at a time. */
  join(): { take(kind: Kind): Promise<void>; end(): void } {
    let end = () => {};
    return {
      end: () => end(),
      take: async (kind) => {
        end();
        const ahead = [...this.#open].filter((it) => it.kind !== kind).map((it) => it.ended);
        const turn = {
          kind,
          ended: new Promise<void>((resolve) => {
            end = () => {
              this.#open.delete(turn);
              resolve();
            };
          }),
        };
        this.#open.add(turn);
        await new Promise((go) => {
          const timer = setTimeout(go, PATIENCE_MS);
          void Promise.all(ahead)
            .then(go)
            .finally(() => clearTimeout(timer));
        });
      },
    };
  }
}
