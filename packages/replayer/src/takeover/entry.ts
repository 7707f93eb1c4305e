import type { Bindings, Step, View } from "@flow/ir";
import { describeTarget, fillTemplate, showPattern } from "@flow/ir/internal";
import { type Known, type Uses, withEntry, withKeys } from "../context";
import { holdsEntry } from "../step/same-entry";

/**
 * Takes the one field into which the person has put the step's value for the step's own field.
 * A later write then checks that it still holds that value, as for any entry.
 */
export async function adoptEntry(
  { surface }: Uses<"surface">,
  known: Known,
  step: Step,
  view: View,
  before: View,
): Promise<Known | undefined> {
  if (step.action !== "fill" && step.action !== "select") return undefined;
  const value = wantedBy(known.bindings, step);
  // A field in a list belongs to a record, and nothing has shown that it is the right one.
  if (!value || step.target.record) return undefined;
  const holding = ({ blocks }: View) =>
    blocks.filter((it) => it.role === "field" && holdsEntry({ value }, { value: it.text }));
  const [field, rival] = holding(view).filter(({ ref }) => !holding(before).some((it) => it.ref === ref));
  if (!field?.ref || rival) return undefined;

  const label = describeTarget({ evidence: step.target.evidence }, known.bindings);
  const entered = withEntry(known, step.id, {
    ref: field.ref,
    label,
    wanted: { value },
    secret: false,
    unchanged: false,
  });
  const code = step.action === "select" ? (await surface.inspect(field.ref))?.code : undefined;
  return code === undefined ? entered : withKeys(entered, { [`${step.id}.code`]: code });
}

/** The text that a step types or chooses, unless it is a secret. */
export function wantedBy(
  bindings: Bindings,
  step: Extract<Step, { action: "fill" | "select" }>,
): string | undefined {
  if (step.action === "select") return step.options.map((it) => showPattern(it, bindings)).join("\n");
  const { value } = step;
  return typeof value === "string" || Array.isArray(value) ? fillTemplate(value, bindings) : undefined;
}
