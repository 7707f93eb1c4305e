import { plainDigits, readDate } from "@flow/locale";
import { findSpans } from "@flow/volatility";
import { normalise } from "./normalise";
import type { TextOptions } from "./reading";
import { without } from "./stable-text";

const MAX_LINK_LENGTH = 3;
/** It keeps a date's place among the words. */
const PLACE = " \ufffc ";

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
  const spans = findings.filter(({ kind }) => kind === "date");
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

/** Whether a text is a date's day and year around one word, which may be a month that no list knows. */
export function mayName(text: string, { rest, dates }: Dated): boolean {
  const [, day, year] = /^(\d\d?)\.? [\p{L}\p{M}]{2,20}[.,]? (\d{4})$/u.exec(plainDigits(text.trim())) ?? [];
  const agrees = (date: string) => date.slice(0, 4) === year && Number(date.slice(8, 10)) === Number(day);
  return rest.trim() === PLACE.trim() && dates.flat().some(agrees);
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
