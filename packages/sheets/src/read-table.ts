import type { DecimalMark } from "@flow/locale";
import { columnOf, findHeader, foldName, missingColumns } from "./header";
import { slipFinder } from "./slips";
import { readBytes, sourcesOf } from "./sources";
import { type Cell, columnLetters, isFilled, LIMITS, type Line, SheetError, tidyText } from "./table";
import { findTotals } from "./totals";
import { unusedLines } from "./unused";

export interface TableOptions {
  /** The headers of the columns that are needed. The header row is the first that has them all. */
  columns: readonly string[];
  /** The headers of further columns, which the table may lack. */
  optional?: readonly string[];
  /** Those of them that must hold numbers. */
  amounts?: readonly string[];
  /** Of a text file that has no byte-order mark. Default UTF-8. */
  encoding?: string;
  worksheet?: string;
  /** The name whose ending gives the file's kind, where its path does not. */
  name?: string;
  /** A header with no rows is a table too. */
  mayBeEmpty?: boolean;
  /** Without it, a table with hidden or filtered rows is refused. */
  hiddenRows?: "skip" | "run";
  /** Without it, a row that may be a total has a problem. A sum formula's row is always skipped. */
  totals?: "skip" | "run";
}

/** The rows under a header. */
export interface Table {
  worksheet?: string;
  header: string[];
  /** Where each of the columns that were asked for stands, the optional ones last. One that is missing has -1. */
  positions: number[];
  /** A `problem` is a sentence on why the row as a whole cannot be trusted. */
  rows: { number: number; cells: Cell[]; problem?: string }[];
  skipped: { number: number; reason: "hidden" | "total" | "unused" }[];
  /** The decimal mark that goes with the file's delimiter. */
  usualMark?: DecimalMark;
  /** Names a cell for a message: "Cell C2 (fee)". */
  place(row: number, column: number): string;
}

const USUAL_MARKS: Record<string, DecimalMark> = { ",": ".", ";": "," };
const MAX_NAMED_ROWS = 10;

async function locate(
  path: string,
  { columns: needed, optional = [], encoding, worksheet, name = path }: TableOptions,
) {
  // Where every column is optional, the header is known by the first.
  const columns = needed.length > 0 ? needed : optional.slice(0, 1);
  const unread = new Set<string>();
  const sources = await sourcesOf(name, await readBytes(path), {
    encoding,
    takes({ name, hidden }) {
      const isTaken = worksheet === undefined ? !hidden : name.toLowerCase() === worksheet.toLowerCase();
      if (!isTaken) unread.add(name);
      return isTaken;
    },
  });
  if (worksheet === undefined) return findHeader(sources, columns, [...unread]);
  if (sources.length > 0) return findHeader(sources, columns, []);
  throw new SheetError(`It has no such worksheet. It has: ${[...unread].join(", ") || "none"}.`);
}

/** Finds the table that has these columns in a CSV, TSV, XLSX or JSON Lines file, and tells its rows from the rest. */
export async function readTable(path: string, options: TableOptions): Promise<Table> {
  const { source, header } = await locate(path, options);
  const { worksheet, delimiter, keyed } = source;
  const positionOf = (name: string) => columnOf(header, name, source.hiddenColumns);
  const asked = [...options.columns, ...(options.optional ?? [])];
  const missing = missingColumns(header, options.optional ?? [], asked);
  const present = (names: readonly string[] = []) =>
    names.filter((name) => !missing.includes(name)).map(positionOf);
  const [positions, amounts] = [present(asked), present(options.amounts)];
  const titles = header.cells.map((cell) => tidyText(cell.text));
  const place = (row: number, at: number) =>
    keyed
      ? `${keyed} ${row}, ${titles[at]}`
      : `Cell ${columnLetters(at)}${row}${titles[at] ? ` (${titles[at]})` : ""}`;

  const lines = linesBelow(source.lines(), header, positions);
  const slipIn = delimiter === undefined ? undefined : slipFinder(header, lines, delimiter, amounts);
  // A program wrote JSON Lines, and not a person with a template or a sum to check.
  const unused = unusedLines(header, keyed ? [] : lines, positions);
  const used = lines.filter((line) => !unused.has(line));
  const totals = findTotals(keyed ? [] : used, { width: titles.length, wanted: positions, amounts });
  requireChoice(
    used.filter((line) => line.hidden && !totals.get(line)?.proven),
    options,
  );

  const table: Table = {
    worksheet,
    header: titles,
    positions: asked.map((name) => (missing.includes(name) ? -1 : positionOf(name))),
    rows: [],
    skipped: [],
    usualMark: USUAL_MARKS[delimiter ?? ""],
    place,
  };
  for (const line of lines) {
    const { number, cells } = line;
    const [slip, total] = [slipIn?.(line), totals.get(line)];
    if (line.hidden && options.hiddenRows === "skip") table.skipped.push({ number, reason: "hidden" });
    else if (slip) table.rows.push({ number, cells, problem: `${place(number, slip.at)} ${slip.problem}.` });
    else if (unused.has(line)) table.skipped.push({ number, reason: "unused" });
    else if (total && (total.proven || options.totals === "skip"))
      table.skipped.push({ number, reason: "total" });
    else if (total && options.totals === undefined) {
      const problem = `${place(number, total.at)} ${total.sign}, so the row may be a total. Settle it with --totals skip or --totals run.`;
      table.rows.push({ number, cells, problem });
    } else table.rows.push({ number, cells });
  }
  if (table.rows.length === 0 && !options.mayBeEmpty) throw new SheetError("It has a header and no rows.");
  return table;
}

/** Without empty rows, and without the header where a joined or printed sheet repeats it. */
function linesBelow(all: readonly Line[], header: Line, positions: readonly number[]): Line[] {
  const compared = positions.length > 1 ? positions : [...header.cells.keys()];
  const names = header.cells.map((cell) => foldName(cell.text));
  const isHeader = ({ cells }: Line) => compared.every((at) => foldName(cells[at]?.text ?? "") === names[at]);
  // A formula with no stored result shows nothing here, and may show a row in a spreadsheet.
  const holds = ({ cells }: Line) => cells.some(isFilled) || positions.some((at) => cells[at]?.problem);
  const lines = all.filter((line) => line.number > header.number && holds(line) && !isHeader(line));
  if (lines.length > LIMITS.rows) throw new SheetError(`It has more than the limit of ${LIMITS.rows} rows.`);
  return lines;
}

function requireChoice(hidden: readonly Line[], { hiddenRows }: TableOptions): void {
  if (hidden.length === 0 || hiddenRows) return;
  const numbers = hidden.slice(0, MAX_NAMED_ROWS).map((line) => line.number);
  const more = hidden.length > numbers.length ? ` and ${hidden.length - numbers.length} more` : "";
  const which = hidden.length > 1 ? `Rows ${numbers.join(", ")}${more} are` : `Row ${numbers[0]} is`;
  throw new SheetError(
    `${which} hidden or filtered out. Settle it with --hidden-rows skip or --hidden-rows run.`,
  );
}
