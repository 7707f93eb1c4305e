import { plainDigits } from "./fold";
import { isKnown, perLocale } from "./languages";

export type DecimalMark = "." | ",";

export interface NumberOptions {
  /** A BCP 47 tag. It settles which mark is the decimal one. */
  locale?: string | undefined;
  /** Goes before the locale. */
  decimal?: DecimalMark | undefined;
  /** Also reads "4.025E+01", which elsewhere may be a code. */
  exponent?: boolean | undefined;
}

export interface NumberReading {
  /** Exact, in one spelling: "-1234.5". It has no grouping and no needless zero. */
  value: string;
  /** The currency or unit beside the number, or "". */
  unit: string;
}

/** Longer text is no number. */
const MAX_LENGTH = 500;
const SCIENTIFIC = /^([-+]?)(\d)(?:[.,](\d+))?e([-+]?\d{1,3})$/i;
const PARTS =
  /^([-+]?) ?(\p{L}{0,3}\p{Sc}|[A-Z]{3}(?= |-\d+[.,]\d\d$|-\d+')|(?:kr|Rp|Rs|RM|Fr)\.?|%|) ?([-+]?) ?([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,]-|\.$)?(-?) ?(\p{L}{0,3}\p{Sc}|[%‰]|°?\p{L}[\p{L}\p{M}./²³]{0,7}|)$/u;
/** Thousands, or the lakhs and crores of India, with one mark throughout. */
const GROUPED = /^(?:\d*|[1-9]\d{0,2}([.,' ])(?:\d{3}\1)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})$/;
/** In "5k" and "2 Mio." the letters multiply, so they cannot be left out as a unit can. */
const MULTIPLIER =
  /^(?:k|K|M|B|bn|e|E|[Mm]i[lo]\p{L}*|Mrd|Tsd|ml[nd]|тыс|млн|[千万萬億亿천만억])\.?(?![\p{L}/])/u;

/** Undefined for a locale that `Intl` does not know. */
export const decimalMark = /* @__PURE__ */ perLocale((locale): DecimalMark | undefined => {
  if (!isKnown(locale)) return undefined;
  return new Intl.NumberFormat(locale, { numberingSystem: "latn" }).format(1.5).includes(",") ? "," : ".";
});

function valueWith(digits: string, mark: DecimalMark): string[] {
  const [whole = "", fraction = "", ...rest] = digits.split(mark);
  if (rest.length > 0 || !GROUPED.test(whole) || !/^\d*$/.test(fraction)) return [];
  const decimals = fraction.replace(/0+$/, "");
  return [(whole.replace(/\D/g, "").replace(/^0+/, "") || "0") + (decimals && `.${decimals}`)];
}

function expanded(text: string): string | undefined {
  const [, sign, whole, fraction = "", power] = SCIENTIFIC.exec(text) ?? [];
  if (!whole) return undefined;
  const point = 1 + Number(power);
  const digits = "0".repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, "0");
  const at = Math.max(0, point);
  return `${sign}${digits.slice(0, at)}.${digits.slice(at)}0`;
}

/** Every number that a whole text can mean: two for "1,234" without a locale, none for "1,2,3". */
export function readNumber(text: string, { locale, decimal, exponent }: NumberOptions = {}): NumberReading[] {
  const given = decimal ?? (locale === undefined ? undefined : decimalMark(locale));
  if (text.length > MAX_LENGTH) return [];
  const written = exponent && expanded(text.trim());
  if (written) return readNumber(written, { decimal: "." });
  const plain = plainDigits(text)
    .replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/[’\u066c]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    // An accountant's brackets are a minus.
    .replace(/^(\p{Sc}? ?)\((.*)\)( ?\p{Sc}?)$/u, "-$1$2$3");
  // The Arabic decimal mark is never anything else.
  const marks: DecimalMark[] = plain.includes("\u066b") ? ["."] : given ? [given] : [".", ","];
  const [, first = "", before = "", second = "", digits, last = "", after = ""] =
    PARTS.exec(plain.replace("\u066b", ".").replace("\u066a", "%")) ?? [];
  const sign = first + second + last;
  if (digits === undefined || sign.length > 1 || MULTIPLIER.test(after)) return [];
  return [...new Set(marks.flatMap((mark) => valueWith(digits, mark)))].map((value) => ({
    value: sign === "-" && value !== "0" ? `-${value}` : value,
    unit: `${before} ${after}`.trim(),
  }));
}

/** The one number that a text means, such as "1234.5". Undefined when it means none, or either of two. */
export function parseNumber(text: string, options?: NumberOptions): string | undefined {
  const [reading, other] = readNumber(text, options);
  return other ? undefined : reading?.value;
}
