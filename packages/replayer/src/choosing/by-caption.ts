import type { Appearance, Candidate } from "@flow/ir";
import { CAPTIONS, type Comparison } from "./compare";
import { byWeight, type ControlChoice, hasAnchor, inOtherFrame, type Lineup, type Weighed } from "./lineup";
import { FLOOR, MARGIN } from "./weights";

/** Among the controls of a page or of one record, the one that is still called what the target was called. */
export function byCaption(lineup: Lineup, candidates: readonly Candidate[]): ControlChoice {
  const fitting = candidates
    .map((candidate) => ({ candidate, comparison: lineup.compare(candidate.sight) }))
    .filter((it) => fits(lineup, it));
  const [best, ...rest] = fitting.toSorted(byWeight);
  if (!best) return { verdict: "none" };

  const { ordinal, evidence } = lineup.target;
  if (ordinal && /textbox|spinbutton/.test(evidence.role)) {
    const core = (it: Weighed) => lineup.compareCore(it.candidate.sight).weight;
    const alike = fitting.filter((it) => core(it) === core(best));
    const placed = alike.length === ordinal.of ? alike[ordinal.index] : undefined;
    return placed
      ? { verdict: "one", renamed: false, ...placed }
      : { verdict: "several", count: alike.length };
  }
  const close = rest.filter(
    (it) => best.comparison.weight - it.comparison.weight < MARGIN && !doSame(best.candidate, it.candidate),
  );
  const focused = lineup.target.focused && [best, ...close].find((it) => it.candidate.focused);
  if (focused) return { verdict: "one", renamed: false, ...focused };
  if (close.length > 0) return { verdict: "several", count: close.length + 1 };
  if (rest.length === 0 && mayBeTwin(lineup, best)) {
    return {
      verdict: "none",
      seen: "The demonstration had several such controls, and the one that is left may be another.",
    };
  }
  return { verdict: "one", renamed: false, ...best };
}

function fits(lineup: Lineup, weighed: Weighed): boolean {
  const { comparison, candidate } = weighed;
  if (!comparison.captioned || comparison.share < FLOOR || inOtherFrame(weighed)) return false;
  const nameless = CAPTIONS.every((kind) => lineup.target.evidence[kind] === undefined);
  return (!nameless || isSameKind(comparison)) && !isRival(lineup, candidate.sight);
}

/** With no caption to go by, only its surroundings may have changed. */
function isSameKind(comparison: Comparison): boolean {
  return (
    hasAnchor(comparison) ||
    comparison.changed.every((kind) => ["container", "previous", "next", "id"].includes(kind))
  );
}

/** It is more like a control that stood beside the target than like the target. */
function isRival({ rivals, compareCore }: Lineup, sight: Appearance): boolean {
  const own = compareCore(sight);
  return rivals.some((rival) => {
    const theirs = rival(sight);
    return (
      theirs.captioned &&
      (theirs.weight > own.weight || (theirs.changed.length === 0 && own.changed.length > 0))
    );
  });
}

/** Only its neighbours told the target from some other control, and they no longer vouch for this one. */
function mayBeTwin(
  { target, rivals, compareCore }: Lineup,
  { candidate: { sight }, comparison }: Weighed,
): boolean {
  const twin = rivals
    .map((rival) => rival(sight))
    .find((theirs) => theirs.changed.length === 0 && theirs.weight >= compareCore(sight).weight);
  if (!twin) return false;
  const sameForm = sight.type === "submit" && !target.lookalikes;
  const sameAddress = sight.href !== undefined && !/\d/.test(sight.href);
  const beside = (kind: string) => kind === "previous" || kind === "next";
  return !sameForm && !sameAddress && (comparison.changed.some(beside) || !comparison.agreed.some(beside));
}

/** Two links to one address, or a form's Save at its top and at its bottom. */
function doSame(first: Candidate, second: Candidate): boolean {
  const [a, b] = [first.sight, second.sight];
  if (a.href !== undefined) return a.href === b.href && first.record?.ref === second.record?.ref;
  return (
    a.type === "submit" &&
    b.type === "submit" &&
    a.field === b.field &&
    a.name === b.name &&
    first.group === second.group
  );
}
