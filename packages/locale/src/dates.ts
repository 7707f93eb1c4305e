import { calendarWords, type DateOrder, dateOrder } from "./calendar-words";
import { fold } from "./fold";
import { languageOf, localesOf } from "./languages";

export interface DateOptions {
  /** A BCP 47 tag. It settles the order of day and month, and narrows names to its language and English. */
  locale?: string | undefined;
  /** Goes before the locale. */
  order?: DateOrder | undefined;
  /** A year of two digits is taken to be the one nearest to this. Without it, both 19xx and 20xx are read. */
  nearYear?: number | undefined;
}

export interface DateReading {
  /** "2026-07-08", or "2026-07" for a month such as a calendar's title. */
  date: string;
  /** "15:07" or "15:07:30", as exact as the text is. */
  time?: string;
  /** "+02:00", when the text gives an offset. */
  offset?: string;
}

/** Longer text is no date. */
const MAX_LENGTH = 100;
const MAX_TIME_LENGTH = 24;
/** Thai dates count from the Buddha. */
const BUDDHIST_ERA = 543;
const CLOCK =
  /(?<![\d:])(\d\d?):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)?(?![\d:])(?: ?(z|utc|gmt)?(?:([-+]\d\d):?(\d\d)?)?(?![a-z\d]))?/;
const MONTH_NUMBER = /(?:thang|thg) (\d\d?)|(?<!\d)(\d\d?) ?[月월]/;
const LETTER = /[\p{L}\p{M}]/u;
/** What people write in dates and `Intl` does not. */
const HALVES = [
  ["am", "a.m", "a. m", "오전"],
  ["pm", "p.m", "p. m", "오후"],
];
const FILLERS = ["st", "nd", "rd", "th", "of", "the", "t", "er", "o", "uhr", "ngay", "nam", "е", "є", "го"];

const pad = (value: number, length = 2) => String(value).padStart(length, "0");

/** Cuts the first of some words out of a text. Only scripts with spaces need a word to stand alone. */
function cut(text: string, words: readonly string[]): string | undefined {
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    for (let at = text.indexOf(word); word !== "" && at >= 0; at = text.indexOf(word, at + 1)) {
      const touches = LETTER.test(text.charAt(at - 1) + text.charAt(at + word.length));
      if (!touches || /[\u0590-\u05ff\u0e00-\u0e7f\u3040-\ud7af]/.test(word))
        return `${text.slice(0, at)} ${text.slice(at + word.length)}`;
    }
  }
  return undefined;
}

function cutAll(text: string, words: readonly string[]): string {
  const rest = cut(text, words);
  return rest === undefined ? text : cutAll(rest, words);
}

interface Worded {
  month: number | undefined;
  /** 0 before noon, 1 after. */
  half: number | undefined;
}

/** What the words of a text say in one locale. Every word must be accounted for. */
function readWords(text: string, locale: string, timed: boolean): Worded[] {
  const { months, weekdays, fillers, halves } = calendarWords(locale);
  const choices = (from: string, lists: readonly string[][]) => [
    ...lists.flatMap((names, index) => {
      const rest = cut(from, names);
      return rest === undefined ? [] : [{ rest, index }];
    }),
    { rest: from, index: undefined },
  ];
  const noons = halves.map((names, half) => [...names, ...(HALVES[half] ?? [])]);
  const read = choices(
    text,
    months.map((names, index) => (index === 8 ? [...names, "sept"] : names)),
  ).flatMap((month) =>
    choices(month.rest, timed ? noons : [])
      .filter(({ rest }) => !LETTER.test(cutAll(cut(rest, weekdays) ?? rest, [...fillers, ...FILLERS])))
      .map((half) => ({ month: month.index === undefined ? undefined : month.index + 1, half: half.index })),
  );
  // A word that is both a month and a weekday, as "mar" is, is the month when nothing else can be.
  return read.slice(0, 1);
}

function wordings(text: string, locale: string | undefined, timed: boolean): Worded[] {
  if (!LETTER.test(text.replace(/(?<=\d)t/, ""))) return [{ month: undefined, half: undefined }];
  const own = readWords(text, locale ?? "en", timed);
  if (own.length > 0) return own;
  return (locale === undefined ? localesOf(text) : ["en"]).flatMap((each) => readWords(text, each, timed));
}

function yearsOf(digits: string, { locale, nearYear }: DateOptions): number[] {
  const year = Number(digits);
  const thai = locale !== undefined && languageOf(locale) === "th";
  if (digits.length === 4) return [thai && year > 2400 ? year - BUDDHIST_ERA : year];
  if (digits.length !== 2 || thai) return [];
  return nearYear === undefined
    ? [1900 + year, 2000 + year]
    : [year + 100 * Math.round((nearYear - year) / 100)];
}

/** The ways to lay a text's numbers out as year, month and day. */
function layouts(numbers: readonly string[], named: boolean, order: DateOrder | undefined): string[] {
  const yearFirst = numbers[0]?.length === 4;
  if (named && numbers.length === 1) return yearFirst ? ["y"] : [];
  if (named) return numbers.length !== 2 ? [] : yearFirst ? ["yd"] : ["dy"];
  if (numbers.length !== 3) return [];
  if (yearFirst) return ["ymd"];
  const yearLast = numbers[2]?.length === 4;
  if (order && !(order === "ymd" && yearLast)) return [order];
  return yearLast ? ["dmy", "mdy"] : ["dmy", "mdy", "ymd"];
}

function isoDate(year: number, month: number, day: string | undefined): string[] {
  const moment = new Date(Date.UTC(year, month - 1, Number(day ?? 1)));
  if (moment.getUTCMonth() !== month - 1 || (day?.length ?? 0) > 2) return [];
  return [`${pad(year, 4)}-${pad(month)}${day === undefined ? "" : `-${pad(Number(day))}`}`];
}

function timeOf(clock: RegExpExecArray, half: number | undefined): Omit<DateReading, "date"> | undefined {
  const [, hours, minutes, seconds = "", utc, offset = utc && "+00", offsetMinutes = "00"] = clock;
  if (Number(hours) > (half === undefined ? 23 : 12)) return undefined;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + 12 * half;
  return {
    time: `${pad(hour)}:${minutes}${seconds}`,
    ...(offset && { offset: `${offset}:${offsetMinutes}` }),
  };
}

/** Every date that a whole text can mean: two for "03/04/2026" without a locale, none for "Jane, 3 May 2026". */
export function readDate(text: string, options: DateOptions = {}): DateReading[] {
  const { locale, order = locale === undefined ? undefined : dateOrder(locale) } = options;
  if (text.length > MAX_LENGTH || /\p{No}/u.test(text)) return [];
  const folded = fold(text)
    .trim()
    .replace(/^(\d{4})(\d\d)(\d\d)(?=$|t)/, "$1-$2-$3");
  const clock = CLOCK.exec(folded);
  const untimed = folded.replace(CLOCK, " ");
  const [, vietnamese, numbered = vietnamese] = MONTH_NUMBER.exec(untimed) ?? [];
  const rest = untimed.replace(MONTH_NUMBER, " ");
  const numbers = rest.match(/\d+/g) ?? [];
  if (numbers.length === 0 || numbers.length > 3 || /[^\p{L}\p{M}\d ,،॰./()'°-]/u.test(rest)) return [];
  // Names cost time to load, and most words beside a number are no month.
  const yearless = numbers.length === 1 && !/^(?:1[6-9]|2\d)\d\d$/.test(numbers.join());
  if (yearless || numbers.some((digits) => digits.length === 3 || digits.length > 4)) return [];
  const readings = wordings(rest, locale, clock !== null).flatMap((words) => {
    const time = clock ? timeOf(clock, words.half) : {};
    const month = numbered ? Number(numbered) : numbers.length === 3 ? undefined : words.month;
    if (!time || (words.month !== undefined && month !== words.month)) return [];
    const eastAsian = numbered && !vietnamese && numbers.length === 2;
    return (eastAsian ? ["yd"] : layouts(numbers, month !== undefined, order)).flatMap((layout) => {
      const [year = "", ownMonth, day] = [..."ymd"].map((part) => numbers[layout.indexOf(part)]);
      return yearsOf(year, options)
        .flatMap((each) => isoDate(each, month ?? Number(ownMonth), day))
        .map((date) => ({ date, ...time }));
    });
  });
  return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
}

/** The one day that a text means, such as "2026-07-08". Undefined when it means none, or either of two. */
export function parseDate(text: string, options?: DateOptions): string | undefined {
  const [reading, other] = readDate(text, options);
  return other || reading?.date.length !== 10 ? undefined : reading.date;
}

/** The time of day that a whole text means, such as "15:07". */
export function parseTime(text: string, options?: Pick<DateOptions, "locale">): string | undefined {
  if (text.length > MAX_TIME_LENGTH || !CLOCK.test(fold(text))) return undefined;
  const [reading, other] = readDate(`2000-01-01 ${text}`, options);
  return other ? undefined : reading?.time;
}
