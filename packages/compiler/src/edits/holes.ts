import { type Pattern, type PatternPart, partsOf, type TemplatePart } from "@flow/ir/internal";
import { patternOf } from "../text";

export type Hole = Exclude<TemplatePart, string>;

function isHole(part: unknown): part is Hole {
  if (typeof part !== "object" || part === null) return false;
  return (
    /^(param|key)$/.test(
      Object.keys(part)
        .filter((it) => it !== "groups")
        .join(),
    ) && Object.values(part).some((it) => typeof it === "string")
  );
}

/** A copy of any part of a workflow, with each hole replaced by what `change` gives for it. */
export function mapHoles<Part>(part: Part, change: (hole: Hole) => PatternPart): Part {
  return JSON.parse(JSON.stringify(part), (field, value) => {
    if (!Array.isArray(value) || !value.some(isHole)) return value;
    const parts = value.map((it) => (isHole(it) ? change(it) : it));
    // The terms of a formula are no text.
    return field === "of" || parts.every((it, at) => isHole(it) === isHole(value[at]))
      ? parts
      : patternOf(parts);
  });
}

/** The pattern with its gaps left out. */
export const withoutGaps = (pattern: Pattern): string | TemplatePart[] =>
  typeof pattern === "string"
    ? pattern
    : partsOf(pattern).flatMap((it) => (typeof it !== "string" && "any" in it ? [] : [it]));
