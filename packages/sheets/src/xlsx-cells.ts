import type { CellValue, Cell as Stored } from "hucre/xlsx";
import { format, isDateFormat, isPercentFormat } from "numfmt";
import { type Cell, EMPTY } from "./table";

/** A spreadsheet keeps 15 digits of a number, and zeros for the rest. */
const LOSES_DIGITS = 1e15;
const PLAIN = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 15 });
/** The built-in formats 14 and 22 and the system's long date, which follow the machine's language. */
const LOCAL_DATE = /^m\/d\/yyyy( h:mm)?$|^\[\$-(F800|x-sysdate)\]/;
/** What a cell of the type "d" stores. */
const ISO_MOMENT = /^(\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?)Z?$/;
const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;
const DAYS_BEFORE_1904 = 1462;
/** Spreadsheets count a 29 February 1900, so earlier days are off by one. A time alone lies there too. */
const FIRST_SURE_DAY = 61;

/** A workbook's cell as its format shows it. */
export function cellOf(value: CellValue, details: Stored | undefined, from1904: boolean): Cell {
  const cell = shownCell(value, details, from1904);
  return details?.style?.font?.strikethrough && cell !== EMPTY
    ? { ...cell, problem: "is struck through, and may be cancelled. Delete it, or take the line off" }
    : cell;
}

function shownCell(value: CellValue, details: Stored | undefined, from1904: boolean): Cell {
  const pattern = details?.style?.numFmt;
  if (details?.type === "error") return { text: String(value), problem: `holds the error ${value}` };
  if (typeof value === "number") return numberCell(value, pattern);
  if (value instanceof Date)
    return pattern && !isDateFormat(pattern)
      ? mistakenCell(value, pattern, from1904)
      : dateCell(value, pattern);
  if (value === null && details?.formula !== undefined)
    return { text: "", problem: "holds a formula with no stored result. Paste the column as values" };
  if (value === null || value === "") return EMPTY;
  const moment = pattern && ISO_MOMENT.exec(String(value))?.[1];
  return moment && isDateFormat(pattern)
    ? dateCell(new Date(`${moment}Z`), pattern)
    : { text: String(value) };
}

function numberCell(value: number, pattern = "General"): Cell {
  const number = Number.isSafeInteger(value) ? String(value) : PLAIN.format(value);
  if (Math.abs(value) >= LOSES_DIGITS)
    return {
      text: number,
      problem: "has more digits than a spreadsheet keeps. Format the column as text, and enter it again",
    };
  if (/^(general|@)$|[0#]e[-+]/i.test(pattern)) return { text: number, number };
  const text = format(pattern, value, { throws: false }).trim();
  // Whether 15% is to be entered as 15 or as 0.15 is not for Flow to guess.
  return isPercentFormat(pattern) ? { text } : { text, number };
}

const daysOf = (value: Date) => value.getTime() / DAY_MS + DAYS_BEFORE_1970;
const serialOf = (days: number) => (days < FIRST_SURE_DAY ? days - 1 : days);
const UNCLEAR = {
  text: "?",
  problem: "has a format that hides whether it is a date or a number. Give it a plain one",
};

/** The library takes a few formats of numbers for dates, such as the shekel's. From 1900, it gives 59 and 60 as one day. */
function mistakenCell(value: Date, pattern: string, from1904: boolean): Cell {
  const days = daysOf(value);
  if (Number.isNaN(days) || (!from1904 && Math.floor(days) === FIRST_SURE_DAY - 1)) return UNCLEAR;
  return numberCell(Number((from1904 ? days - DAYS_BEFORE_1904 : serialOf(days)).toFixed(6)), pattern);
}

function dateCell(value: Date, pattern: string | undefined): Cell {
  const days = daysOf(value);
  const serial = serialOf(days);
  if (Number.isNaN(days)) return UNCLEAR;
  if (days < FIRST_SURE_DAY) return { text: format(pattern ?? "h:mm:ss", serial, { throws: false }) };
  const [date = "", time = ""] = value.toISOString().split(/[T.]/);
  if (pattern && !LOCAL_DATE.test(pattern)) return { text: format(pattern, serial, { throws: false }), date };
  return { text: pattern?.endsWith("h:mm") ? `${date} ${time.slice(0, 5)}` : date, date, localDate: true };
}
