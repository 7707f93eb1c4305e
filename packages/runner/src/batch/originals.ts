import { RunError } from "../errors";
import type { Past } from "./folder";
import type { KnownRow } from "./rows";

/** Says of a row that is new to the folder which written row, of those that have left the sheet, it may be. */
export type OriginalFinder = (row: KnownRow) => Past | undefined;

/**
 * What a row with a key is known by after that key has been spelt anew. Within one sheet, the gist of its key is enough
 * and so are its values. Among many sheets each of those recurs, and only both together tell.
 */
export function likenessesOf(gist: string | undefined, hashes: readonly string[], among: Among): string[] {
  return among === "one sheet" ? [`gist ${gist}`, `values ${hashes.join()}`] : [`${gist} ${hashes.join()}`];
}
type Among = "one sheet" | "many sheets";

/** The row that this one may be. `departed` finds, by its id or a likeness, an earlier row that has left the sheet. */
export function originalByKey<Earlier>(
  row: KnownRow,
  among: Among,
  departed: (name: string) => Earlier | undefined,
): { original: Earlier; by: "zeros" | "likeness" } | undefined {
  const first = (names: readonly string[]) => names.map(departed).find((it) => it !== undefined);
  const padded = first(row.paddedIds());
  const original = padded ?? first(likenessesOf(row.gist(), row.hashes, among));
  return original === undefined ? undefined : { original, by: padded === undefined ? "likeness" : "zeros" };
}

/** With a key: the one whose key was spelt otherwise, or that had just these values. */
export function byKey(left: readonly Past[]): OriginalFinder {
  const written = left.filter((past) => past.wrote);
  if (written.length === 0) return () => undefined;
  const namesOf = (past: Past) => [past.id, ...likenessesOf(past.gist, past.hashes, "one sheet")];
  const byName = new Map(written.flatMap((past) => namesOf(past).map((name) => [name, past] as const)));
  return (row) => originalByKey(row, "one sheet", (name) => byName.get(name))?.original;
}

/**
 * Without a key, an edit may change every value. So a written row that has left the sheet holds back each new row,
 * until one is plainly its correction: it picks the same record, and differs in one value. `subjects` are the places
 * of the values that pick the record. When most written rows are gone without one, this is another sheet.
 */
export function byValues(
  fresh: readonly KnownRow[],
  left: readonly Past[],
  { subjects, written }: { subjects: readonly number[]; written: number },
): OriginalFinder {
  if (fresh.length === 0 || !left.some((past) => past.wrote)) return () => undefined;
  const nearNames = ({ hashes }: { hashes: readonly string[] }, fixed: readonly number[]) =>
    hashes.flatMap((_, at) => (fixed.includes(at) || hashes.length < 2 ? [] : hashes.with(at, "").join()));
  const index = (pasts: readonly Past[]) =>
    new Map(pasts.flatMap((past) => nearNames(past, []).map((name) => [name, past] as const)));

  const wrote = left.filter((past) => past.wrote);
  const corrections = new Set(fresh.flatMap((row) => nearNames(row, subjects)));
  const missing = wrote.filter((past) => !nearNames(past, subjects).some((name) => corrections.has(name)));
  // With no value that picks a record, the one that differs in every row may be the person.
  const isReplaced = subjects.length === 0 && written > 1 && wrote.length === written;
  // A write in doubt is first reconciled, which a refusal would prevent.
  const settled = (isReplaced ? wrote : missing).filter((past) => !past.inDoubt);
  if (settled.length * 2 > written)
    throw new RunError(
      `This folder belongs to another sheet, or its rows were edited: ${settled.length} of the ${written} that were written ` +
        `are gone, such as the former row ${settled[0]?.number}, and row ${fresh[0]?.number} is new.\n` +
        "If these rows are new work, name a new folder with --out. If they are corrections, put the written rows back as they were.",
    );

  const nearWritten = index(wrote);
  const nearUnwritten = index(left.filter((past) => !past.wrote));
  return (row) => {
    const names = nearNames(row, []);
    const [original] = names.flatMap((name) => nearWritten.get(name) ?? []);
    return original ?? (names.some((name) => nearUnwritten.has(name)) ? undefined : missing[0]);
  };
}
