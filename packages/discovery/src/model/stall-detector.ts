import type { Reply } from "../session/options";

/** The same result this often is a loop. A person may look twice. */
const MAX_REPEATS = 3;
const MAX_FAILURES = 5;

/** Notices a model that gets nowhere: the same result again and again, or nothing but failures. */
export class StallDetector {
  #seen = new Map<string, number>();
  #failures = 0;

  /** Says what is wrong, once it is. It then starts afresh, for a model that a person has helped. */
  after({ ok, text, page }: Reply): string | undefined {
    // A page that loads again has new refs.
    const key = `${text}\n${page?.replace(/\[e\d+ /g, "[")}`;
    const times = (this.#seen.get(key) ?? 0) + 1;
    this.#seen.set(key, times);
    this.#failures = ok ? 0 : this.#failures + 1;
    if (times < MAX_REPEATS && this.#failures < MAX_FAILURES) return undefined;
    const problem =
      times >= MAX_REPEATS ? `got the same result ${times} times` : `failed ${MAX_FAILURES} times in a row`;
    this.#seen.clear();
    this.#failures = 0;
    return `The model ${problem}. The last: ${text || "it only looked at the page."}`;
  }
}
