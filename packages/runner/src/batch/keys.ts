import { fold, readDate, readNumber } from "@flow/locale";

/** No key is padded to more digits. */
const MAX_DIGITS = 24;
const DATE_LIKE = /^\d{1,4}[-./ ]+(\d\d?|\p{L}{3,})[-./ ]+\d/u;

export const plainKey = (key: string) => key.normalize().trim().toLowerCase();

/** A key of digits, with every number of zeros before it. */
export function paddingsOf(key: string): string[] {
  const digits = /^0*(\d+)$/.exec(key.trim().slice(0, MAX_DIGITS + 1))?.[1];
  if (digits === undefined) return [];
  return Array.from({ length: MAX_DIGITS + 1 - digits.length }, (_, zeros) => "0".repeat(zeros) + digits);
}

/**
 * What stays of a key when a spreadsheet or a person spells it anew: 1.50 as 1.5, 2026-07-08 as 7/8/26, "V-01" as
 * "v 1". Two keys with one gist may still be two keys.
 */
export function gistOf(key: string): string {
  const [moment] = DATE_LIKE.test(key.trim()) ? readDate(key) : [];
  const [year = "", ...rest] = moment?.date.split("-") ?? [];
  if (rest.length === 2)
    return [year.slice(2), ...rest.sort(), moment?.time?.slice(0, 5).replace("00:00", "")].join(" ").trim();
  const numbers = readNumber(key, { exponent: true }).filter(({ unit }) => unit === "");
  const number = numbers.find(({ value }) => !value.includes(".")) ?? numbers[0];
  if (number) return number.value;
  const parts = fold(key).match(/[\p{L}\p{M}]+|\d+/gu) ?? [key];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(" ");
}
