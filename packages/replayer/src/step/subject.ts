import { normalise, splitField } from "@flow/identity";
import type { Bindings, Block, View } from "@flow/ir";
import { patternMatcher, type Shown, showPattern } from "@flow/ir/internal";

export type SubjectVerdict =
  /** `proof` are the blocks that show the keys. */
  | { verdict: "yes"; proof: Block[] }
  /** "no" shows something else in the keys' place, and "absent" has no such place. */
  | { verdict: "no" | "absent"; expected: string; seen: string };

/** Whether the page shows the subject's keys where the demonstration's page showed its own. */
export function judgeShown(expected: readonly Shown[], view: View, bindings: Bindings): SubjectVerdict {
  const readings = expected.flatMap((shown) => {
    const matches = patternMatcher(shown.text, bindings, normalise);
    // This record leaves that key blank.
    if (!matches) return [];
    const reads = (block: Block) => matches(block.text) || splitField(block.text).some(matches);
    const wanted = showPattern(shown.text, bindings).replace(/^…|…$/g, "");
    if (shown.role === "ticked" || shown.role === "highlighted") {
      const there = view.blocks.filter((block) => block.role === shown.role);
      const proof = there.find((block) => block.label === shown.label && reads(block));
      return [
        {
          wanted: `${wanted} (${shown.label})`,
          there,
          proof,
          optional: shown.role === "highlighted",
          doubt: undefined,
        },
      ];
    }
    const placed = view.blocks.filter(
      (block) => block.place === shown.place && block.role === shown.role && block.label === shown.label,
    );
    const unlisted = placed.filter((block) => !block.listed);
    const there = unlisted.length > 0 ? unlisted : placed;
    // After a redesign the place is gone. Any text will do then, except a list's or a message's, which may be about anyone.
    const elsewhere = view.blocks.filter(
      (block) =>
        !block.listed &&
        block.role !== "message" &&
        block.role !== "error" &&
        (block.role === "field") === (shown.role === "field"),
    );
    return [
      {
        wanted,
        optional: false,
        there,
        proof: (there.length > 0 ? there : elsewhere).find((it) => !it.unproven && reads(it)),
        doubt: there.find(reads)?.unproven,
      },
    ];
  });
  const contradicted = readings.find((it) => !it.proof && it.there.length > 0);
  if (contradicted) {
    const shown = contradicted.there.slice(0, 3).map((block) => `"${block.text.replace(/\t/g, " ")}"`);
    const { wanted, doubt } = contradicted;
    if (doubt)
      return { verdict: "absent", expected: wanted, seen: `The page may show "${wanted}", but ${doubt}.` };
    return {
      verdict: "no",
      expected: wanted,
      seen: `Where it showed the record, the page now shows ${shown.join(", ")}.`,
    };
  }
  // A highlight is known by a class name, which a release may change.
  const missing = readings.find(
    (it) => !it.optional && !readings.some((other) => other.proof && other.wanted === it.wanted),
  );
  if (missing || readings.length === 0) {
    return {
      verdict: "absent",
      expected: missing?.wanted ?? "the record's keys",
      seen: `The page does not show ${missing ? `"${missing.wanted}"` : "which record it is about"}.`,
    };
  }
  return { verdict: "yes", proof: readings.flatMap((it) => it.proof ?? []) };
}
