const NOT_ASCII = /[^\0-~]/;
/** Accents, Hebrew and Arabic vowel signs, the nukta, and marks that take no room. */
const DROPPED =
  /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u093c]|[\u00ad\u061c\u0640\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run of ten, from zero. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Writes the digits of every script as 0 to 9. Superscripts and fractions are no digits, and stay. */
export const plainDigits = (text: string): string =>
  NOT_ASCII.test(text) ? text.replace(/(?![0-9])\p{Nd}/gu, valueOfDigit) : text;

/** The form in which words are looked up: small letters, no accents, plain digits, dashes and spaces. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().replace(/\s/g, " ");
  return plainDigits(text)
    .replace(/[\u2018\u2019\u02bc\u00b4\u05f3]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(DROPPED, "")
    .normalize("NFC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replaceAll("ı", "i")
    .replaceAll("ł", "l")
    .replaceAll("ς", "σ")
    .replace(/\s/g, " ");
}

/** Folded words with one space between them. `searchRead` and `search_read` are two words. */
export const plainWords = (text: string): string =>
  fold(text.replace(/([a-z])([A-Z])/g, "$1 $2"))
    .replace(/[\0-/:-@[-`{-\u00bf\u00d7\u060c\u061f\u0964\u2000-\u2bff\u3000-\u3002\u3008-\u3011]+/g, " ")
    .trim();
