import { fold } from "@flow/locale";

/** The letters of scripts that part words with spaces, as folded text has them. */
export const LETTERS =
  "a-z\\u00df-\\u024f\\u0370-\\u052f\\u05d0-\\u05ea\\u0620-\\u06d3\\u0900-\\u0963\\u0980-\\u09e3";

const sourceOf = (character: string) =>
  character === "*" ? `[${LETTERS}]{0,6}` : character.replace(/[\\^$.+?()[\]{}|]/, "\\$&");

function branches(phrases: readonly string[]): string {
  const rests = new Map<string, string[]>();
  for (const phrase of phrases.filter(Boolean))
    rests.set(phrase.charAt(0), [...(rests.get(phrase.charAt(0)) ?? []), phrase.slice(1)]);
  const ways = [...rests].map(([first, rest]) => sourceOf(first) + branches(rest));
  if (ways.length > 0 && phrases.includes("")) ways.push("");
  return ways.length > 1 ? `(?:${ways.join("|")})` : ways.join("");
}

/** A group that matches any of the phrases, the longer first. Shared beginnings are matched once. */
export const anyOf = (phrases: readonly string[]): string =>
  phrases.length === 0 ? "(?!)" : `(?:${branches(phrases.map(fold))})`;
