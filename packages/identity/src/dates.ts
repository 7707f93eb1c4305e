import { plainDigits, readDate } from "@flow/locale";
import { findSpans } from "@flow/volatility";
import { normalise } from "./normalise";
import type { TextOptions } from "./reading";
import { without } from "./stable-text";

const MAX_LINK_LENGTH = 3;
/** It keeps a date's place among the words. */
const PLACE = " \ufffc ";

/** No cell holds more dates; this bounds the work of one call. */
const MAX_GUESSES = 8;
const GAP = "[-/.,، ]{1,2}";
const WORD = "[\\p{L}\\p{M}]{2,20}";
/** A month's name, and the small words that some languages put around it. */
const MONTH = `(?:\\p{L}{1,3} )?${WORD}(?: \\p{L}{1,3})?`;

export interface Dated {
  /** The text without its dates. */
  rest: string;
  /** For each date, everything that it can mean: nothing, if it lacks a year or cannot be read. */
  dates: string[][];
}

const meanings = (text: string, options: TextOptions) =>
  readDate(text, options).map(
    ({ date, time = "", offset = "" }) => `${date} ${time.replace(/(?<=:\d\d):00$/, "")}${offset}`,
  );

export function takeDates(text: string, options: TextOptions): Dated {
  const findings = findSpans(text, options);
  // The point that closes "1980. 1. 25." is the date's.
  const isClosed = (start: number, end: number) =>
    text.charAt(end) === "." && /^\d{4}\..*\d$/.test(text.slice(start, end));
  const spans = findings.flatMap(({ kind, start, end }) =>
    kind === "date" ? [{ start, end: isClosed(start, end) ? end + 1 : end }] : [],
  );
  // A date with its time, and at most a small word between them, is read as one.
  const whole =
    spans.length === 1 && without(text, findings).length <= MAX_LINK_LENGTH ? meanings(text, options) : [];
  if (whole.length > 0) return { rest: PLACE, dates: [whole] };
  const pieces = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
  return {
    rest: [...pieces, text.slice(spans.at(-1)?.end ?? 0)].join(PLACE),
    dates: spans.map(({ start, end }) => meanings(text.slice(start, end), options)),
  };
}

/** The text with each of these dates in place of its day and year beside a word, which may be a month that no list knows. */
export function withGuessedMonths(text: string, { dates }: Dated): string {
  const days = new Set(dates.flat().flatMap((date) => /^\d{4}-\d\d-\d\d/.exec(date) ?? []));
  return [...days].slice(0, MAX_GUESSES).reduce((rest, date) => {
    const [year, day] = [date.slice(0, 4), `0?${Number(date.slice(8))}`];
    const layouts = [
      `${day}${GAP}${MONTH}${GAP}${year}`,
      `${year}${GAP}${MONTH}${GAP}${day}`,
      `${WORD}${GAP}${day}${GAP}${year}`,
    ];
    return layouts.reduce(
      (sofar, layout) =>
        sofar.replace(new RegExp(`(?<![\\p{L}\\p{N}])${layout}(?!\\d)`, "gu"), (found) => {
          const read = readDate(found);
          return read.length === 0 || read.some((it) => it.date === date) ? date : found;
        }),
      rest,
    );
  }, plainDigits(text));
}

/** The relative times that name a day, as "Tomorrow" and "in 2 days" do, and that no label calls changing. */
export function namedDays(text: string, options: TextOptions): { days: string; elapsed: boolean } {
  if (!/\p{L}/u.test(text)) return { days: "", elapsed: false };
  const relative = findSpans(text, options).filter(({ kind, label }) => kind === "relative" && !label);
  const days = relative.flatMap(({ start, end, elapsed }) =>
    elapsed ? [] : [normalise(text.slice(start, end))],
  );
  return { days: days.join(" "), elapsed: relative.length > days.length };
}
