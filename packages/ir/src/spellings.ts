import { readDate, readNumber } from "@flow/locale";

/** Only a number as long as a telephone's is sent with or without its separators. */
const MIN_MASKED_DIGITS = 7;

const numbersOf = (text: string) =>
  /^[\s\p{Sc}\d.,'+-]+$/u.test(text) ? readNumber(text).map(({ value }) => value) : [];

/** Two texts are one value if they share one of these. A script may send 85.00 as 85, or a date in another order. */
export function spellingsOf(text: string): string[] {
  const tidy = text.replace(/\s+/g, " ").trim();
  const numbers = numbersOf(tidy);
  const dates = /^\d+[./-]\d+[./-]\d+$/.test(tidy) ? readDate(tidy).map(({ date }) => date) : [];
  const digits = /^[\d ()+-]+$/.test(tidy) && !tidy.startsWith("-") ? tidy.replace(/\D/g, "") : "";
  return [tidy, ...numbers, ...dates, ...(digits.length >= MIN_MASKED_DIGITS ? [digits] : [])];
}

/** An amount in hundredths. */
export function centsOf(text: string): string[] {
  return numbersOf(text).flatMap((value) => {
    const [whole, fraction = ""] = value.split(".");
    return fraction.length > 2 ? [] : numbersOf(whole + fraction.padEnd(2, "0"));
  });
}
