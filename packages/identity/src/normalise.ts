import { plainDigits } from "@flow/locale";

const PLAIN = /^[!-_a-~]+(?: [!-_a-~]+)*$/;
/** Longer text skips the fast test, whose repeated group would fill the regex engine's stack. */
const MAX_PLAIN_LENGTH = 1000;
const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe0e\ufe0f]/g;
const APOSTROPHES = /[`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff40]/g;

/** NFKC, except for superscripts, fractions and their like, which it would run into the digits before them. */
export const compose = (text: string): string =>
  /\p{No}/u.test(text)
    ? text.replace(/\P{No}{1,1000}/gu, (run) => run.normalize("NFKC"))
    : text.normalize("NFKC");

/**
 * The form in which two texts are compared: NFKC, lower case, single spaces, plain digits, apostrophes, quotes
 * and dashes, and no invisible marks. Accents and superscripts stay: Peña is not Pena, nor 10² 102.
 */
export function normalise(text: string): string {
  if (text.length <= MAX_PLAIN_LENGTH && PLAIN.test(text)) return text.toLowerCase();
  // Apostrophes go before NFKC, which turns an acute accent typed as one into a space and a mark.
  const lower = compose(plainDigits(text).replace(INVISIBLE, "").replace(APOSTROPHES, "'"))
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/i\u0307+/g, "i");
  return compose(lower)
    .replace(APOSTROPHES, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}
