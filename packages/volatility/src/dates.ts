import { LETTERS } from "./any-of";
import { type DateParts, ERAS, isNear, isPersian, isValid } from "./calendar";
import { END, type Lexicon, pattern, perLexicon, START, TWO_LETTERS } from "./lexicon";
import { type Months, otherMonths, ownMonths } from "./months";
import { asWritten, closesPart, collect, type Hit, isCued, isNamed, opensPart, type Scan } from "./scan";

/** Gregorian, Persian and Buddhist years. */
const YEAR = "(?:1[346-9]|2[015])\\d\\d";
/** A date that continues a longer number or code, as in INV-2026-07-08, is part of an identifier. */
const OPEN = "(?<!\\d|\\d[./:]|[a-z][-_/]|#)";
const CLOSE = "(?!\\d|[:/]\\d|\\.\\d)";

/** The ways to write a date with a month's name: first those with a year. */
function namedPatterns({ names, leading, weekdays }: Months, { words }: Lexicon) {
  const day = `(?<day>[0-3]?\\d)(?:${words("ordinal")}|\\.?[o°])?`;
  const beforeYear = `(?:${words("beforeYear")} )?`;
  const month = `(?<name>${names.join("|")})(?:${END}|(?=${words("beforeYear")}${YEAR}))`;
  const weekday = `(?:${START}${weekdays}\\.?[,،]? (?:${words("beforeDay")} )?)?`;
  const year = `(?<year>${YEAR})${CLOSE}(?!-\\d)(?: ${words("yearMark")}${END})?`;
  const shortYear = `(?:[-/']|\\s'|(?<=[a-z]))(?<short>\\d\\d)${CLOSE}`;
  const dayAndMonth = `${weekday}${OPEN}${day}[-./]? (?:${words("beforeMonth")} )?${month}`;
  const compile = (...sources: string[]) => sources.map((source) => pattern(source));
  return {
    weekday: pattern(`^${weekdays}$`, ""),
    monthNames: names.map((each) => pattern(`^${each}$`, "")),
    complete: compile(
      `${dayAndMonth}(?:[.॰']?[-/,،]? ${beforeYear}${year}|${shortYear})`,
      `${weekday}(?<name>${leading})[-./]? ${day}(?:[-/,]? ${year})`,
      `${OPEN}(?<year>${YEAR})[-/.]? ${month}[-/.]? (?<day>[0-3]?\\d)${CLOSE}(?:\\.?, ${weekdays}${END})?`,
    ),
    yearless: compile(dayAndMonth, `${weekday}(?<name>${leading})[-.]? ${day}${CLOSE}${END}`),
    dayless: compile(
      `${month}(?:[.॰']?[-/,]? ${beforeYear}${year}|\\s?'(?<short>\\d\\d)${CLOSE})`,
      `^(?<year>${YEAR})\\.?\\s${month}\\.?$`,
    ),
  };
}

type Named = ReturnType<typeof namedPatterns>;

const anyMonth = perLexicon((lexicon) => pattern(ownMonths(lexicon).names.join("|"), ""));
const own = perLexicon((lexicon) => namedPatterns(ownMonths(lexicon), lexicon));
const other = perLexicon((lexicon) => namedPatterns(otherMonths(lexicon), lexicon));

/** Only text of these shapes is worth the time that it takes to load the months of other languages. */
const WORD = `[${LETTERS}\\u0530-\\u1fff][${LETTERS}\\u0530-\\u1fff.॰' ]{1,24}`;
const WORD_AND_YEAR = new RegExp(
  `${WORD}[-,،/ ]{0,2}(?:\\d\\d?[.,]? )?${YEAR}(?!\\d|[-/.]\\d)|${YEAR}\\.? ${WORD}`,
  "g",
);
const WORD_AND_DAY = new RegExp(`(?<![\\w.,:/-])\\d\\d?\\.? ${WORD}|${WORD}\\d\\d?\\.(?!\\d)`, "g");

const patterns = perLexicon(({ words }) => {
  const year = `(?<year>${YEAR})${CLOSE}(?!-\\d)`;
  const era = `(?<era>${Object.keys(ERAS).join("|")}) (?<reign>\\d\\d?|元)`;
  return {
    numeric: [
      `${OPEN}(?<year>${YEAR})(?<sep>[-/.])\\s?(?<month>\\d\\d?)\\k<sep>\\s?(?<day>\\d\\d?)(?!\\d|\\k<sep>\\d)`,
      `${OPEN}(?<first>\\d\\d?)(?<sep>[-/.])\\s?(?<second>\\d\\d?)\\k<sep>\\s?(?<year>${YEAR})(?!\\d(?!\\d?:)|\\k<sep>\\d)`,
      `${OPEN}(?<!\\d-)(?<first>\\d\\d?)(?<sep>[-/.]|\\.\\s)(?<second>\\d\\d?)\\k<sep>(?<short>\\d\\d)(?!\\d|\\k<sep>\\d)`,
      `(?<!\\w)(?<year>${YEAR})(?<month>\\d\\d)(?<day>\\d\\d)t\\d{4,6}z?(?!\\w)`,
    ].map((source) => pattern(source)),
    eastAsian: pattern(
      `(?<!\\d)(?:(?:${era}|(?<year>${YEAR})) [年년] )?(?<month>\\d\\d?) [月월](?: (?<day>\\d\\d?) [日일])?` +
        "(?: \\([月火水木金土日]\\)| [月火水木金土日]曜日?| (?:星期|[周週])[一二三四五六日天]| [월화수목금토일]요일| \\([월화수목금토일]\\))?",
    ),
    vietnamese: pattern(
      `${OPEN}(?:(?:ngay )?(?<day>[0-3]?\\d) )?${START}(?:thang|thg|th) (?<month>\\d\\d?)(?!\\d)(?:,? (?:nam )?${year})?`,
    ),
    partial: [
      `${OPEN}(?<![a-z]|\\d-)(?<year>${YEAR})[-/](?<month>\\d\\d)(?![-\\w/]|\\.\\d)`,
      `${OPEN}(?<![a-z]|\\d-)(?<month>\\d\\d?)[/.](?<year>${YEAR})(?![-\\w/]|\\.\\d)`,
      `${OPEN}(?<![a-z]|\\d-)(?!24/7)(?<first>\\d\\d?)/(?<second>\\d\\d?)(?![\\w/]|[-.]\\d| ペ)`,
      `${OPEN}(?<![a-z])(?<day>\\d\\d)\\.(?<month>\\d\\d)\\.(?!\\d)`,
      "^(?<day>\\d\\d?)\\. (?<month>\\d\\d?)\\.$",
      "^(?<short>\\d\\d)\\.\\s(?<month>\\d\\d?)\\.\\s(?<day>\\d\\d?)\\.$",
    ].map((source) => pattern(source)),
    quarter: pattern(`${START}q(?<quarter>[1-4])[-/]? ${year}`),
    street: new RegExp(`^ ${words("street")}\\b`),
    birth: pattern(`${START}${words("birth")} :? (?:${words("link")} )?$`, ""),
  };
});

/** Every date that the match could mean. */
function readings(scan: Scan, { groups, start, end }: Hit, months: Named | undefined): DateParts[] {
  const { name, first, second, short, era, reign, quarter } = groups;
  if (quarter) return [{ year: Number(groups.year), month: Number(quarter) * 3 - 1, day: undefined }];
  const number = (digits: string | undefined) => (digits === undefined ? undefined : Number(digits));
  const years = short === undefined ? [number(groups.year)] : [1900 + Number(short), 2000 + Number(short)];
  if (era) years[0] = (ERAS[era] ?? 0) + (Number(reign) || 1);
  if (isPersian(years[0]) && !/[\u0600-\u06ff]/.test(asWritten(scan, start, end))) return [];
  if (first && short && scan.lexicon.order === "ymd")
    return [1900, 2000]
      .map((century) => ({ year: century + Number(first), month: Number(second), day: Number(short) }))
      .filter(isValid);
  return years.flatMap((year) => {
    if (first === undefined) {
      const named = name && months && months.monthNames.findIndex((names) => names.test(name)) + 1;
      return [{ year, month: named || Number(groups.month), day: number(groups.day) }].filter(isValid);
    }
    const dayFirst = { year, month: Number(second), day: Number(first) };
    const monthFirst = { year, month: Number(first), day: Number(second) };
    const valid = [dayFirst, monthFirst].filter(isValid);
    if (valid.length < 2 || scan.lexicon.order === undefined) return valid;
    return [scan.lexicon.order === "dmy" ? dayFirst : monthFirst];
  });
}

/** "P1 May Chen" and "12 April Jones" are a number and a person. */
const startsPersonsName = (scan: Scan, hit: Hit) =>
  /^\d+ [a-z]+$/.test(hit.text) &&
  scan.lexicon.endsIn(hit.text, "alsoName") &&
  (/[a-z]$/.test(hit.before) || /^ [A-Z][a-z]/.test(asWritten(scan, hit.end, hit.end + 3)));

/** Without a four-digit year, the same characters are often a version, an address or a name. */
function isSomethingElse(scan: Scan, hit: Hit): boolean {
  const { year, name, sep, first, short } = hit.groups;
  if (name === undefined && scan.lexicon.endsIn(hit.before, "version")) return true;
  const complete = year !== undefined && (name !== undefined || sep !== undefined || /[年년]/.test(hit.text));
  if (complete) return false;
  if (/^\d/.test(hit.text) && isNamed(scan, hit)) return true;
  if (year !== undefined) return false;
  if (name !== undefined && short === undefined && startsPersonsName(scan, hit)) return true;
  if (sep === "." && first?.length === 1 && hit.groups.second?.length === 2)
    return scan.lexicon.order !== "dmy";
  if (name === undefined || short !== undefined) return false;
  const bareWord =
    scan.lexicon.is(name, "alsoWord") &&
    !scan.lexicon.endsIn(hit.text.slice(0, -name.length), "beforeMonth") &&
    !/^(?:\.|,? \d\d?:)/.test(hit.after);
  return (
    (bareWord && !(hit.after === "" && scan.lexicon.is(name, "agoAfter"))) ||
    patterns(scan.lexicon).street.test(hit.after)
  );
}

/** A month inside a word ("Omar 5") is none, unless a capital shows that OCR dropped a space. */
const startsInsideWord = (scan: Scan, hit: Hit) =>
  TWO_LETTERS.test(hit.before.slice(-1) + hit.text.charAt(0)) &&
  !/^[^A-Z][A-Z]/.test(asWritten(scan, hit.start - 1, hit.start + 1));

function judge(scan: Scan, hit: Hit, months?: Named) {
  const dates = readings(scan, hit, months);
  if (dates.length === 0 || startsInsideWord(scan, hit) || isSomethingElse(scan, hit)) return false;
  const born = patterns(scan.lexicon).birth.test(hit.before) || /^ ?[生생]/.test(hit.after);
  return born || !dates.some((date) => isNear(date, scan.now)) ? "fixed date" : "date";
}

/** A short month of some language is a word in another ("5 Pro", "Led 2026"), so half a date must stand alone. */
const standsAlone = (scan: Scan, hit: Hit) =>
  (opensPart(hit) || isCued(scan, hit)) &&
  (closesPart(hit) || /^[.॰']?(?:$|,? \S{0,6} ?\d\d?:)/.test(hit.after));

/** Whether a shape occurs in a part of the text that no rule has taken. */
function occurs(scan: Scan, shape: RegExp): boolean {
  for (const { 0: text, index } of scan.text.matchAll(shape))
    if (!scan.taken[index + text.search(/\d/)]) return true;
  return false;
}

export function findDates(scan: Scan): void {
  const { numeric, eastAsian, vietnamese, partial, quarter } = patterns(scan.lexicon);
  const find = (regexes: readonly RegExp[], months?: Named, allows = (_: Hit) => true) => {
    for (const regex of regexes) collect(scan, regex, (hit) => allows(hit) && judge(scan, hit, months));
  };
  const punctuated = /\d[-/.t] ?\d/.test(scan.text);
  if (punctuated) find(numeric);
  if (/[月월]/.test(scan.text)) find([eastAsian], undefined, (hit) => !/^\d+ ?.$/.test(hit.text));
  if (/th(?:ang|g)? ?\d/.test(scan.text))
    find(
      [vietnamese],
      undefined,
      ({ groups, text }) => /^\d+ th\d|th(?:ang|g)/.test(text) && (groups.day ?? groups.year) !== undefined,
    );
  const known = /[^ -@]/.test(scan.text) && anyMonth(scan.lexicon).test(scan.text) && own(scan.lexicon);
  if (known) find(known.complete, known);
  const months = /\d{4}/.test(scan.text) && occurs(scan, WORD_AND_YEAR) && other(scan.lexicon);
  if (months) find(months.complete, months);
  if (known) find([...known.yearless, ...known.dayless], known);
  if (months)
    find(months.dayless, months, (hit) => standsAlone(scan, hit) || (hit.groups.name?.length ?? 0) > 5);
  if (/q[1-4]/.test(scan.text)) find([quarter]);
  if (punctuated) find(partial);
}

/** Whether a word is a weekday in any language that the text may be in. */
export const isWeekday = (scan: Scan, word: string) => other(scan.lexicon).weekday.test(word);

/** "8 lipca". It runs last, so that counts and durations, which look the same, do not load other languages. */
export function findYearlessDates(scan: Scan): void {
  if (!occurs(scan, WORD_AND_DAY)) return;
  const months = other(scan.lexicon);
  for (const regex of months.yearless)
    collect(scan, regex, (hit) => standsAlone(scan, hit) && judge(scan, hit, months));
}
