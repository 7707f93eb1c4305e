import { decode } from "html-entities";

/** Shorter values, and small numbers, turn up in unrelated columns by chance. */
const TELLING_LENGTH = 4;
const PROSE_LENGTH = 12;

/** Text as keys are compared: one Unicode form, case, apostrophe and space. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/\s+/g, " ").trim();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Where `run` stands in `words`, or -1. */
export function indexOfRun(words: readonly string[], run: readonly string[], from = 0): number {
  for (let at = from; at + run.length <= words.length; at++)
    if (run.every((word, offset) => words[at + offset] === word)) return at;
  return -1;
}

/** Text as forms store it: browsers send CRLF, and servers trim. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\r\n?/g, "\n").trim();
}

export function isTelling(text: string): boolean {
  return text.trim().length >= (/\P{ASCII}/u.test(text) ? 2 : TELLING_LENGTH);
}

/** Several words of some length are somebody's own wording, however often they were stored. */
export function isProse(text: string): boolean {
  return text.length >= PROSE_LENGTH && /\p{L}\S*\s+\S*\p{L}/u.test(text.slice(0, 200));
}

/** Undoes how JSON, vCard and HTML write a text that they embed. */
function unescaped(text: string): string {
  const plain = text
    .replace(/\r?\n[ \t]/g, "")
    .replace(/\\u([\da-f]{4})|\\(.)/gi, (_, code: string | undefined, letter: string) => {
      if (code) return String.fromCharCode(Number.parseInt(code, 16));
      return "nrt".includes(letter) ? " " : letter;
    })
    .replace(/<\/?(p|br|div)\b[^>]*>/gi, " ");
  return decode(plain, { scope: "strict" });
}

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;

function countIn(text: string, part: string): number {
  const joins = (left = "", right = "") => SPACED_LETTER.test(left) && SPACED_LETTER.test(right);
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1))
    if (!joins(text[at - 1], part[0]) && !joins(part.at(-1), text[at + part.length])) count++;
  return count;
}

/** How often a stored text embeds a value, as whole words, plainly or escaped. */
export function timesEmbedded(stored: string, value: string): number {
  const part = fold(value);
  if (part === "") return 0;
  return countIn(fold(stored), part) || countIn(fold(unescaped(stored)), part);
}
