import { messageOf } from "@flow/ir/internal/text";
import { unzipSync } from "fflate";
import type { Sheet, Workbook } from "hucre/xlsx";
import {
  type Cell,
  columnLetters,
  EMPTY,
  HEADER_ROWS,
  LIMITS,
  type Line,
  requireWithin,
  SheetError,
  type Source,
} from "./table";
import { cellOf } from "./xlsx-cells";

export interface Tab {
  name: string;
  hidden: boolean;
}

/** A whole formula that is one function of a range within one column of its own worksheet. */
const SUMMARY =
  /^[=+]?(?:ROUND\()?(SUM|SUBTOTAL|AGGREGATE|AVERAGE|MEDIAN|MIN|MAX|COUNTA?)\((?:\d+,)*([A-Z]+)\d+:\2\d+\)(?:,\d\))?$/;
/** Any other formula that begins by adding up a range, such as SUMIF. */
const ADDS_UP = /^[=+]?(?:ROUND\()?(?:SUM|SUBTOTAL)[A-Z]*\(/;
const RANGE = /(?<![!A-Z])([A-Z]+)\d+:\1\d+/g;

export async function worksheetSources(bytes: Uint8Array, takes: (tab: Tab) => boolean): Promise<Source[]> {
  let workbook: Workbook;
  try {
    const charts = partsOf(bytes).filter((it) => /chartsheets\/[^/]+\.xml$/.test(it));
    workbook = await open(bytes, takes, charts.length);
  } catch (error) {
    throw new SheetError(`It cannot be opened as a workbook: ${messageOf(error)}`);
  }
  const from1904 = workbook.dateSystem === "1904";
  return workbook.sheets.map((sheet) => ({
    worksheet: sheet.name,
    hiddenColumns: sheet.columns?.flatMap((column, at) => (column.hidden || column.width === 0 ? at : [])),
    head: linesOf(sheet, from1904, HEADER_ROWS),
    lines: () => linesOf(sheet, from1904),
  }));
}

/** The library takes a tab that holds only a chart for a worksheet that is missing. `charts` is how many there are. */
async function open(bytes: Uint8Array, takes: (tab: Tab) => boolean, charts: number): Promise<Workbook> {
  // It is an ES module only, which the CommonJS build cannot require on every Node 20.
  const { readXlsx } = await import("hucre/xlsx");
  try {
    return await readXlsx(bytes, {
      readStyles: true,
      sheets: ({ name, hidden, veryHidden }) => takes({ name, hidden: Boolean(hidden || veryHidden) }),
    });
  } catch (error) {
    const [, chart] = /missing worksheet file for sheet "(.*)"$/.exec(messageOf(error)) ?? [];
    if (chart === undefined || charts === 0) throw error;
    return open(bytes, (tab) => tab.name !== chart && takes(tab), charts - 1);
  }
}

function partsOf(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      total += originalSize;
      return false;
    },
  });
  if (total > LIMITS.unpackedBytes)
    throw new Error(`it unpacks to more than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MiB.`);
  return names;
}

/** The rows that hold anything. Without `most`, it empties the sheet as it goes, so that memory holds only one copy. */
function linesOf(sheet: Sheet, from1904: boolean, most?: number): Line[] {
  const lines = new Map<number, Line>();
  const summaryOf = summaryFinder(sheet);
  for (const [row, values] of sheet.rows.entries()) {
    if (lines.size === most) break;
    const cells = values.map((value, column) => {
      const details = sheet.cells?.get(`${row},${column}`);
      if (most === undefined && details) sheet.cells?.delete(`${row},${column}`);
      const cell = cellOf(value, details, from1904);
      if (details?.formula === undefined || cell === EMPTY) return cell;
      return { ...cell, computed: true, summary: summaryOf(details, row, column) };
    });
    if (most === undefined) sheet.rows[row] = [];
    cells.length = cells.findLastIndex((cell) => cell !== EMPTY) + 1;
    if (cells.length === 0) continue;
    requireWithin(lines.size, cells.length);
    const { hidden, height } = sheet.rowDefs?.get(row) ?? {};
    lines.set(row, { number: row + 1, cells, hidden: hidden || height === 0 });
  }
  for (const merge of sheet.merges ?? []) spread(merge, lines);
  return [...lines.values()];
}

function summaryFinder({ tables = [] }: Sheet) {
  const totalRows = tables.flatMap(({ showTotalRow, range }) =>
    showTotalRow ? Number(/\d+$/.exec(range ?? "")) - 1 : [],
  );
  // A formula that was dragged along is spelt only in its first cell.
  const shared = new Map<number | undefined, Cell["summary"]>();
  return (
    { formula, formulaSharedIndex }: { formula?: string; formulaSharedIndex?: number },
    row: number,
    column: number,
  ): Cell["summary"] => {
    if (totalRows.includes(row)) return "sum";
    if (!formula) return shared.get(formulaSharedIndex);
    const summary = summaryIn(formula.replace(/[$\s]|_xlfn\./g, "").toUpperCase(), columnLetters(column));
    if (formulaSharedIndex !== undefined) shared.set(formulaSharedIndex, summary);
    return summary;
  };
}

function summaryIn(formula: string, column: string): Cell["summary"] {
  const [, name = "", letters] = SUMMARY.exec(formula) ?? [];
  if (letters === column) return name.startsWith("SU") ? "sum" : "other";
  return ADDS_UP.test(formula) && [...formula.matchAll(RANGE)].some(([, it]) => it === column)
    ? "other"
    : undefined;
}

/** A merged cell stands in the first column of its range, in each row that holds something of its own. */
function spread(
  { startRow, endRow, startCol, endCol }: NonNullable<Sheet["merges"]>[number],
  lines: ReadonlyMap<number, Line>,
): void {
  const first = lines.get(startRow)?.cells[startCol] ?? EMPTY;
  if (first === EMPTY) return;
  const range = `${columnLetters(startCol)}${startRow + 1}:${columnLetters(endCol)}${endRow + 1}`;
  const covered: Line[] = [];
  for (let row = startRow; row <= Math.min(endRow, startRow + LIMITS.rows); row++) {
    const line = lines.get(row);
    if (line) covered.push(line);
  }
  const own = covered.length > 1 ? { ...first, merged: range } : first;
  const beside = {
    text: "",
    problem: `is merged into ${range}, and has no value of its own. Unmerge the cells`,
  };
  for (const { cells } of covered) {
    while (cells.length < startCol) cells.push(EMPTY);
    for (let at = startCol; at <= Math.min(endCol, LIMITS.columns); at++)
      cells[at] = at === startCol ? own : beside;
  }
}
