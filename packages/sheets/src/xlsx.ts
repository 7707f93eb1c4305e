import ExcelJS from "exceljs";
import { unzipSync } from "fflate";
import { format, isDateFormat } from "numfmt";
import {
  type Cell,
  HEADER_ROWS,
  LIMITS,
  type Line,
  messageOf,
  requireWithin,
  SheetError,
  type Table,
} from "./table";

/** A spreadsheet keeps 15 digits of a number, and zeros for the rest. */
const LOSES_DIGITS = 1e15;
/** How the library names the short date, which follows the machine's language. */
const LOCAL_DATE = "mm-dd-yy";
const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;

export async function worksheetTables(bytes: Uint8Array): Promise<Table[]> {
  const workbook = new ExcelJS.Workbook();
  try {
    requireSmall(bytes);
    await workbook.xlsx.load(new Uint8Array(bytes).buffer, {
      ignoreNodes: ["dataValidations", "conditionalFormatting"],
    });
  } catch (error) {
    throw new SheetError(`It cannot be opened as a workbook: ${messageOf(error)}`);
  }
  return workbook.worksheets.map((sheet) => {
    const lines: Line[] = [];
    sheet.eachRow((row, number) => {
      const cells: Cell[] = [];
      row.eachCell((cell, column) => {
        requireWithin(lines.length, column);
        cells[column - 1] = cellOf(cell.value, cell.numFmt ?? "General");
      });
      lines.push({ number, cells: Array.from(cells, (cell) => cell ?? { text: "" }) });
    });
    return { worksheet: sheet.name, head: lines.slice(0, HEADER_ROWS), lines: () => lines };
  });
}

function requireSmall(bytes: Uint8Array): void {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  if (total > LIMITS.unpackedBytes)
    throw new Error(`it unpacks to more than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MiB.`);
}

function cellOf(value: ExcelJS.CellValue, pattern: string): Cell {
  if (typeof value === "number") return numberCell(value, pattern);
  if (typeof value !== "object" || value === null) return { text: String(value ?? "") };
  if (value instanceof Date) return dateCell(value, pattern);
  if ("error" in value) return { text: value.error, problem: `holds the error ${value.error}` };
  if ("richText" in value) return { text: value.richText.map((run) => run.text).join("") };
  if ("hyperlink" in value) return cellOf(value.text, pattern);
  return value.result === undefined
    ? { text: "", problem: "holds a formula with no stored result. Paste the column as values" }
    : cellOf(value.result, pattern);
}

function numberCell(value: number, pattern: string): Cell {
  const number = value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 15 });
  if (Math.abs(value) >= LOSES_DIGITS)
    return {
      text: number,
      problem: "has more digits than a spreadsheet keeps. Format the column as text, and enter it again",
    };
  const text = /^(general|@)$|e\+/i.test(pattern) ? number : format(pattern, value, { throws: false }).trim();
  // Whether 15% is to be entered as 15 or as 0.15 is not for Flow to guess.
  return pattern.includes("%") ? { text } : { text, number };
}

function dateCell(value: Date, pattern: string): Cell {
  if (Number.isNaN(value.getTime())) return { text: "", problem: "holds no valid date" };
  const date = value.toISOString().slice(0, 10);
  if (pattern === LOCAL_DATE || !isDateFormat(pattern)) return { text: date, date, localDate: true };
  return { text: format(pattern, value.getTime() / DAY_MS + DAYS_BEFORE_1970, { throws: false }), date };
}
