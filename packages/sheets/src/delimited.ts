import { CsvError, parse } from "csv-parse/sync";
import {
  columnLetters,
  HEADER_ROWS,
  LIMITS,
  type Line,
  requireWithin,
  SheetError,
  type Source,
} from "./table";

const DELIMITERS = [",", ";", "\t", "|"];

/** The text split at each delimiter in turn. The right one is that under which the header appears. */
export function delimitedSources(text: string, tabsFirst: boolean): Source[] {
  const declared = /^"?sep=(.)"?\r?\n/i.exec(text);
  const body = declared ? text.slice(declared[0].length) : text;
  const delimiters = declared?.slice(1) ?? new Set(tabsFirst ? ["\t", ...DELIMITERS] : DELIMITERS);
  return [...delimiters].map((delimiter) => ({
    delimiter,
    head: split(body, delimiter, HEADER_ROWS, true),
    lines: (anyLength) => split(body, delimiter, anyLength ? -1 : LIMITS.rows + HEADER_ROWS + 1, false),
  }));
}

function split(text: string, delimiter: string, most: number, lenient: boolean): Line[] {
  const lines: Line[] = [];
  const bytes = Buffer.from(text);
  let start = 0;
  try {
    parse(bytes, {
      delimiter,
      to: most,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(texts, { bytes: end }) {
        requireWithin(most < 0 ? 0 : lines.length + 1, texts.findLastIndex(Boolean));
        const cells = texts.map((cell) => ({ text: unescaped(cell) }));
        lines.push({ number: lines.length + 1, cells, raw: bytes.toString("utf8", start, end) });
        start = end;
        return texts.slice(0, 0);
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (lenient) return lines;
    const cell = `Cell ${columnLetters(Number(error.index))}${lines.length + 1}`;
    throw new SheetError(
      error.code === "CSV_QUOTE_NOT_CLOSED"
        ? `${cell} opens a quote that is never closed. Put quotes around the value, and double those inside it.`
        : `${cell} cannot be read: ${error.message}`,
    );
  }
  return lines;
}

/** Undoes the two ways in which a file tells a spreadsheet to keep a cell as text. */
function unescaped(cell: string): string {
  return cell.replace(/^="([^"]*)"$/, "$1").replace(/^'(?=[=+\-@]|\d+$)/, "");
}

/** Where no header is known: the delimiter that splits the most lines alike, and then into the most cells. */
export function likeliest(sources: readonly Source[]): Source[] {
  const scoreOf = ({ head }: Source) => {
    const widths = head.map(({ cells }) => cells.length).filter((width) => width > 1);
    const alike = (width: number) => widths.filter((it) => it === width).length;
    return Math.max(0, ...widths.map((width) => alike(width) * LIMITS.columns + width));
  };
  return sources.toSorted((one, other) => scoreOf(other) - scoreOf(one)).slice(0, 1);
}
