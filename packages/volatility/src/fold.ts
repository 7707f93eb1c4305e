import { fold as foldText } from "@flow/locale";

export interface Folded {
  /** Lower case, single spaces, plain digits and dashes, no accents: what the patterns are written for. */
  text: string;
  /** The offset in the original of an offset in `text`. */
  origin(index: number): number;
}

const NEEDS_MAPPING = /[^ -~]| {2}/;

const foldCharacter = (character: string) => (character <= " " ? " " : foldText(character));

export function fold(original: string): Folded {
  if (!NEEDS_MAPPING.test(original)) return { text: original.toLowerCase(), origin: (index) => index };
  const known = new Map<string, string>();
  const pieces: string[] = [];
  const origins: number[] = [];
  let offset = 0;
  for (const character of original) {
    const piece = known.get(character) ?? foldCharacter(character);
    known.set(character, piece);
    if (piece !== "" && !(piece === " " && pieces.at(-1) === " ")) {
      pieces.push(piece);
      for (let unit = 0; unit < piece.length; unit++) origins.push(offset);
    }
    offset += character.length;
  }
  return { text: pieces.join(""), origin: (index) => origins[index] ?? original.length };
}
