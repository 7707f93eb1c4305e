import { rename, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { stringify } from "csv-stringify/sync";
import { messageOf, SheetError } from "./table";

/** Writes .xlsx, or else CSV. No cell of it can become a formula. */
export async function writeTable(path: string, header: string[], rows: string[][]): Promise<void> {
  const data = extname(path) === ".xlsx" ? await workbookOf(header, rows) : csvOf([header, ...rows]);
  try {
    await writeFile(`${path}.partial`, data);
    await rename(`${path}.partial`, path);
  } catch (error) {
    throw new SheetError(`Cannot write ${path}. If it is open, close it and try again: ${messageOf(error)}`);
  }
}

/** Every cell is quoted, since a spreadsheet that splits at semicolons would start a new cell inside a bare one. */
function csvOf(rows: string[][]): string {
  const trimmed = rows.map((row) => row.map((cell) => cell.trimStart()));
  return stringify(trimmed, { bom: true, quoted: true, escape_formulas: true, record_delimiter: "windows" });
}

async function workbookOf(header: string[], rows: string[][]): Promise<Uint8Array> {
  const workbook = new (await import("exceljs")).default.Workbook();
  const sheet = workbook.addWorksheet("Results", { views: [{ state: "frozen", ySplit: 1 }] });
  // As text, a cell stays what it is even when someone edits it.
  sheet.columns = header.map((title) => ({ header: title, width: 20, style: { numFmt: "@" } }));
  for (const row of rows) {
    const link = row.at(-1);
    sheet.addRow([...row.slice(0, -1), link ? { text: link, hyperlink: link } : ""]);
  }
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}
