import { parse } from "csv-parse/sync";
import { HEADER_ROWS, LIMITS, type Line, messageOf, requireWithin, SheetError, type Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];

/** The text split at each delimiter in turn. The right one is that under which the header appears. */
export function delimitedTables(text: string, tabsFirst: boolean): Table[] {
  const declared = /^"?sep=(.)"?\r?\n/i.exec(text);
  const body = declared ? text.slice(declared[0].length) : text;
  const delimiters = declared?.slice(1) ?? (tabsFirst ? ["\t", ...DELIMITERS] : DELIMITERS);

  return delimiters.map((delimiter) => {
    const split = (to: number, lenient: boolean): Line[] =>
      parse(body, {
        delimiter,
        to,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_error: lenient,
        ltrim: true,
      }).map((cells, at) => {
        requireWithin(at + 1, cells.findLastIndex(Boolean));
        return { number: at + 1, cells: cells.map((cell) => ({ text: unescaped(cell) })) };
      });
    return {
      delimited: true,
      head: split(HEADER_ROWS, true),
      lines() {
        try {
          return split(LIMITS.rows + HEADER_ROWS + 1, false);
        } catch (error) {
          throw new SheetError(messageOf(error));
        }
      },
    };
  });
}

/** Undoes the two ways in which a file tells a spreadsheet to keep a cell as text. */
function unescaped(cell: string): string {
  return cell.replace(/^="([^"]*)"$/, "$1").replace(/^'(?=[=+\-@]|\d+$)/, "");
}

/** Where no header is known: the delimiter that splits the most lines alike, and then into the most cells. */
export function likeliest(tables: readonly Table[]): Table[] {
  const scoreOf = ({ head }: Table) => {
    const widths = head.map(({ cells }) => cells.length).filter((width) => width > 1);
    const alike = (width: number) => widths.filter((it) => it === width).length;
    return Math.max(0, ...widths.map((width) => alike(width) * LIMITS.columns + width));
  };
  return tables.toSorted((one, other) => scoreOf(other) - scoreOf(one)).slice(0, 1);
}
