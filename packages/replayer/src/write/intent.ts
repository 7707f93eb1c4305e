import { describeStep, type Step, type WriteIntent } from "@flow/ir";
import { paramsIn, SECRET_MARK, targetOf } from "@flow/ir/internal";
import type { Entry, Uses } from "../context";

/** The live keys of the records that were picked up to this step. */
export function subjectOf(
  { sequence, bindings, mask }: Uses<"sequence" | "bindings" | "mask">,
  step: Step,
): WriteIntent["subject"] {
  return sequence
    .slice(0, sequence.findIndex(({ id }) => id === step.id) + 1)
    .flatMap((it) => targetOf(it)?.record?.keys ?? [])
    .flatMap(({ id, kind, label }) => {
      const value = bindings.keys[id];
      return kind === "text" || value === undefined ? [] : [{ label: label ?? kind, value: mask(value) }];
    });
}

/** The steps since the last write or page, whose entries this write may carry. */
export function formOf(sequence: readonly Step[], write: Step): Step[] {
  const upTo = sequence.slice(0, sequence.findIndex(({ id }) => id === write.id) + 1);
  const turnsPage = (it: Step) => it.risk === "write" || it.checks.some((check) => check.kind === "address");
  const start = upTo.slice(0, -1).findLastIndex(turnsPage) + 1;
  return upTo.filter((it, at) => (at >= start && !it.signIn) || write.holds?.includes(it.id));
}

/** A write as it is put to whoever approves it. */
export function intentOf(
  scope: Uses<"sequence" | "bindings" | "entries" | "added" | "mask">,
  step: Step,
  within: string | undefined,
): WriteIntent {
  const { sequence, bindings, entries, added, mask } = scope;
  const shown = ({ label, wanted, secret }: Entry) => ({
    label: label.replace(/^"|"$/g, ""),
    value: secret ? SECRET_MARK : (wanted.value ?? (wanted.checked ? "yes" : "no")),
  });
  const sent = step.action === "request" ? paramsIn([step.json, step.form]) : new Set();
  return {
    step: step.id,
    within,
    description: mask(describeStep(step, bindings)),
    subject: subjectOf(scope, step),
    entries: [
      ...formOf(sequence, step)
        .flatMap((it) => entries.get(it.id) ?? [])
        .map(shown),
      ...added.map(shown).map(({ label, value }) => ({ label, value: mask(value) })),
      ...Object.entries(bindings.params).flatMap(([label, value]) =>
        sent.has(label) ? [{ label, value }] : [],
      ),
    ],
  };
}
