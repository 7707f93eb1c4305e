import type { Pattern, TemplatePart } from "@flow/ir/internal";
import { DISTINCTIVE_LENGTH } from "./inputs";
import { GAP, type Known, letters, mentions, patternOf, same, substitute } from "./text";

/**
 * The pattern by which known values say what a record's text must read, if they say all that tells it from
 * its neighbours: "MRN <mrn>" does, and "John <surname>" does not. Only a key is searched for values within it.
 */
export function bindKey(
  text: string,
  known: readonly Known<TemplatePart>[],
  neighbours: readonly string[],
  isKey: boolean,
): Pattern | undefined {
  const whole = known.find((it) => same(it.text, text));
  if (whole) return [whole.part];
  const inside = known.filter((it) => isKey && mentions(text, it.text));
  if (inside.length === 0) return undefined;
  const others = neighbours.filter(Boolean);
  const identifying = inside.some((it) => /\d|@/.test(it.text) && it.text.length >= DISTINCTIVE_LENGTH);
  const isWording = (piece: string) =>
    letters(piece) === "" ||
    (others.length > 0
      ? others.every((other) => mentions(other, piece))
      : identifying && !/\s/.test(piece.trim()));
  const parts = substitute(text, inside).map((part) =>
    typeof part === "string" && !isWording(part) ? GAP : part,
  );
  return identifying || !parts.includes(GAP) ? patternOf(parts) : undefined;
}
