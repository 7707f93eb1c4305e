/** A sheet that cannot be used. The message names the cell or the limit. */
export class SheetError extends Error {
  override name = "SheetError";
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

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
  items?: Cell[];
  /** Why it cannot be used. */
  problem?: string;
}

export interface Line {
  /** As a spreadsheet counts. */
  number: number;
  cells: Cell[];
}

/** One way to read a file: a worksheet, or the text split at one delimiter. */
export interface Table {
  worksheet?: string;
  /** Its cells are named by line and field, and not as B7. */
  keyed?: boolean;
  /** Rows with more cells than the header have an unquoted delimiter in them. */
  delimited?: boolean;
  head: Line[];
  lines(): Line[];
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

export type Reading<Value = string> = { value: Value } | { problem: string };
