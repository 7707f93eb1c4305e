import { fold } from "./fold";
import { isKnown, perLocale } from "./languages";

/** What `Intl` writes in the dates of one locale, folded and without a closing full stop. */
export interface CalendarWords {
  /** Twelve lists of names, January first. */
  months: string[][];
  weekdays: string[];
  /** The small words of a date and its time: "de", "г", "年", "at". */
  fillers: string[];
  /** The words for before and after noon. */
  halves: [string[], string[]];
}

const bare = (word: string) => fold(word).trim().replace(/\.$/, "");
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Many languages inflect a month that stands beside a day, so both forms are taken. */
const STYLES: readonly Intl.DateTimeFormatOptions[] = [
  { month: "long", year: "numeric" },
  { month: "long" },
  { month: "short", weekday: "short" },
  { month: "short" },
  { month: "short", day: "numeric", year: "numeric", hour: "numeric", hour12: true },
  { dateStyle: "full", timeStyle: "short" },
];

export const calendarWords = /* @__PURE__ */ perLocale((locale): CalendarWords => {
  const formats = (isKnown(locale) ? STYLES : []).map(
    (style) => new Intl.DateTimeFormat(locale, { ...style, calendar: "gregory", timeZone: "UTC" }),
  );
  // The 13th falls on every weekday in the course of a year. Odd months are read in the afternoon.
  const byMonth = range(12).map((month) =>
    formats.flatMap((format) => format.formatToParts(Date.UTC(2001, month, 13, month % 2 ? 15 : 9))),
  );
  const valuesOf = (parts: Intl.DateTimeFormatPart[] = [], ...types: string[]) =>
    [...new Set(parts.filter(({ type }) => types.includes(type)).map(({ value }) => value))].map(bare);
  const all = byMonth.flat();
  return {
    months: byMonth.map((parts) => [...new Set(valuesOf(parts, "month"))].filter((name) => !/\d/.test(name))),
    weekdays: valuesOf(all, "weekday"),
    fillers: valuesOf(all, "literal", "era").flatMap((text) => text.match(/[\p{L}\p{M}]+/gu) ?? []),
    halves: [valuesOf(byMonth[0], "dayPeriod"), valuesOf(byMonth[1], "dayPeriod")],
  };
});

export type DateOrder = "dmy" | "mdy" | "ymd";

/** Undefined for a locale that `Intl` does not know, and for English without a region, which has both orders. */
export const dateOrder = /* @__PURE__ */ perLocale((locale): DateOrder | undefined => {
  if (!isKnown(locale) || locale.toLowerCase() === "en") return undefined;
  const first = new Intl.DateTimeFormat(locale, { calendar: "gregory" })
    .formatToParts(0)
    .find(({ type }) => type === "day" || type === "month" || type === "year");
  return first?.type === "day" ? "dmy" : first?.type === "month" ? "mdy" : "ymd";
});
