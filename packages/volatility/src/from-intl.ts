import { toLocale } from "@flow/locale";
import { anyOf } from "./any-of";

const UNITS = ["second", "minute", "hour", "day", "week", "month", "year"] as const;
/** One amount from each plural category of the world's languages. */
const AMOUNTS = [1, 2, 3, 5, 11, 21];
const WIDTHS = ["long", "short"] as const;

/** The relative times of one locale, as groups. They serve a language that the lexicon lacks. */
export interface IntlPhrases {
  past: string;
  ahead: string;
  days: string;
}

export const NO_PHRASES: IntlPhrases = { past: anyOf([]), ahead: anyOf([]), days: anyOf([]) };

export function phrasesFromIntl(locale: string): IntlPhrases {
  if (toLocale(locale) === undefined) return NO_PHRASES;
  const phrases = (numeric: "always" | "auto", amounts: readonly number[]) =>
    WIDTHS.flatMap((style) => {
      const format = new Intl.RelativeTimeFormat(locale, { style, numeric });
      return UNITS.flatMap((unit) => amounts.map((amount) => format.format(amount, unit).replace(/\.$/, "")));
    });
  const counted = (sign: number) =>
    anyOf(
      phrases(
        "always",
        AMOUNTS.map((amount) => sign * amount),
      ).map((it) => it.replace(/\p{Nd}+/u, "#")),
    ).replaceAll("#", "\\d{1,3}");
  return {
    past: counted(-1),
    ahead: counted(1),
    days: anyOf(phrases("auto", [-2, -1, 0, 1, 2]).filter((day) => !/\p{Nd}/u.test(day))),
  };
}
