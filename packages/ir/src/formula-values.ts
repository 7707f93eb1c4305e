import Fraction from "fraction.js";
import { formOfParam } from "./param";

/** A formula that gives no value. The message says why. */
export class FormulaError extends Error {
  override name = "FormulaError";
}

export type Value =
  | { is: "text"; text: string }
  | { is: "number"; number: Fraction }
  | { is: "date"; date: string }
  | { is: "truth"; truth: boolean }
  | { is: "period"; days: number; months: number };

/** Far past any amount, and short of what takes time to multiply. */
const LIMIT = 10n ** 100n;
const MAX_PLACES = 100;
const DAY_MS = 86_400_000;

const isDate = formOfParam({ type: "date" }).fits;

export function number(value: Fraction): Value {
  if (value.n > LIMIT || value.d > LIMIT)
    throw new FormulaError("a number has more than the limit of 100 digits");
  return { is: "number", number: value };
}

const named = (value: Value) => (value.is === "text" ? `"${value.text.slice(0, 80)}"` : `a ${value.is}`);

export function unfit(value: Value, wanted: string): never {
  throw new FormulaError(`${named(value)} is no ${wanted}`);
}

/** Text counts as a number only where it can mean no other: "1.250" may be more than a thousand. */
export function numberIn(value: Value): Fraction | undefined {
  if (value.is === "number") return value.number;
  const text = value.is === "text" ? value.text.trim() : "";
  const isPlain = /^-?\d{1,50}(\.\d{1,50})?$/.test(text) && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(text);
  return isPlain ? new Fraction(text) : undefined;
}

export function dateIn(value: Value): string | undefined {
  if (value.is === "date") return value.date;
  return value.is === "text" && isDate(value.text) ? value.text : undefined;
}

export const asNumber = (value: Value) => numberIn(value) ?? unfit(value, "plain number");
export const asDate = (value: Value) => dateIn(value) ?? unfit(value, "date such as 2026-07-08");
export const asTruth = (value: Value) => (value.is === "truth" ? value.truth : unfit(value, "comparison"));

export function asWhole(value: Value): number {
  const given = asNumber(value);
  if (given.d !== 1n) throw new FormulaError("a count of days, months or decimals must be whole");
  return given.valueOf();
}

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** A month later than 31 January is the last of February. */
export function shifted(date: string, days: number, months: number): string {
  const at = new Date(date);
  const day = at.getUTCDate();
  at.setUTCMonth(at.getUTCMonth() + months + 1, 0);
  at.setUTCDate(Math.min(day, at.getUTCDate()) + days);
  const moved = at.toJSON()?.slice(0, 10) ?? "";
  if (!isDate(moved)) throw new FormulaError("the date is past the calendar's ends");
  return moved;
}

/** Half goes away from zero, as in a spreadsheet. */
export function rounded(value: Fraction, places: number): Fraction {
  if (places < 0 || places > MAX_PLACES) throw new FormulaError(`round takes 0 to ${MAX_PLACES} decimals`);
  return value.abs().round(places).mul(value.s);
}

/** All of a number's digits, which are never rounded unasked. */
export function digitsOf({ s, n, d }: Fraction, places?: number): string {
  const fits = (it: number) => (n * 10n ** BigInt(it)) % d === 0n;
  const shown = places ?? Array.from({ length: MAX_PLACES }, (_, it) => it).find(fits);
  if (shown === undefined || !fits(shown)) {
    const why = places === undefined ? "never end" : `are more than the ${places} of its field`;
    throw new FormulaError(`its decimals ${why}. Say how to round it, as in round(…, ${places ?? 2})`);
  }
  const digits = String((n * 10n ** BigInt(shown)) / d).padStart(shown + 1, "0");
  const point = digits.length - shown;
  return `${s < 0n && n > 0n ? "-" : ""}${digits.slice(0, point)}${shown > 0 ? "." : ""}${digits.slice(point)}`;
}

/** A date by a pattern of YYYY, YY, MMMM, MMM, MM, M, DD and D. What stands in [brackets] is kept as it is. */
export function spellDate(date: string, pattern: string, locale = "en"): string {
  const [year = "", month = "", day = ""] = date.split("-");
  const name = (style: "long" | "short") =>
    new Intl.DateTimeFormat(locale, { day: "numeric", month: style, calendar: "gregory", timeZone: "UTC" })
      .formatToParts(new Date(date))
      .find(({ type }) => type === "month")?.value ?? "";
  return pattern.replace(/\[([^\]]*)\]|YYYY|YY|M{1,4}|DD?/g, (token, kept?: string) => {
    if (kept !== undefined) return kept;
    if (token.startsWith("Y")) return year.slice(-token.length);
    if (token.length > 2) return name(token.length > 3 ? "long" : "short");
    const digits = token.startsWith("M") ? month : day;
    return token.length > 1 ? digits : String(Number(digits));
  });
}

/** The date at that moment in a time zone, or else on this machine's calendar. */
export function dayOf(ms: number, timeZone?: string): string {
  // Swedish writes a date as ISO 8601 does.
  if (timeZone) return new Date(ms).toLocaleDateString("sv", { timeZone });
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
