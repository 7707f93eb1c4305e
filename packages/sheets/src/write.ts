import { extname } from "node:path";
import { replaceFile } from "@flow/ir/files";
import { stringify } from "csv-stringify/sync";
import { messageOf, SheetError } from "./table";

/**
 * Writes .xlsx, or else CSV, whole or not at all. No cell of it can become a formula. In a workbook, the cells of
 * the column at `linksAt` are links.
 */
export async function writeTable(
  path: string,
  header: string[],
  rows: string[][],
  { linksAt }: { linksAt?: number } = {},
): Promise<void> {
  const data = extname(path) === ".xlsx" ? await workbookOf(header, rows, linksAt) : csvOf([header, ...rows]);
  try {
    await replaceFile(path, data);
  } catch (error) {
    throw new SheetError(`Cannot write ${path}. If it is open, close it and try again: ${messageOf(error)}`);
  }
}

/** Every cell is quoted, since a spreadsheet that splits at semicolons would start a new cell inside a bare one. */
function csvOf(rows: string[][]): string {
  const trimmed = rows.map((row) => row.map((cell) => cell.trimStart()));
  return stringify(trimmed, { bom: true, quoted: true, escape_formulas: true, record_delimiter: "windows" });
}

async function workbookOf(header: string[], rows: string[][], linksAt?: number): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  // As text, a cell stays what it is even when someone edits it.
  const columns = header.map((title, at) => ({ header: title, key: String(at), width: 20, numFmt: "@" }));
  const data = rows.map((row) =>
    Object.fromEntries(
      row.map((text, at) => [at, at === linksAt && text ? { text, hyperlink: text } : text]),
    ),
  );
  return writeXlsx({ sheets: [{ name: "Results", freezePane: { rows: 1 }, columns, data }] });
}
