import { calendarWords, timeWords } from "@flow/locale";
import { anyOf } from "./any-of";
import type { Lexicon } from "./lexicon";

/** Groups of names. */
export interface Months {
  /** Twelve, January first. */
  names: string[];
  /** The names that may stand before their day. */
  leading: string;
  weekdays: string;
}

const MEANINGS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
] as const;

/** The months that the lexicon holds. Only English puts them first, and "Marco 5" is no date. */
export const ownMonths = ({ words }: Lexicon): Months => ({
  names: MEANINGS.map((month) => words(month)),
  leading: anyOf(MEANINGS.flatMap((month) => timeWords.phrases(month, "en"))),
  weekdays: words("weekday"),
});

function persianMonths(): string[] {
  const format = new Intl.DateTimeFormat("fa", { calendar: "persian", month: "long", timeZone: "UTC" });
  return MEANINGS.map((_, month) => format.format(Date.UTC(2001, month + 3, 5)));
}

/** Programs cut names where they like. */
const withCuts = (name: string) =>
  /^[a-z\u00df-\u097f]{4,}$/.test(name)
    ? [name, ...[3, 4, 5, 6].map((length) => name.slice(0, length))]
    : [name];

/** The months that `Intl` knows in the text's possible languages. Loading them takes a moment. */
export function otherMonths({ locales }: Lexicon): Months {
  const calendars = locales.map(calendarWords);
  const persian = locales.some((locale) => /^fa\b/.test(locale)) ? persianMonths() : [];
  const lists = MEANINGS.map((_, month) =>
    calendars
      .flatMap(({ months }) => months[month] ?? [])
      .concat(persian[month] ?? [])
      .map((name) => name.replace(/^(?:de |d')|[॰']$/g, ""))
      .flatMap(withCuts),
  );
  return {
    names: lists.map(anyOf),
    leading: anyOf(lists.flat()),
    weekdays: anyOf(calendars.flatMap(({ weekdays }) => weekdays)),
  };
}
