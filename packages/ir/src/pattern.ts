import { z } from "zod";
import { type Bindings, fillPart, partsOf, TemplatePart } from "./template";

export const PatternPart = z.union([...TemplatePart.options, z.strictObject({ any: z.literal(true) })]);
export type PatternPart = z.infer<typeof PatternPart>;

/** A template that may also hold gaps, for text that differs from run to run. */
export const Pattern = z.union([z.string(), z.array(PatternPart).min(1)]);
export type Pattern = z.infer<typeof Pattern>;

/** Makes two spellings of one text equal, such as `normalise` of `@flow/identity`. */
export type Fold = (text: string) => string;

// Scripts without spaces between words have no word edge to respect.
const WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{N}\p{M}]/u;
const JOINER = /[-_.@/']/;

/** Whether a cut at `at` falls inside a word or an identifier, such as "P1" in "P10" or in "P1-2". */
export function cutsWord(text: string, at: number): boolean {
  const word = (offset: number) => WORD.test(text.charAt(at + offset));
  const joiner = (offset: number) => JOINER.test(text.charAt(at + offset));
  return word(-1) ? word(0) || (joiner(0) && word(1)) : joiner(-1) && word(-2) && word(0);
}

/** Where `piece` next stands in `text` as whole words, or -1. */
export function indexOfWords(text: string, piece: string, from = 0): number {
  for (let at = text.indexOf(piece, from); at >= 0 && piece; at = text.indexOf(piece, at + 1)) {
    if (!cutsWord(text, at) && !cutsWord(text, at + piece.length)) return at;
  }
  return -1;
}

/**
 * A test of text against the pattern, or undefined when the run has no value for one of its holes.
 * A gap stands for whole words or for nothing, so "P1" followed by a gap never matches "P10".
 */
export function patternMatcher(
  pattern: Pattern,
  bindings: Bindings,
  fold: Fold,
): ((text: string) => boolean) | undefined {
  const pieces = [""];
  for (const part of partsOf(pattern)) {
    if (isGap(part)) {
      pieces.push("");
      continue;
    }
    const text = fillPart(part, bindings);
    if (text === undefined) return undefined;
    pieces.push(`${pieces.pop()}${text}`);
  }
  const [head = "", ...middle] = pieces.map((piece) => fold(piece));
  const tail = middle.pop();
  if (tail === undefined) return (text) => fold(text) === head;
  return (raw) => {
    const text = fold(raw);
    const end = text.length - tail.length;
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    if (cutsWord(text, head.length) || cutsWord(text, end)) return false;
    let at = head.length;
    for (const piece of middle.filter(Boolean)) {
      const found = indexOfWords(text, piece, at);
      if (found < 0) return false;
      at = found + piece.length;
    }
    return at <= end;
  };
}

/** Whether this part stands for any text. */
export function isGap(part: PatternPart): part is { any: true } {
  return typeof part !== "string" && "any" in part;
}

/** Whether the pattern depends on a parameter or on a record's key. */
export function hasHoles(pattern: Pattern | undefined): boolean {
  return partsOf(pattern ?? "").some((part) => typeof part !== "string" && !isGap(part));
}

/** The pattern for a person to read, with the run's values where there are any. */
export function showPattern(pattern: Pattern, bindings: Bindings = { params: {}, keys: {} }): string {
  const show = (part: PatternPart) => {
    if (typeof part === "string") return part;
    if (isGap(part)) return "…";
    return fillPart(part, bindings) ?? `<${"param" in part ? part.param : part.key}>`;
  };
  return partsOf(pattern).map(show).join("");
}

/** The pattern that `showPattern` prints as this text. Brackets around anything but one of `holes` are text. */
export function patternFrom(text: string, holes: readonly PatternPart[]): Pattern {
  const known = [{ any: true as const }, ...holes.filter((it) => typeof it !== "string")];
  const pieces = text.split(/(…|<[^<>]+>)/).filter(Boolean);
  const parts = pieces.map((piece) => known.find((it) => showPattern([it]) === piece) ?? piece);
  return parts.every((it) => typeof it === "string") ? text : parts;
}
