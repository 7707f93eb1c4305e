import type { Candidate, View } from "@flow/ir";
import { captionWords, type DateOrder, readDate, toLocale } from "@flow/locale";
import { captionOf } from "./lineup";

export interface Day {
  /** Months since January of the year 0, so that a difference is a number of pages. */
  month: number;
  day: number;
}

/** A year of two digits is the one nearest to this. */
const NEAR_YEAR = 2030;
/** "Choose" and "Today," may stand before the date in a day's caption. */
const MAX_LEAD_WORDS = 2;

/** The one day that a text means. Of a month alone, the day is not a number. */
function readDay(text: string, order?: DateOrder, locale?: string): Day | undefined {
  const read = (only?: string) => readDate(text, { order, locale: only, nearYear: NEAR_YEAR });
  // A calendar may speak another language than its page, which only settles a month that two languages share.
  const [reading, other] = read().length > 1 && order ? read(locale) : read();
  const [year = 0, month = 0, day = Number.NaN] = reading?.date.split("-").map(Number) ?? [];
  return reading && !other ? { month: year * 12 + month - 1, day } : undefined;
}

export function parseDay(text: string, order?: DateOrder, locale?: string): Day | undefined {
  const day = readDay(text, order, locale);
  return day && day.day > 0 ? day : undefined;
}

/** The month that an open calendar shows: its title, in one piece or two, among what was not there before. */
export function shownMonth(view: View, before: View): number | undefined {
  const pieces = view.blocks
    .filter((block) => !before.blocks.some((it) => it.ref === block.ref && it.text === block.text))
    .flatMap((block) => block.text.split("\t"));
  const titles = [...pieces, ...pieces.map((text, at) => `${text} ${pieces[at + 1]}`)];
  // Its arrows may stand in the same line.
  const read = (text: string) =>
    /\d{4}/.test(text) && readDay(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " "), "dmy", toLocale(view.lang));
  return titles.map(read).flatMap((it) => (it && Number.isNaN(it.day) ? [it.month] : []))[0];
}

/** A control that may turn the calendar. `key` outlives a redrawing. */
export interface Turner {
  key: string;
  ref: string;
  /** How many months its caption or its side suggests. Only a click shows that. */
  guess: number;
}

const isNumbered = ({ sight }: Pick<Candidate, "sight">) => /\d/.test(sight.name ?? "");

/** The controls above the days that hold no date, which is where a calendar has its arrows. */
export function turnersAmong(fresh: readonly Candidate[], days: readonly Candidate[]): Turner[] {
  const first = fresh.findIndex((it) => days.includes(it) && isNumbered(it));
  const tops = days.flatMap(({ sight }) => (sight.box && isNumbered({ sight }) ? [sight.box[1]] : []));
  // Days that count as a list's entries have no box, and then only their place in the page says what is above them.
  const isAbove = (it: Candidate) =>
    tops.length > 0 && it.sight.box ? it.sight.box[1] < Math.min(...tops) : fresh.indexOf(it) < first;
  const lefts = fresh.filter(isAbove).flatMap(({ sight }) => sight.box?.[0] ?? []);
  const middle = (Math.min(...lefts) + Math.max(...lefts)) / 2;
  const seen: string[] = [];
  return fresh.flatMap((control): Turner[] => {
    const { ref, sight } = control;
    const caption = captionOf(sight);
    const said = captionWords.has(caption, "next") ? 1 : captionWords.has(caption, "previous") ? -1 : 0;
    const isDate = isNumbered(control) || readDay(`${caption} 2000`) !== undefined;
    if (said === 0 && (!isAbove(control) || isDate)) return [];
    seen.push(caption);
    const months = captionWords.has(caption, "year") || /^(«|»|<<|>>)$/.test(caption) ? 12 : 1;
    // A caption that says nothing known is tried last.
    const guess =
      said ||
      (sight.name && /\p{L}/u.test(sight.name) ? 0 : Math.sign((sight.box?.[0] ?? middle) - middle) || 0);
    return [{ key: `${caption} ${seen.filter((it) => it === caption).length}`, ref, guess: guess * months }];
  });
}

/** The control that brings the month nearest, by what each has been seen to do, or else the likeliest untried one. */
export function bestTurner(
  turners: readonly Turner[],
  distance: number,
  learned: ReadonlyMap<string, number>,
): Turner | undefined {
  const left = (it: Turner) => Math.abs(distance - (learned.get(it.key) ?? it.guess));
  return turners
    .filter((it) => !learned.has(it.key) || left(it) < Math.abs(distance))
    .toSorted((a, b) => left(a) - left(b))[0];
}

function dayOf({ sight }: Candidate): Day | undefined {
  const words = captionOf(sight).split(" ");
  return words
    .slice(0, MAX_LEAD_WORDS + 1)
    .map((_, at) => parseDay(words.slice(at).join(" ")))
    .find(Boolean);
}

/** The day's cell. Numbers before the first 1 belong to the month before, and those after the second to the next. */
export function dayCell(cells: readonly Candidate[], wanted: Day): Candidate | undefined {
  const dated = cells.find((cell) => JSON.stringify(dayOf(cell)) === JSON.stringify(wanted));
  const numbers = cells.map((cell) => captionOf(cell.sight));
  const first = numbers.indexOf("1");
  return dated ?? (first < 0 ? undefined : cells[numbers.indexOf(String(wanted.day), first)]);
}
