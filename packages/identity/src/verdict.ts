/** Whether two texts or readings show the same thing, and why. */
export interface Verdict {
  verdict: "match" | "mismatch" | "abstain";
  reason: string;
}

/** What one field said. Cells that cannot be paired are given as one field. */
export interface FieldVerdict {
  label?: string;
  recorded: string;
  live: string;
  /** "ignored" holds only text that changes by itself. */
  verdict: Verdict["verdict"] | "ignored";
}

export interface Comparison extends Verdict {
  fields: FieldVerdict[];
}

/** Long enough to recognise a record by, short enough for one line of a report. */
const MAX_QUOTE_LENGTH = 60;

export const quote = (text: string) =>
  JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);

export const match = (reason: string): Verdict => ({ verdict: "match", reason });
export const mismatch = (reason: string): Verdict => ({ verdict: "mismatch", reason });
export const abstain = (reason: string): Verdict => ({ verdict: "abstain", reason });

/** The words of `words` that `others` lacks, counting repeats. */
export function lacking(words: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of others) counts.set(word, (counts.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const count = counts.get(word) ?? 0;
    counts.set(word, count - 1);
    return count <= 0;
  });
}

/** Why two lists of words that are not equal are no match. A reading that was cut short proves nothing. */
export function difference(recorded: readonly string[], live: readonly string[]): Verdict & { lacks?: true } {
  const missing = lacking(recorded, live).join(" ");
  const extra = lacking(live, recorded).join(" ");
  if (missing && extra) return mismatch(`recorded ${quote(missing)}, but read ${quote(extra)}`);
  if (missing) return { ...abstain(`${quote(missing)} was recorded, but not read`), lacks: true };
  if (extra) return mismatch(`${quote(extra)} was read, but not recorded`);
  return abstain("the same words stand in another order or in other fields");
}
