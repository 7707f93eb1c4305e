import type { Appearance, Patch, Step, Stop, Target } from "@flow/ir";
import {
  type Evidence,
  hasHoles,
  indexOfWords,
  patchDifferences,
  routeOf,
  targetOf,
} from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import { comparer } from "../choosing/compare";
import type { Uses } from "../context";

type Scope = Uses<"secrets" | "bindings">;

/** A patch for each of a finished step's targets that took weaker evidence to find. */
export function patchesFor(scope: Scope, step: Step, { match, to }: { match?: Match; to?: Match }): Patch[] {
  const target = targetOf(step);
  return [
    target && match && patchFor(scope, step, "target", target, match),
    step.action === "drag" && to && patchFor(scope, step, "to", step.to, to),
  ].flatMap((patch) => patch || []);
}

/** Where a target was not found, the one control that a person clicked in its place may be it. */
export function patchesForClick(
  scope: Scope,
  step: Step,
  stop: Stop,
  clicked: readonly Appearance[] = [],
): Patch[] {
  const target = targetOf(step);
  const [sight, ...more] = clicked;
  if (step.action !== "click" || stop.reason !== "not-found" || !target || target.record) return [];
  if (!sight || more.length > 0) return [];
  const comparison = comparer(target.evidence, scope.bindings)(sight);
  return patchesFor(scope, step, {
    match: { candidate: { ref: "", group: "", sight }, comparison, renamed: true },
  });
}

/** The evidence that would have found this control exactly, where the recorded evidence did not. */
function patchFor(
  scope: Scope,
  step: Step,
  of: Patch["of"],
  target: Target,
  { candidate: { sight }, comparison }: Match,
): Patch | undefined {
  const before = target.evidence;
  const after: Evidence = { ...before };
  const values = [
    ...Object.values(scope.bindings.params),
    ...Object.values(scope.bindings.keys),
    ...scope.secrets.values(),
  ];
  // This run's data would not find the control in the next.
  const steady = (text: string | undefined) =>
    text === undefined || values.some((value) => value.length > 2 && indexOfWords(text, value) >= 0)
      ? undefined
      : text;
  for (const kind of comparison.changed) {
    if (kind === "role") Object.assign(after, { role: sight.role, tag: sight.tag });
    else if (kind === "name" || kind === "label" || kind === "icon") {
      if (!hasHoles(before[kind]))
        Object.assign(after, { name: steady(sight.name), label: steady(sight.label), icon: sight.icon });
    } else if (kind === "href") after.href = steady(sight.href && routeOf(sight.href));
    // An id that has changed once is generated.
    else after[kind] = kind === "id" ? undefined : steady(sight[kind]);
  }
  if (patchDifferences({ before, after }).length === 0) return undefined;
  return { step: step.id, of, before, after: JSON.parse(JSON.stringify({ ...after, box: sight.box })) };
}
