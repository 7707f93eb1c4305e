/** A sheet that cannot be used. The message names the cell or the limit. */
export class SheetError extends Error {
  override name = "SheetError";
}

export const LIMITS = {
  bytes: 20 * 2 ** 20,
  unpackedBytes: 100 * 2 ** 20,
  rows: 100_000,
  columns: 500,
  depth: 20,
};
/** The header is one of the first rows. */
export const HEADER_ROWS = 50;

/** A cell's text as a person sees it, and what else its file knows of it. */
export interface Cell {
  text: string;
  /** It was stored as this number, in plain digits. */
  number?: string;
  /** It was stored as this date, as 2026-07-08. */
  date?: string;
  /** It is a date that each machine shows in its own way. */
  localDate?: boolean;
  /** A formula gives it. */
  computed?: boolean;
  /** Its formula adds up other rows of its own column, or gives another figure about them. */
  summary?: "sum" | "other";
  /** The range, such as "C2:C3", over whose rows it is merged. Each of them has this same cell. */
  merged?: string;
  items?: Cell[];
  /** Why it cannot be used. */
  problem?: string;
}

export const EMPTY: Cell = { text: "" };
export const isFilled = (cell: Cell | undefined) => cell !== undefined && cell.text.trim() !== "";

export interface Line {
  /** As a spreadsheet counts. */
  number: number;
  cells: Cell[];
  hidden?: boolean;
  /** As it stands in a text file. */
  raw?: string;
}

/** One way to read a file: a worksheet, or the text split at one delimiter. */
export interface Source {
  worksheet?: string;
  delimiter?: string;
  /** Its cells are named by line or item and by field, and not as B7. */
  keyed?: "Line" | "Item";
  hiddenColumns?: number[];
  head: Line[];
  /** It can be called once. With `anyLength`, a text file may have more rows than the limit. */
  lines(anyLength?: boolean): Line[];
}

export function requireWithin(rows: number, columns: number): void {
  if (rows > LIMITS.rows + HEADER_ROWS)
    throw new SheetError(`It has more than the limit of ${LIMITS.rows} rows.`);
  if (columns > LIMITS.columns)
    throw new SheetError(`It has more than the limit of ${LIMITS.columns} columns.`);
}

export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26))
  );
}

/** A cell's value, or the end of a sentence about the cell that says why it has none. */
export type Reading<Value = string> = { value: Value } | { problem: string };

/** Without the space and the invisible marks around it, and with one kind of line end. */
export const tidyText = (text: string) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/^[\u200b]+/, "")
    .trim();
