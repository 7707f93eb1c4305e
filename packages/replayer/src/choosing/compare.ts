import { normalise } from "@flow/identity";
import type { Appearance, Bindings } from "@flow/ir";
import { type Evidence, patternMatcher, routeOf, TEXT_EVIDENCE, type TextEvidence } from "@flow/ir/internal";
import { plainWords } from "@flow/locale";
import { GEOMETRY_REACH, GEOMETRY_WEIGHT, WEIGHTS } from "./weights";

export type EvidenceKind = keyof typeof WEIGHTS;

export interface Comparison {
  agreed: EvidenceKind[];
  changed: EvidenceKind[];
  /** The weight that agrees, less the weight that contradicts. Geometry has no part in it. */
  weight: number;
  /** The share of the recorded weight that agrees, with and without the caption. */
  share: number;
  shareUncaptioned: number;
  /** It is called what the recorded control was called. */
  captioned: boolean;
  /** Another text leads up to it. That has no part in choosing it. */
  reworded: boolean;
}

export const CAPTIONS = ["name", "label", "icon"] as const;
const isCaption = (kind: EvidenceKind) => CAPTIONS.some((it) => it === kind);
const sum = (kinds: readonly EvidenceKind[]) => kinds.reduce((total, kind) => total + WEIGHTS[kind], 0);

/** Prepares the recorded evidence once, to weigh many controls against it. */
export function comparer(evidence: Evidence, bindings: Bindings): (sight: Appearance) => Comparison {
  const tests = TEXT_EVIDENCE.flatMap((kind) => {
    const pattern = evidence[kind];
    const matches = pattern === undefined ? undefined : patternMatcher(pattern, bindings, normalise);
    return pattern === undefined ? [] : [{ kind, matches: matches ?? (() => false) }];
  });
  const hasCaption = tests.some((test) => isCaption(test.kind));
  const isLead = evidence.lead === undefined ? undefined : patternMatcher(evidence.lead, bindings, normalise);
  // An id such as "jsmith" or "jane-sample" has no digit to be known by, but it spells the value that was asked for.
  const asNumbered = (route: string) => {
    const asked = Object.values(bindings.params).map(plainWords);
    return routeOf(
      route.replace(/[^/?&=#]+(?=$|[/?&#])/g, (it) => (asked.includes(plainWords(it)) ? "0" : it)),
    );
  };
  return (sight) => {
    const agreed: EvidenceKind[] = [];
    const changed: EvidenceKind[] = [];
    (sight.role === evidence.role ? agreed : changed).push("role");
    for (const { kind, matches } of tests) {
      const live = liveText(sight, kind);
      const isSame = live !== undefined && (matches(live) || (kind === "href" && matches(asNumbered(live))));
      (isSame ? agreed : changed).push(kind);
    }
    const near = nearness(evidence.box, sight.box) * GEOMETRY_WEIGHT;
    // A control that has changed places with its neighbour still stands beside it.
    const swapped = tests.flatMap(({ kind, matches }) => {
      const opposite = kind === "next" ? sight.previous : kind === "previous" ? sight.next : undefined;
      return opposite !== undefined && changed.includes(kind) && matches(opposite) ? [kind] : [];
    });
    const share = (counts: (kind: EvidenceKind) => boolean) =>
      (sum([...agreed, ...swapped].filter(counts)) + near) /
      (sum([...agreed, ...changed].filter(counts)) + (evidence.box ? GEOMETRY_WEIGHT : 0));
    return {
      agreed,
      changed,
      weight: sum(agreed) - sum(changed) / 2,
      share: share(() => true),
      shareUncaptioned: share((kind) => !isCaption(kind)),
      captioned: !hasCaption || agreed.some(isCaption),
      reworded: isLead !== undefined && sight.lead !== undefined && !isLead(sight.lead),
    };
  };
}

function liveText(sight: Appearance, kind: TextEvidence): string | undefined {
  // A release may tie a label to its field, or untie it, and a person sees no change.
  if (kind === "name" || kind === "label") return sight.name ?? sight.label;
  return kind === "href" ? sight.href && routeOf(sight.href) : sight[kind];
}

function nearness(recorded: Appearance["box"], live: Appearance["box"]): number {
  if (!recorded || !live) return 0;
  return Math.max(0, 1 - Math.hypot(recorded[0] - live[0], recorded[1] - live[1]) / GEOMETRY_REACH);
}
