import { fold } from "@flow/locale";

/** The letters of scripts that part words with spaces, as folded text has them. */
export const LETTERS =
  "a-z\\u00df-\\u024f\\u0370-\\u052f\\u05d0-\\u05ea\\u0620-\\u06d3\\u0900-\\u0963\\u0980-\\u09e3";

const sourceOf = (text: string) =>
  text.replace(/[*\\^$.+?()[\]{}|]/g, (it) => (it === "*" ? `[${LETTERS}]{0,6}` : `\\${it}`));

/** The ways in which the phrases go on after the `at` characters that they share. */
function branches(phrases: readonly string[], at: number): string {
  if (phrases.length === 1) return sourceOf(phrases.join("").slice(at));
  const byNext = new Map<string, string[]>();
  for (const phrase of phrases) {
    const next = phrase.charAt(at);
    const alike = byNext.get(next);
    if (alike) alike.push(phrase);
    else byNext.set(next, [phrase]);
  }
  const mayEnd = byNext.delete("");
  const ways: string[] = [];
  byNext.forEach((alike, next) => {
    ways.push(sourceOf(next) + branches(alike, at + 1));
  });
  if (mayEnd) ways.push("");
  return ways.length > 1 ? `(?:${ways.join("|")})` : ways.join("");
}

/** A group that matches any of the phrases, the longer first. Shared beginnings are matched once. */
export const anyOf = (phrases: readonly string[]): string =>
  phrases.length === 0 ? "(?!)" : `(?:${branches(phrases.map(fold), 0)})`;
