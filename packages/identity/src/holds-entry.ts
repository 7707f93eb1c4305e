import {
  currenciesOf,
  type DateOrder,
  type DecimalMark,
  dateOrder,
  decimalMark,
  type NumberReading,
  parseTime,
  readDate,
  readNumber,
} from "@flow/locale";
import { caseConflict, prefixConflict } from "./letter-case";
import { normalise } from "./normalise";
import type { TextOptions } from "./reading";
import { lacking } from "./verdict";

const SEPARATORS = /[\s()./_-]+/;
/** Only numbers as long as a telephone's are written with or without their separators. */
const MIN_MASKED_DIGITS = 7;
/** "1225" may become "12/25", but "12" is not "1/2". */
const MIN_MASKED_LENGTH = 4;

/** Whether two texts are equal under each convention that reads both. Undefined when none does. */
function underEach<Convention, Value>(
  conventions: readonly Convention[],
  read: (convention: Convention) => [Value[], Value[]],
  equal: (entered: Value, shown: Value) => boolean,
): boolean | undefined {
  const verdicts = conventions.flatMap((convention) => {
    const [entered, shown] = read(convention);
    return entered.flatMap((one) => shown.map((other) => equal(one, other)));
  });
  return verdicts.length > 0 ? verdicts.every(Boolean) : undefined;
}

const MEASURE = /^[KMGT]?(?:i?[Bb]|Hz|Wh?|V|Ah?|Pa|J|N|L|Ω|I?U)$/;

/** A ledger writes its sign in letters: "CR", "Dr", "S", "Haben". So capitals must name a currency or a measure. */
function isUnit(unit: string): boolean {
  if (/^[cd]r\.?$/i.test(unit)) return false;
  return !/^\p{Lu}[\p{L}.]*$/u.test(unit) || MEASURE.test(unit) || currenciesOf(unit).length > 0;
}

function sameNumber(entered: string, shown: string, locale: string | undefined): boolean | undefined {
  const own = locale === undefined ? undefined : decimalMark(locale);
  const equal = (a: NumberReading, b: NumberReading) => {
    // A field may add its unit or drop a currency's sign. "12" is still not the house "12a", nor "007" a number.
    const added =
      a.unit === "" && (!shown.trim().endsWith(b.unit) || isUnit(b.unit)) && !/\d[a-z]$/i.test(shown.trim());
    const unit = a.unit === b.unit || added || (b.unit === "" && /^[\p{Sc}%]$/u.test(a.unit));
    return a.value === b.value && unit && !/^0\d+$/.test(entered.trim());
  };
  const read = (text: string, decimal: DecimalMark | undefined) => readNumber(text, { decimal });
  // "120.50" is no number in German, so it can only mean what it does elsewhere.
  const lenient = (text: string) => (read(text, own).length > 0 ? read(text, own) : read(text, undefined));
  const marks: DecimalMark[] = own ? [own] : [".", ","];
  return (
    underEach(marks, (mark) => [read(entered, mark), read(shown, mark)], equal) ??
    underEach([own], () => [lenient(entered), lenient(shown)], equal)
  );
}

function sameDate(
  entered: string,
  shown: string,
  { locale, now = new Date() }: TextOptions,
): boolean | undefined {
  const settled = locale !== undefined && dateOrder(locale);
  const orders: DateOrder[] = settled ? [settled] : ["dmy", "mdy"];
  const read = (text: string, order: DateOrder) =>
    readDate(text, { locale, order, nearYear: now.getFullYear() }).map(
      ({ date, time = "00:00", offset }) => `${date} ${time.replace(/(?<=:\d\d):00$/, "")} ${offset}`,
    );
  const times = [entered, shown].map((text) => parseTime(text, { locale })?.replace(/(?<=:\d\d):00$/, ""));
  if (!times.includes(undefined)) return times[0] === times[1];
  return underEach(orders, (order) => [read(entered, order), read(shown, order)], Object.is);
}

/** Where separators part two digits, counted in the characters without them. */
function breaks(text: string): string[] {
  let offset = 0;
  return text.split(SEPARATORS).flatMap((group, index, groups) => {
    offset += group.length;
    return /^\d\d$/.test(group.slice(-1) + (groups[index + 1]?.charAt(0) ?? "")) ? [String(offset)] : [];
  });
}

/** A mask adds or drops separators. It does not move them, and a lone point or a sign is none. */
function sameUnderMask(entered: string, shown: string): boolean {
  const pair = [entered, shown];
  if (entered.includes("@") || !/\d/.test(entered)) return false;
  const [a = "", b = ""] = pair.map((text) => text.split(SEPARATORS).join(""));
  const long = a.replace(/\D/g, "").length >= MIN_MASKED_DIGITS;
  // A telephone field adds its country's code.
  if (long && /^\d+$/.test(a) && b.endsWith(a) && /^\+\d{1,3}$/.test(b.slice(0, -a.length))) return true;
  const points = pair.map((text) => text.match(/(?<![a-z])\.(?=\d)/g)?.length ?? 0);
  const signs = pair.map((text) => /(?:^|\s)-\d/.test(text));
  if (a !== b || signs[0] !== signs[1] || (points.includes(1) && points[0] !== points[1])) return false;
  const [lost, gained] = [lacking(breaks(entered), breaks(shown)), lacking(breaks(shown), breaks(entered))];
  if (lost.length > 0)
    return gained.length === 0 && long && !/[./]/.test(entered.replace(/^[\d.-]{11,}$/, ""));
  return gained.length === 0 || (a.length >= MIN_MASKED_LENGTH && (long || !/\d ?\p{L}+$/u.test(entered)));
}

/**
 * Whether a field shows what was entered: the same text, or the same value in the page's one locale.
 * Without a locale, it must be the same value however the marks are read.
 */
export function holdsEntry(entered: string, shown: string, options: TextOptions = {}): boolean {
  if (typeof entered !== "string" || typeof shown !== "string")
    throw new TypeError("an entry must be a string");
  if (entered === shown) return true;
  if (caseConflict(entered, shown)?.verdict === "mismatch" || prefixConflict(entered, shown)) return false;
  const [a, b] = [normalise(entered), normalise(shown)];
  if (!/\d/.test(a) || !/\d/.test(b)) return a === b;
  return (
    a === b ||
    (sameNumber(entered, shown, options.locale) ?? sameDate(entered, shown, options) ?? sameUnderMask(a, b))
  );
}
