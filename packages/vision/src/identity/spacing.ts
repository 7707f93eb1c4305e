import { quantile } from "../box";
import type { Glyph } from "./glyphs";

/** Digits keep one pitch, to within where their ink lies. A space adds at least two fifths to it. */
const WIDER_PITCH = 1.25;
/** With no other pair to go by: digits stand less than their height apart, and more than this across a space. */
const LONE_PITCH = 1.02;
/** Where a 1 is narrower than the rest the pitch varies too, but the blank between two digits stays under this. */
const BLANK = 0.3;

/** Whether a space stands between two digits of a word. Engines drop it, and so join two columns into one number. */
export function hasSpaceInDigits(glyphs: readonly Glyph[]): boolean {
  const digits = glyphs.filter(({ char }) => /\d/.test(char));
  const height =
    quantile(
      digits.map(({ shape }) => shape.height),
      0.5,
    ) ?? 0;
  const pairs = glyphs.flatMap(({ char, shape }, at) => {
    const before = glyphs[at - 1];
    if (!before || !/^\d\d$/.test(before.char + char)) return [];
    const pitch = shape.x - before.shape.x;
    return [{ pitch, blank: pitch - (shape.width + before.shape.width) / 2 }];
  });
  return pairs.some((pair) => {
    const usual = quantile(
      pairs.filter((it) => it !== pair).map(({ pitch }) => pitch),
      0.4,
    );
    const wide = pair.pitch > (usual === undefined ? LONE_PITCH * height : WIDER_PITCH * usual);
    return wide && pair.blank > BLANK * height;
  });
}
