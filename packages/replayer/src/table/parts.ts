import { normalise } from "@flow/identity";
import type { Bindings, Block, Reading } from "@flow/ir";
import {
  bareLabel,
  patternMatcher,
  type TableOutput,
  type TableRow,
  type TableView,
} from "@flow/ir/internal";
import { captionWords, countWords, messageWords, plainWords, progressIn, totalLabel } from "@flow/locale";

/** A virtual list rounds the height of the rows that it leaves out. Two rows stand further apart than this. */
const SAME_ROW_PIXELS = 12;

/** Which table is wanted. */
export interface Wanted {
  from: Reading;
  output: TableOutput;
}

/** A row with the wanted columns, in their order. */
export interface Row extends TableRow {
  /** It holds a text that is under none of the recorded titles, and lacks one that is. */
  strange?: string;
}

export interface Part extends Omit<TableView, "rows"> {
  rows: Row[];
}

/** Which column is the key, or -1. */
export const keyAt = ({ columns, key }: TableOutput) => columns.findIndex(({ title }) => title === key);

export const titlesOf = ({ from, output }: Wanted) =>
  output.columns.map(({ title }) => new Map(Object.entries(from.table?.titles ?? {})).get(title) ?? title);

/** The tables that fit. A header that stands in a table of its own is no rival to the rows below it. */
export function fitting(
  wanted: Wanted,
  views: readonly TableView[],
  bindings: Bindings,
  known?: string,
): Part[] {
  const { under, table } = wanted.from;
  const titles = titlesOf(wanted).map((it) => normalise(it));
  const isUnder =
    under === undefined ? undefined : (patternMatcher(under, bindings, normalise) ?? (() => false));
  const parts = views.flatMap((view): Part[] => {
    const own = view.titles.map((it) => normalise(it));
    const positions = titles.map((it) => own.indexOf(it));
    const found = positions.filter((it) => it >= 0).length;
    const fits = table?.list
      ? view.rows.length === 0 || found * 2 >= titles.length || view.ref === known
      : found === titles.length;
    if (!fits || (view.ref !== known && isUnder && !isUnder(bareLabel(view.under ?? "")))) return [];
    const rowOf = (row: TableRow): Row => {
      if (row.note !== undefined) return row;
      const cells = positions.map((at) => row.cells[at] ?? "");
      const isStray = (text: string, at: number) => text !== "" && !positions.includes(at);
      const strange = table?.list && cells.includes("") ? row.cells.find(isStray) : undefined;
      return { ...row, cells, strange, merged: row.merged?.map((at) => positions.indexOf(at)) };
    };
    return [{ ...view, rows: view.rows.map(rowOf) }];
  });
  const filled = parts.filter((it) => it.rows.length > 0);
  return filled.length > 0 ? filled : parts.slice(0, 1);
}

/** It stands where a row will be. */
export function isLoading({ cells, note }: Row): boolean {
  const texts = note === undefined ? cells.filter(Boolean) : [note];
  return (
    texts.length > 0 &&
    texts.every((it) => /^[.…\s]+$/.test(it) || (it.length < 40 && messageWords.is(it, "loading")))
  );
}

export const isRecord = (row: Row) =>
  (row.cells.some(Boolean) || row.strange !== undefined) && !isLoading(row);

export const isSame = (one: Row, other: Row) => one.cells.every((it, at) => it === other.cells[at]);

/** It has a word such as "Total" where the others have their key, or a label across several columns. */
export function mayBeAside({ cells, spans }: Row, key: number): boolean {
  const isSum = (it: string) => !/\d/.test(it) && totalLabel(it) === "is";
  const label = cells[key] ?? cells.find(Boolean) ?? "";
  return spans === true || isSum(label) || (label === "" && cells.some(isSum));
}

/** Where a row that has been read stands in a later look, if that look goes on from it. */
export function indexOfRow(rows: readonly Row[], last: Row, mayHaveMoved: boolean): number {
  const distance = (row: Row) =>
    row.index !== undefined && last.index !== undefined
      ? Math.abs(row.index - last.index) * SAME_ROW_PIXELS
      : Math.abs(row.place - last.place);
  const [nearest] = rows
    .filter((row) => row.cells.length > 0 && isSame(last, row))
    .sort((one, other) => distance(one) - distance(other));
  return nearest && (mayHaveMoved || distance(nearest) < SAME_ROW_PIXELS) ? rows.indexOf(nearest) : -1;
}

/** The rows that follow on each other from the start, up to one that is yet to be drawn. */
export function unbroken(rows: readonly Row[], before?: Row): Row[] {
  const end = rows.findIndex((row, at) => {
    const previous = (rows[at - 1] ?? before)?.index;
    const isBlank = row.cells.length > 0 && !isRecord(row);
    return (
      isBlank ||
      isLoading(row) ||
      (previous !== undefined && row.index !== undefined && row.index !== previous + 1)
    );
  });
  return end < 0 ? [...rows] : rows.slice(0, end);
}

/** What the texts around a table say of its rows, once 40 have been read: "21–40 of 56", or "40 of 56". */
export function totalOf({ beside }: Part, read: number): number | undefined {
  for (const text of beside) {
    // The numbers of a date are no range.
    const range = progressIn(text.replace(/\d{1,4}([-/.])\d\d?\1\d{1,4}/g, " "), () => false);
    if (range && range.reached <= range.total && range.from >= 1) return range.total;
    const [, shown = "", total = ""] = /(\d[\d,.]*) (?:\p{L}{1,4}|\/) (\d[\d,.]*)/u.exec(text) ?? [];
    const [count, all] = [shown, total].map((it) => Number(it.replace(/\D/g, "")));
    if (all && count === read && read > 1 && all >= read) return all;
  }
  return undefined;
}

/** The least that a table's rows number by a text beside it, "57 results" or "57 invoices", or by its heading. */
export function leastOf({ beside, under = "" }: Part, { from }: Wanted): number {
  const countIn = (text: string) => {
    const [count, other] = text.match(/\d+(?:[,.\s]\d{3})*/g) ?? [];
    return count && !other ? Number(count.replace(/\D/g, "")) : 0;
  };
  const subject = plainWords(under).split(" ").at(-1);
  const counts = beside.map((text) => {
    const words = plainWords(text.replace(/\d/g, " "))
      .split(" ")
      .filter((it) => it && !countWords.is(it, "total"));
    const noun = words.join(" ");
    return countWords.is(noun, "listed") || (noun === subject && /^\d/.test(text)) ? countIn(text) : 0;
  });
  return Math.max(from.table?.counted ? countIn(under) : 0, ...counts);
}

/** What a row that is no record says of rows that do not show. */
export function withheldIn({ rows }: Part): string | undefined {
  const { note = "" } = rows.at(-1) ?? {};
  const saysMore = note.length < 40 && /\d/.test(note) && captionWords.has(note, "more");
  return rows.find((it) => it.folded)?.note ?? (saysMore ? note : undefined);
}

/** An empty table beside an error says nothing of the rows that there are. */
export function saysFailure({ rows }: Part, blocks: readonly Block[]): boolean {
  const isFailure = (text: string) => messageWords.has(text, "failure");
  return (
    blocks.some(({ role, text }) => role === "error" || (role === "message" && isFailure(text))) ||
    isFailure(rows.at(-1)?.note ?? "")
  );
}
