import type { Appearance, Bindings, Candidate, Target } from "@flow/ir";
import { type Comparison, comparer } from "./compare";

export interface Weighed {
  candidate: Candidate;
  comparison: Comparison;
}

export type ControlChoice =
  | ({ verdict: "one"; renamed: boolean } & Weighed)
  | { verdict: "none"; seen?: string }
  | { verdict: "several"; count: number };

type Compare = (sight: Appearance) => Comparison;

/** A target and the controls that stood around it, each ready to weigh a live control. */
export interface Lineup {
  target: Target;
  compare: Compare;
  /** Without neighbours and geometry, which are not kept of the other controls. */
  compareCore: Compare;
  siblings: Compare[];
  /** The siblings and the look-alikes. */
  rivals: Compare[];
}

export function lineupOf(target: Target, bindings: Bindings): Lineup {
  const { previous, next, box, ...core } = target.evidence;
  const [siblings = [], lookalikes = []] = [target.siblings, target.lookalikes].map((all = []) =>
    all.map((evidence) => comparer(evidence, bindings)),
  );
  return {
    target,
    compare: comparer(target.evidence, bindings),
    compareCore: comparer(core, bindings),
    siblings,
    rivals: [...siblings, ...lookalikes],
  };
}

export const captionOf = (sight: Appearance) => sight.name ?? sight.label ?? sight.icon ?? "";

/** Attributes that the application gives to one control, and that survive its rewording. */
export const ANCHORS = ["testId", "field", "id", "href"] as const;

export const hasAnchor = (comparison: Comparison) => ANCHORS.some((kind) => comparison.agreed.includes(kind));

/** Two frames often hold the same form, as for a billing and a delivery address. */
export function inOtherFrame({ candidate, comparison }: Weighed): boolean {
  return comparison.changed.includes("frame") && candidate.sight.frame !== undefined;
}

export const byWeight = (a: Weighed, b: Weighed) => b.comparison.weight - a.comparison.weight;
