import { normalise } from "@flow/identity";
import { indexOfWords, isGap, type Pattern, type PatternPart, type TemplatePart } from "@flow/ir/internal";

export const GAP = { any: true } as const;

/** A text of the demonstration, and what stands for it in the workflow. */
export interface Known<Part extends PatternPart = PatternPart> {
  text: string;
  part: Part;
}

export const same = (a: string, b: string) => normalise(a) === normalise(b);

/** Letters and digits alone: what is left of a value when a field's own formatting is ignored. */
export const letters = (text: string) => normalise(text).replace(/[^\p{L}\p{N}]/gu, "");

export function mentions(text: string, value: string): boolean {
  return indexOfWords(normalise(text), normalise(value)) >= 0;
}

/** The text with each known value, longest first, replaced by what stands for it. */
export function substitute<Part extends PatternPart>(
  text: string,
  known: readonly Known<Part>[],
): (string | Part)[] {
  let parts: (string | Part)[] = [text];
  for (const { text: value, part } of known.toSorted((a, b) => b.text.length - a.text.length)) {
    parts = parts.flatMap((piece) =>
      typeof piece === "string" ? cut(piece, normalise(value), part) : [piece],
    );
  }
  return parts;
}

function cut<Part>(text: string, value: string, part: Part): (string | Part)[] {
  // Character by character, so that a position in the folded text is a position in the text.
  const folded = text
    .replace(/\S/g, (it) => (normalise(it).length === 1 ? normalise(it) : it))
    .replace(/\s/g, " ");
  const pieces: (string | Part)[] = [];
  let from = 0;
  for (let at = indexOfWords(folded, value); at >= 0; at = indexOfWords(folded, value, from)) {
    pieces.push(text.slice(from, at), part);
    from = at + value.length;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== "");
}

/** The shortest way to write these parts: text joined, and gaps merged across what is only punctuation. */
export function patternOf(parts: readonly PatternPart[]): Pattern {
  const joined: PatternPart[] = [];
  for (const part of parts) {
    const [before, last] = [joined.at(-2), joined.at(-1)];
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else if (!isGap(part)) joined.push(part);
    else if (typeof last === "string" && letters(last) === "" && before && isGap(before)) joined.pop();
    else if (!last || !isGap(last)) joined.push(part);
  }
  const [only = ""] = joined;
  return joined.length <= 1 && typeof only === "string" ? only : joined;
}

export function templateOf(parts: readonly TemplatePart[]): string | TemplatePart[] {
  return parts.every((part) => typeof part === "string") ? parts.join("") : [...parts];
}

/** The words that a pattern spells out. */
export function literalOf(pattern: Pattern): string {
  return typeof pattern === "string"
    ? pattern
    : pattern.map((part) => (typeof part === "string" ? part : " ")).join("");
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export function nonEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** A name for the parameter or the output that has this label. */
export const nameAfter = (label: string) =>
  label
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^[\p{N}_]+|_$/gu, "")
    .slice(0, 40) || "value";
