import { kindOf, splitField } from "@flow/identity";
import type { Pattern } from "@flow/ir/internal";
import { GAP, type Known, patternOf, same, substitute } from "./text";

/**
 * An option may be a whole record, as "10021 – Ida Berg ($900.50)" is. A parameter that is one of its parts
 * selects it, and beside an identifier its amounts are free to change.
 */
export function recordOption(label: string, params: readonly Known[]): Pattern | undefined {
  const parts = splitField(label);
  if (parts.length < 2) return undefined;
  const holes = params.filter((param) => parts.some((part) => same(part, param.text)));
  const kinds = parts.map((text) => kindOf({ text }));
  const free = parts.filter((part, index) =>
    holes.length > 0
      ? !holes.some((hole) => same(hole.text, part))
      : kinds.includes("identifier") && kinds[index] === "changing" && /\d/.test(part),
  );
  if (holes.length + free.length === 0) return undefined;
  return patternOf(substitute(label, [...holes, ...free.map((text) => ({ text, part: GAP }))]));
}
