import { cellWords } from "./words/cells";

// What makes a row a total, in a sheet and on a page alike.

/** Longer text is no label. */
const MAX_LABEL = 40;
/** Each shown amount may be rounded by half a cent, and their total is not. */
const ROUNDING = { each: 0.005, most: 0.05 };
/** So many amounts often make the next by chance, as 10 and 20 do. More seldom do. */
export const CHANCE_TERMS = 2;

/** Whether a text is a word such as "Total", or only has one, as "Total Energies" does. */
export function totalLabel(text: string): "is" | "has" | undefined {
  if (text.length > MAX_LABEL || !/\p{L}/u.test(text)) return undefined;
  return (["is", "has"] as const).find((how) => cellWords[how](text, "sum"));
}

/** Whether so many amounts, which come to `sum`, make this value. */
export function addsUp({ sum, terms }: { sum: number; terms: number }, value: number | undefined): boolean {
  if (!value) return false;
  const isWhole = Number.isInteger(value) && Number.isInteger(sum);
  return Math.abs(sum - value) < (isWhole ? 0 : Math.min(terms * ROUNDING.each, ROUNDING.most)) + 1e-6;
}

/**
 * Tells of a row in a column of amounts that it can be no total, not even a stale one, whatever its label says: rows
 * follow it, it is less than an amount above it, and it neither counts those rows nor adds up the first or the last of them.
 */
export function tooSmallForTotal(amounts: readonly (number | undefined)[]): (row: number) => boolean {
  const cents = amounts.map((it) => Math.round((it ?? 0) * 100));
  if (cents.some((it) => it < 0)) return () => false;
  const [sums, largest] = [[0], [0]];
  for (const [at, amount] of cents.entries()) {
    sums.push((sums[at] ?? 0) + amount);
    largest.push(Math.max(largest[at] ?? 0, amount));
  }
  const reached = new Set(sums);
  return (row) => {
    const amount = cents[row] ?? 0;
    const isSum = reached.has(amount) || reached.has((sums[row] ?? 0) - amount);
    return Boolean(cents[row + 1]) && amount < (largest[row] ?? 0) && amount !== row * 100 && !isSum;
  };
}
