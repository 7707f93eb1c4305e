import type { Candidate } from "@flow/ir";
import { hasHoles, showPattern } from "@flow/ir/internal";
import { CAPTIONS, type Comparison } from "./compare";
import {
  ANCHORS,
  byWeight,
  type ControlChoice,
  captionOf,
  hasAnchor,
  inOtherFrame,
  type Lineup,
  type Weighed,
} from "./lineup";
import { changesUnit, gainedWord } from "./meaning";
import { MARGIN, RENAMED_FLOOR } from "./weights";

/** What these are called is the choice itself, so another caption is another choice. */
const NEVER_RENAMED = /^(radio|option|menuitemradio|treeitem|row|gridcell|text)$/;
const PRESSED = /button|link|menuitem|tab|generic/;

/** The control that is the target under a new caption. "Not there" is the answer unless the page proves otherwise. */
export function byRenaming(lineup: Lineup, candidates: readonly Candidate[], write: boolean): ControlChoice {
  const { name, label, icon, role } = lineup.target.evidence;
  const recorded = name ?? label ?? icon;
  if (recorded === undefined || hasHoles(recorded) || NEVER_RENAMED.test(role)) return { verdict: "none" };

  const strangers = candidates
    .map((candidate) => ({ candidate, comparison: lineup.compare(candidate.sight) }))
    .filter((it) => !isRival(lineup, it));
  const isSuccessor = (it: Weighed) => {
    if (it.comparison.shareUncaptioned < RENAMED_FLOOR || contradicts(it) || inOtherFrame(it)) return false;
    const anchored = hasOwnAnchor(lineup, it);
    if (anchored && !write) return true;
    const kin = strangers.filter(
      ({ candidate }) =>
        candidate.group === it.candidate.group && candidate.sight.role === it.candidate.sight.role,
    );
    return (
      kin.length === 1 && (anchored || (!/checkbox|switch/.test(role) && fillsTheGap(lineup, it, candidates)))
    );
  };
  const [best, second] = strangers.filter(isSuccessor).sort(byWeight);
  if (!best || (second && best.comparison.weight - second.comparison.weight < MARGIN))
    return { verdict: "none" };

  const caption = captionOf(best.candidate.sight);
  if (!PRESSED.test(role) && changesUnit(showPattern(recorded), caption))
    return { verdict: "none", seen: `"${caption}" stands in its place, and that is another unit.` };
  // A field that the server still reads under the same name is the same field, whatever its label says.
  const gained =
    !PRESSED.test(role) && hasAnchor(best.comparison)
      ? undefined
      : gainedWord(showPattern(recorded), caption);
  if (gained)
    return { verdict: "none", seen: `"${caption}" stands in its place, and that is another action.` };
  return { verdict: "one", renamed: true, ...best };
}

/** A recorded control is still there when its caption is, or when only its wording has changed. */
function isKnownAs(comparison: Comparison): boolean {
  const named = CAPTIONS.some((kind) => comparison.agreed.includes(kind));
  return named || hasAnchor(comparison) || (comparison.captioned && comparison.changed.length === 0);
}

/** What a rival shares with the target says nothing of which of the two this is. */
function isRival({ rivals }: Lineup, { candidate, comparison }: Weighed): boolean {
  return rivals.some((rival) => {
    const theirs = rival(candidate.sight);
    return isKnownAs({
      ...theirs,
      agreed: theirs.agreed.filter((kind) => !comparison.agreed.includes(kind)),
    });
  });
}

function hasOwnAnchor({ rivals }: Lineup, { candidate, comparison }: Weighed): boolean {
  return ANCHORS.some(
    (kind) =>
      comparison.agreed.includes(kind) &&
      !rivals.some((rival) => rival(candidate.sight).agreed.includes(kind)),
  );
}

/** It stands among the target's siblings, and none of them is missing: else the stranger might be that one. */
function fillsTheGap(
  { siblings, compare }: Lineup,
  { candidate, comparison }: Weighed,
  candidates: readonly Candidate[],
): boolean {
  if (!comparison.agreed.includes("role")) return false;
  const retitled = comparison.changed.includes("container");
  if (siblings.length === 0) return !retitled;
  // While the target's own section is on the page, another with the same siblings is no rewording of it.
  if (retitled && candidates.some((it) => compare(it.sight).agreed.includes("container"))) return false;
  const others = candidates.filter((it) => it.group === candidate.group && it !== candidate);
  const missing = siblings.filter((sibling) => !others.some((it) => isKnownAs(sibling(it.sight))));
  return (
    missing.length < siblings.length &&
    !missing.some((sibling) => sibling(candidate.sight).agreed.includes("role"))
  );
}

/** With another caption and another destination or form name, it is another control. */
function contradicts({ candidate, comparison }: Weighed): boolean {
  return (["field", "href", "testId", "type"] as const).some(
    (kind) => comparison.changed.includes(kind) && candidate.sight[kind] !== undefined,
  );
}
