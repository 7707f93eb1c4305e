import { isIP } from "node:net";
import { SECRET_MARK } from "@flow/ir/internal";
import luhn from "fast-luhn";
import { digitsOf, matchAt, type Span, WORD_CHARS } from "./spans";

interface Shape {
  mark: string;
  /** A quick test that most text fails. An expression is compiled on first use, so most never are. */
  hint: RegExp;
  /** It is bounded, or starts only where a run of its characters starts, so that time stays linear. */
  pattern: RegExp;
  valid?(found: string): boolean;
}

/** Not a piece of a word, a hash, a UUID or a decimal number. */
function alone(pattern: RegExp, joiners = ".-"): RegExp {
  const before = `(?<![0-9A-Za-z](?<!%[0-9A-F]{2}|\\\\[nrt])|\\d[${joiners}])`;
  return new RegExp(`${before}(?:${pattern.source})(?![0-9A-Za-z]|[${joiners}]\\d)`, "g");
}

const ABA_WEIGHTS = [3, 7, 1, 3, 7, 1, 3, 7, 1];
const isRouting = (digits: string) =>
  ABA_WEIGHTS.reduce((sum, weight, index) => sum + weight * Number(digits[index]), 0) % 10 === 0;

function isIban(found: string): boolean {
  const plain = found.replaceAll(" ", "");
  const digits = (plain.slice(4) + plain.slice(0, 4)).replace(/[A-Z]/g, (it) => `${Number.parseInt(it, 36)}`);
  return BigInt(digits) % 97n === 1n;
}

const isDni = (found: string) => found.at(-1) === "TRWAGMYFPDXBNJZSQVHLCKE"[Number(digitsOf(found)) % 23];
const passesLuhn = (found: string) => luhn(digitsOf(found));
const isSomeonesAddress = (found: string) => isIP(found) > 0 && !/^(?:127\.|0\.0\.0\.0$)/.test(found);
const hasPhoneLength = (found: string) => /^\d{9,15}$/.test(digitsOf(found));

const LOCAL_PART = `[${WORD_CHARS}_.+%-]`;
const HOST_PART = `[${WORD_CHARS}-]{1,63}`;
const EMAIL = `(?<!${LOCAL_PART})${LOCAL_PART}+(?:'${LOCAL_PART}+)?(?:@|%40)(?:${HOST_PART}\\.){1,8}(?!\\d)${HOST_PART}`;

/** A timestamp starts with 1, and no card does. */
const CARD = /4\d{12}|[2-6]\d{13,18}|[2-6]\d{3}(?:[ -]\d{4}){3}|3\d{3}[ -]\d{6}[ -]\d{4,5}/;
const MANY_DIGITS = /\d(?:[ ().-]{0,2}\d){7}/;

const SHAPES: Shape[] = [
  { mark: SECRET_MARK, hint: /:\/\/[^\s/@]*@/, pattern: /(?<=:\/\/[^\s/:]{0,100}:)[^\s/]+(?=@)/g },
  {
    mark: "[token]",
    hint: /eyJ|Bearer |sk[-_]|gh[pousr]_|xox|AKIA/,
    pattern:
      /(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:sk[-_]|gh[pousr]_|xox[abps]-)[\w-]{20,}|AKIA[A-Z0-9]{16})|(?<=Bearer )[\w.~+/=-]{16,}/g,
  },
  { mark: "[token]", hint: /PRIVATE KEY/, pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]*/g },
  { mark: "[email]", hint: /@|%40/, pattern: new RegExp(EMAIL, "g") },
  { mark: "[card]", hint: MANY_DIGITS, pattern: alone(CARD, "."), valid: passesLuhn },
  {
    mark: "[card]",
    hint: /\d{4}[ -]\d{4}[ -]/,
    pattern: alone(/[2-6]\d{3}(?:[ -]\d{4}){3}[ -]\d{3}/),
    valid: passesLuhn,
  },
  // The United States, Brazil and Switzerland; the United Kingdom; Spain; Canada.
  {
    mark: "[national id]",
    hint: MANY_DIGITS,
    pattern: alone(/\d{3}-\d\d-\d{4}|\d{3} \d\d \d{4}|\d{3}\.\d{3}\.\d{3}-\d\d|756\.\d{4}\.\d{4}\.\d\d/),
  },
  { mark: "[national id]", hint: /\d\d ?[A-D]\b/, pattern: alone(/[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/) },
  { mark: "[national id]", hint: /\d{8}-?[A-Z]/, pattern: alone(/\d{8}-?[A-Z]/), valid: isDni },
  { mark: "[national id]", hint: MANY_DIGITS, pattern: alone(/\d{3}[ -]\d{3}[ -]\d{3}/), valid: passesLuhn },
  ...[/[A-Z]{2}\d\d[A-Z0-9]{11,30}/, /[A-Z]{2}\d\d(?: [A-Z0-9]{4}){2,7}(?: \d{1,3})?/].map((iban) => ({
    mark: "[account]",
    hint: /[A-Z]{2}\d\d ?[A-Z0-9]{4}/,
    pattern: alone(iban),
    valid: isIban,
  })),
  {
    mark: "[routing number]",
    hint: /\d{9}/,
    pattern: alone(/(?:0[1-9]|1[0-2]|2[1-9]|3[0-2])\d{7}/),
    valid: isRouting,
  },
  {
    mark: "[phone]",
    hint: MANY_DIGITS,
    pattern: alone(
      /(?:\+|%2B)[1-9]\d{0,14}(?:[ .-]?\(\d{1,4}\) ?\d{1,8})?(?:[ -]\d{1,8}){0,5}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|0\d{1,4}(?: \d{3,4} \d{3,4}| \d{6,8})|0\d(?: \d\d){4}|0\d0-\d{4}-\d{4}/,
    ),
    valid: hasPhoneLength,
  },
  {
    mark: "[ip]",
    hint: /\d\.\d+\.\d+\.\d/,
    pattern:
      /(?<![\w.]|(?:version|release|build):? |\b(?:chrome|firefox|safari|edg)\/)\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)/gi,
    valid: isSomeonesAddress,
  },
  {
    mark: "[ip]",
    hint: /::|(?::\w{1,4}){7}/,
    pattern: /(?<![\w:])[0-9a-f]{4}(?::[0-9a-f]{0,4}){1,6}:[0-9a-f]{1,4}(?!\w)/gi,
    valid: isSomeonesAddress,
  },
];

/** What is sensitive by its form, wherever it stands. */
export function* findShapes(written: string): Generator<Span> {
  // A page keeps a number on one line with spaces and hyphens that do not break.
  const text = written.replace(/[\u00a0\u2007\u2009\u202f]/g, " ").replace(/[\u2010-\u2013]/g, "-");
  for (const { mark, hint, pattern, valid } of SHAPES) {
    let match = hint.test(text) ? matchAt(pattern, text, 0) : null;
    while (match) {
      const span = { start: match.index, end: match.index + match[0].length, mark };
      const found = valid?.(match[0]) ?? true;
      if (found) yield span;
      // A card may start within a near miss: "2024 4111 1111 1111 1111".
      match = matchAt(pattern, text, found ? span.end : span.start + 1);
    }
  }
}
