import { readNumber } from "@flow/locale";
import { type Cell, isFilled, type Line } from "./table";

/** The first cell of a row that a slip of the hand has made wrong, and what is wrong with it. */
export interface Slip {
  at: number;
  problem: string;
}

const hasDigit = (text = "") => /\p{Nd}/u.test(text);
const textAt = (cells: readonly Cell[], at: number) => cells[at]?.text.trim() ?? "";

/**
 * Finds the rows of a delimited file that are valid by the grammar, and not what their writer meant: a delimiter
 * inside a bare value, or a stray quote. `amounts` are the columns that must hold numbers.
 */
export function slipFinder(
  header: Line,
  lines: readonly Line[],
  delimiter: string,
  amounts: readonly number[],
): (line: Line) => Slip | undefined {
  const titled = header.cells.findLastIndex(isFilled) + 1;
  const widths = lines.map(({ cells }) => cells.length);
  const narrowest = widths.reduce((least, width) => Math.min(least, width), header.cells.length);

  /** Whether this cell and the next, with the bare delimiter between them, are one number. */
  function joins({ cells, raw = "" }: Line, at: number): boolean {
    const whole = `${textAt(cells, at)},${textAt(cells, at + 1)}`;
    return delimiter === "," && /\d,\d/.test(whole) && raw.includes(whole) && readNumber(whole).length > 0;
  }
  const jointIn = (line: Line) => line.cells.findIndex((_, at) => at < titled && joins(line, at));

  // A program that ends each row with the delimiter does so in rows with nothing to split, too.
  const everyRowEndsSo = new Set(widths).size === 1 && lines.some((line) => jointIn(line) < 0);
  // Beside an amount, a column that has numbers of its own explains one more.
  const exposed = amounts.filter(
    (at) =>
      !amounts.includes(at + 1) &&
      !lines.some((line) => readNumber(textAt(line.cells, at + 1)).length > 0 && !joins(line, at)),
  );

  function split(line: Line): Slip | undefined {
    const { cells } = line;
    const spills = cells.slice(header.cells.length).some(isFilled);
    const isLong = spills || (cells.length > header.cells.length && !everyRowEndsSo);
    // A row that leaves out its empty last cells has room for one more.
    const mayFit = narrowest < cells.length || cells.slice(titled).some(isFilled);
    const at = isLong
      ? (amounts.find((at) => joins(line, at)) ?? jointIn(line))
      : (exposed.find((at) => joins(line, at) && (mayFit || /^\d{3}\.\d\d$/.test(textAt(cells, at + 1)))) ??
        -1);
    if (at >= 0)
      return {
        at,
        problem: `may be the start of ${textAt(cells, at)},${textAt(cells, at + 1)}, split at its comma. Put quotes around the whole number, or around the next cell if they are two values`,
      };
    if (!isLong) return undefined;
    const problem =
      "is past the last column: the row has more cells than the header. Put quotes around a value that holds the delimiter, or delete the extra one";
    return { at: header.cells.length, problem };
  }

  /** A quoted value has swallowed rows when its lines, read alone, are laid out as rows are. */
  function swallowed({ cells, raw = "" }: Line): Slip | undefined {
    const at = cells.findIndex((cell) => /[\r\n]/.test(cell.text));
    if (at < 0) return undefined;
    const typed = cells.flatMap((cell, column) => (column !== at && hasDigit(cell.text) ? column : []));
    const rows = raw.split(/[\r\n]+/).filter((text) => {
      const parts = text.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, " ")).split(delimiter);
      if (typed.length === 0) return parts.length === cells.length && text !== "";
      return parts.length >= Math.min(narrowest, titled) && typed.some((column) => hasDigit(parts[column]));
    });
    if (rows.length < 2 || titled < 2) return undefined;
    const problem = `opens a quote that takes in what looks like another row: ${rows[1]?.slice(0, 60)}. Put quotes around each value that has one, and double those inside it. If it is one value, save the sheet as .xlsx`;
    return { at, problem };
  }

  return (line) => swallowed(line) ?? split(line);
}
