import { cellWords, countWords, plainWords, readNumber } from "@flow/locale";
import { type Finding, findSpans } from "@flow/volatility";
import { normalise } from "./normalise";
import type { TextOptions } from "./reading";
import { hasElapsedTime, timeRanges, without } from "./stable-text";
import { isAction, isPlaceholder, isStatus } from "./vocabulary";

/** What a value looks like, whatever its label says. */
export type Shape =
  | "empty"
  | "elapsed"
  | "changing"
  | "date"
  | "unique"
  | "code"
  | "number"
  | "quantity"
  | "contact"
  | "status"
  | "action"
  | "sentence"
  | "lower-case"
  | "words";

/** Titles and company names seldom run longer; notes often do. */
const MAX_NAME_WORDS = 9;
/** Longer text is prose, whatever it holds. */
const MAX_VALUE_LENGTH = 400;
/** Shorter bare numbers are counts and ages more often than identifiers. */
const MIN_CODE_DIGITS = 4;

const QUANTITY =
  /^(?:[-+]?\d{1,3}(?:[,.]\d{3})*[.,]\d{1,2}|[-+]?\d{1,3}(?:,\d{3})+|[-+]?\d+[.,]\d{1,2}|[-+]\d{1,6}|[x×] ?\d+|\d[\d.,]* ?(?:%|[kmgt]i?b|×))$/;
const PHONE =
  /^(?:\+\d[\d ().-]{6,20}|\(\d{2,5}\) ?\d[\d .-]{5,12}|(?:1-)?\d{3}[-. ]\d{3}[-. ]\d{4}|\d{3}-\d{4}|0\d{1,4}[ /-]\d{2,8}(?:[ -]\d{2,4}){0,3})$/;
const POSTCODE = /^(?:[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}|[a-z]\d[a-z] \d[a-z]\d|\d{5}-\d{3,4}|〒.*)$/;
const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;

function isQuantity(value: string): boolean {
  const unit = /^\d[\d.,]* ?(\p{L}[\p{L}/]{0,11})$/u.exec(value)?.[1];
  return QUANTITY.test(value) || (unit !== undefined && cellWords.is(unit, "unit"));
}

const isStreet = (value: string) => /^\d{1,5}[a-z]? /.test(value) && countWords.has(value, "street");

/** An amount with a currency, or with cents. "$1.2k" and "$40 due" count too. */
function isMoney(text: string): boolean {
  if (/^[-+(]?[A-Z]{0,2}\p{Sc} ?\d[\d.,]{0,20}[kKmM]?(?: \p{L}{2,4})?$/u.test(text)) return true;
  return readNumber(text).some(({ unit }) =>
    unit === ""
      ? /\d[ \u00a0\u202f.,']\d{3}[.,]\d\d$|\u066b/.test(text)
      : /\p{Sc}/u.test(unit) || cellWords.is(unit, "currency"),
  );
}

/** Whether only the small words that join dates and times are left, when the findings are cut out. */
const areAllOf = (text: string, findings: readonly Finding[]) =>
  plainWords(without(text, findings))
    .split(" ")
    .every((word) => word === "" || word === "t" || cellWords.is(word, "joining"));

function shapeOfSpans(text: string, options: TextOptions): Shape | undefined {
  const findings = findSpans(text, options);
  if (findings.length === 0) return undefined;
  const ranges = timeRanges(text, findings);
  const stable = plainWords(without(text, ranges));
  if (ranges.length > 0 && (stable === "" || isStatus(stable) || cellWords.is(stable, "event"))) {
    return hasElapsedTime(text, options, findings) ? "elapsed" : "changing";
  }
  if (!areAllOf(text, findings)) return undefined;
  if (findings.some(({ kind }) => kind === "date" || kind === "clock")) return "date";
  return findings.some(({ kind }) => kind === "uuid" || kind === "token") ? "unique" : "quantity";
}

export function shapeOf(text: string, options: TextOptions = {}): Shape {
  if (text.length > MAX_VALUE_LENGTH) return text.trim() === "" ? "empty" : "sentence";
  const value = normalise(text);
  const words = plainWords(value);
  if (words === "" || isPlaceholder(words) || (!/[a-z\d]/.test(words) && !/[\p{L}\p{N}]/u.test(words)))
    return "empty";
  if (/^\d+$/.test(value)) return value.length >= MIN_CODE_DIGITS || /^0\d/.test(value) ? "code" : "number";
  if (EMAIL.test(value)) return "unique";
  if (isMoney(text) || isQuantity(value)) return "quantity";
  if (isAction(words) && !isStatus(words)) return "action";
  if (isStatus(words)) return "status";
  const spans = shapeOfSpans(text, options);
  if (spans) return spans;
  if (PHONE.test(value) || POSTCODE.test(value) || isStreet(value)) return "contact";
  if (/^[#@]?[a-z\d]+(?:[-_./][a-z\d]+)*$/.test(value) && /[\d@]/.test(value)) return "code";
  const count = value.split(" ").length;
  if (count > MAX_NAME_WORDS || (count > 3 && /[a-z]{4}[.!?]$/.test(text.trim())) || value.endsWith("。"))
    return "sentence";
  return text === text.toLowerCase() && text !== text.toUpperCase() ? "lower-case" : "words";
}
