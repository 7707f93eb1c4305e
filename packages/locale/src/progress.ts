import { calendarWords } from "./calendar-words";
import { fold } from "./fold";
import { localesOf } from "./languages";

/** How far into its list a page is, in rows or in pages. */
export interface Progress {
  from: number;
  reached: number;
  total: number;
}

const COUNT = "\\d{1,3}(?:[,.\\u00a0\\u202f]\\d{3})+(?!\\d)|\\d+";
/** "21–40 of 56", in any words. What parts the numbers of a date or a time does not lead to a total. */
const RANGE = /* @__PURE__ */ new RegExp(
  `(?<!\\d)(${COUNT})\\s*(?:[-–〜~]|\\s\\p{L}{1,4}\\s)\\s*(${COUNT})(?![-–:\\s]+\\d)[^\\d.,]{1,16}(${COUNT})`,
  "u",
);
/** "Page 2 of 9". */
const POSITION = /(\d+)\D{1,16}(\d+)/;
/** Longer text than this is a page, not a pager. */
const MAX_POSITION_LENGTH = 300;

/** "1 - 31 March 2026". */
const PERIOD = /(?<!\d)\d\d?\s*(?:[-–〜~]|\s\p{L}{1,4}\s)\s*\d\d? (\p{L}{3,12}) (?:19|20)\d\d(?!\d)/gu;

const isMonth = (word: string) =>
  localesOf(word).some((locale) => calendarWords(locale).months.flat().includes(fold(word)));

/** What a text says of a list's progress. Two numbers alone count only where `speaksOfPages` says so of the text. */
export function progressIn(
  text: string,
  speaksOfPages: (text: string) => boolean | undefined,
): Progress | undefined {
  const numbers = (match: RegExpExecArray | null) =>
    (match ?? []).slice(1).map((it) => Number(it.replace(/\D/g, "")));
  const [from = 0, reached = 0, total] = numbers(
    RANGE.exec(text.replace(PERIOD, (all, word) => (isMonth(word) ? "" : all))),
  );
  if (total !== undefined && from <= reached) return { from, reached, total };
  const [page = 0, pages] = text.length <= MAX_POSITION_LENGTH ? numbers(POSITION.exec(text)) : [];
  return pages !== undefined && speaksOfPages(text) ? { from: page, reached: page, total: pages } : undefined;
}
