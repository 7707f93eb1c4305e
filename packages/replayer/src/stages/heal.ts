import {
  type Appearance,
  type Evidence,
  hasHoles,
  indexOfWords,
  type Patch,
  patchDifferences,
  routeOf,
  type Step,
  type Stop,
  type Target,
  targetOf,
} from "@flow/ir";
import type { Match } from "../choosing/choose";
import { comparer } from "../choosing/compare";
import type { Run } from "../run";
import type { Prepared } from "./prepare";

/** Proposes a patch for each of a finished step's targets that took weaker evidence to find. */
export function proposePatches(run: Run, step: Step, { match, to }: Prepared): void {
  const target = targetOf(step);
  const patches = [
    target && match && patchFor(run, step, "target", target, match),
    step.action === "drag" && to && patchFor(run, step, "to", step.to, to),
  ];
  for (const patch of patches) {
    if (!patch) continue;
    run.patches.push(patch);
    run.emit({ type: "patch-proposed", patch });
  }
}

/** Where a target was not found, the one control that a person clicked in its place may be it. */
export function proposeClicked(run: Run, step: Step, stop: Stop, clicked: readonly Appearance[] = []): void {
  const target = targetOf(step);
  const [sight, ...more] = clicked;
  if (step.action !== "click" || stop.reason !== "not-found" || !target || target.record) return;
  if (!sight || more.length > 0) return;
  const comparison = comparer(target.evidence, run.bindings)(sight);
  proposePatches(run, step, {
    label: "",
    watch: [],
    match: { candidate: { ref: "", group: "", sight }, comparison, renamed: true },
  });
}

/** The evidence that would have found this control exactly, where the recorded evidence did not. */
function patchFor(
  run: Run,
  step: Step,
  of: Patch["of"],
  target: Target,
  { candidate: { sight }, comparison }: Match,
): Patch | undefined {
  const before = target.evidence;
  const after: Evidence = { ...before };
  const values = [
    ...Object.values(run.bindings.params),
    ...Object.values(run.bindings.keys),
    ...run.secrets.values(),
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
