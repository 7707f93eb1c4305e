import type { Row } from "@flow/ir";
import { daysIn } from "./dates";
import { timesEmbedded } from "./text";

/** With fewer digits, a word is a size or a grade, and a bare number means another thing in each table. */
const DIGITS_WITH_LETTERS = 3;
const DIGITS_ALONE = 7;

function isCode(word: string): boolean {
  const digits = word.replace(/\D/g, "").length;
  if (daysIn(word).length > 0 || /^\D{0,3}\d[\d.,']*[.,]\d{1,3}\D{0,3}$|^\d+\p{L}{2,3}$/u.test(word))
    return false;
  return digits >= (/\p{L}/u.test(word) ? DIGITS_WITH_LETTERS : DIGITS_ALONE);
}

/** The words of a text that name one thing wherever they stand, as a record's number or a UUID does. */
export function codesIn(text: string): string[] {
  return text
    .split(/\s+/)
    .map((word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ""))
    .filter(isCode);
}

export function holdsCode(row: Row, codes: readonly string[]): boolean {
  return codes.some((code) =>
    Object.values(row).some((cell) => cell?.includes(code) && timesEmbedded(cell, code) > 0),
  );
}
