import { extname } from "node:path";
import { replaceFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { stringify } from "csv-stringify/sync";
import { SheetError } from "./table";

/** Null is an empty cell. */
type Row = readonly (string | number | null)[];

/**
 * Writes .xlsx, .jsonl or else CSV, whole or not at all. No cell of it can become a formula. In a workbook, the cells of
 * the column at `linksAt` are links.
 */
export async function writeTable(
  path: string,
  header: string[],
  rows: Row[],
  { linksAt, worksheet = "Results" }: { linksAt?: number; worksheet?: string } = {},
): Promise<void> {
  const kind = extname(path).toLowerCase();
  const data =
    kind === ".xlsx"
      ? await workbookOf(worksheet, header, rows, linksAt)
      : kind === ".jsonl"
        ? linesOf(header, rows)
        : csvOf([header, ...rows]);
  try {
    await replaceFile(path, data);
  } catch (error) {
    throw new SheetError(`Cannot write ${path}. If it is open, close it and try again: ${messageOf(error)}`);
  }
}

function linesOf(header: string[], rows: Row[]): string {
  const recordOf = (row: Row) => Object.fromEntries(header.map((title, at) => [title, row[at] ?? null]));
  return rows.map((row) => `${JSON.stringify(recordOf(row))}\n`).join("");
}

/** Every cell is quoted, since a spreadsheet that splits at semicolons would start a new cell inside a bare one. */
function csvOf(rows: Row[]): string {
  const trimmed = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell.trimStart() : cell)));
  return stringify(trimmed, {
    ...{ bom: true, quoted: true, escape_formulas: true, record_delimiter: "windows" },
    // A minus before digits is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}

async function workbookOf(
  name: string,
  header: string[],
  rows: Row[],
  linksAt?: number,
): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  const holdsNumbers = (at: number) => rows.some((row) => typeof row[at] === "number");
  // As text, a cell stays what it is even when someone edits it.
  const columns = header.map((title, at) => ({
    header: title,
    key: String(at),
    width: 20,
    numFmt: holdsNumbers(at) ? undefined : "@",
  }));
  const data = rows.map((row) =>
    Object.fromEntries(
      row.map((cell, at) => [
        at,
        at === linksAt && cell ? { text: String(cell), hyperlink: String(cell) } : cell,
      ]),
    ),
  );
  return writeXlsx({ sheets: [{ name, freezePane: { rows: 1 }, columns, data }] });
}
