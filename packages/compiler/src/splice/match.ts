import type { Instruction, Step } from "@flow/ir";
import { isEntry, isStep, paramsIn, type RecordedView, showSignature, targetOf } from "@flow/ir/internal";
import { entryOf } from "../edits/entries";
import { leavesPage } from "../edits/places";

const same = (one: unknown, other: unknown) =>
  one !== undefined && JSON.stringify(one) === JSON.stringify(other);
const writesOf = ({ requests = [] }: Step) => requests.filter((it) => it.writes).map(showSignature)[0];
/** An entry of a menu has its caption as its one key. */
function captionOf(step: Step) {
  const { evidence, record } = targetOf(step) ?? {};
  return (
    evidence?.name ?? evidence?.label ?? (record?.keys.length === 1 ? record.keys[0]?.equals : undefined)
  );
}

/** Whether none of these pages showed what the step acts on, or the label beside which it reads. */
function isGone(step: Instruction, views: readonly RecordedView[]): boolean {
  const caption = step.action === "read" ? step.from.label : isStep(step) && captionOf(step);
  if (typeof caption !== "string" || views.length === 0) return false;
  const shows = ({ controls, blocks }: RecordedView) =>
    step.action === "read"
      ? blocks.some(({ label = "", text }) => `${label} ${text}`.includes(caption))
      : controls.includes(caption);
  return !views.some(shows);
}

const isPassage = (step: Step) => step.risk === "write" || leavesPage(step);

const isAlike = (fresh: Step, old: Step) =>
  fresh.action === old.action && (fresh.risk === old.risk || fresh.doubt !== undefined || isEntry(fresh));

/** Whether a new step does what an old one did. */
export function repeats(fresh: Step, old: Step): boolean {
  if (fresh.action === "read" || old.action === "read")
    return "output" in fresh && "output" in old && fresh.output === old.output;
  if (same(writesOf(fresh), writesOf(old))) return true;
  const [mine, theirs] = [fresh, old].map((it) => [...paramsIn(entryOf(it)?.values)][0]);
  const [one, other] = [targetOf(fresh)?.evidence, targetOf(old)?.evidence];
  if (fresh.action !== old.action) return same(mine, theirs);
  if (!one || !other) return one === other;
  if (fresh.action === "press" && old.action === "press" && fresh.key !== old.key) return false;
  // The buttons of one group share their field's name.
  const marks = ["id", "testId", ...(one.role === "radio" ? [] : (["field"] as const))] as const;
  return (
    marks.some((it) => same(one[it], other[it])) ||
    (one.role === other.role && same(captionOf(fresh), captionOf(old)))
  );
}

/** Which old steps the new ones take the place of. */
export interface Matching {
  /** By the new step's id. */
  twins: Map<string, Step>;
  /** The old steps that have no twin, and go. */
  dropped: Instruction[];
}

/**
 * Pairs new steps with the old ones from the place of the splice on. With `isRange`, all of `old` goes. Otherwise only
 * what was done again goes, with whatever came before it on a page that was then left or saved.
 */
export function matchSteps(
  fresh: readonly Step[],
  old: readonly Instruction[],
  { isRange, views }: { isRange: boolean; views: readonly RecordedView[] },
): Matching {
  const twins = new Map<string, Step>();
  const isTaken = (it: Instruction) => [...twins.values()].some(({ id }) => id === it.id);
  let from = 0;
  for (const step of fresh) {
    const rest = old.slice(from);
    const end = rest.findIndex((it) => (isStep(it) ? isPassage(it) : false));
    const reach = (isRange || end < 0 ? rest : rest.slice(0, end + 1))
      .filter(isStep)
      .filter((it) => !isTaken(it));
    // A control that is gone gives its place to a new one of its kind that is like no other.
    const isHeir = (it: Step) =>
      isGone(it, views) && isAlike(step, it) && !fresh.some((other) => repeats(other, it));
    const twin = reach.find((it) => repeats(step, it)) ?? reach.slice(0, 1).find(isHeir);
    if (twin) twins.set(step.id, twin);
    if (twin && isPassage(twin)) from = old.indexOf(twin) + 1;
  }
  const pairUp = (step: Step | undefined, twin: Instruction | undefined) => {
    if (step && twin && isStep(twin) && !twins.has(step.id) && !isTaken(twin)) twins.set(step.id, twin);
  };
  const left = () => fresh.filter(({ id }) => !twins.has(id));

  const [only, other] = old;
  if (isRange && only && isStep(only) && !other)
    pairUp(
      left().findLast((it) => isAlike(it, only)),
      only,
    );
  if (isRange)
    for (const write of old.filter(isStep).filter((it) => it.risk === "write"))
      pairUp(
        left().find((it) => it.risk === "write"),
        write,
      );

  const passed = old.findLastIndex((it) => isStep(it) && isPassage(it) && isTaken(it));
  // A write that was not made again stays, with all that follows it: no splice deletes one.
  const unmade = old.findIndex((it) => isStep(it) && it.risk === "write" && !isTaken(it));
  const replaced = old.slice(0, isRange ? (unmade < 0 ? old.length : unmade) : passed + 1);
  const overtaken = old
    .slice(0, old.findLastIndex(isTaken) + 1)
    .filter((it) => isGone(it, views) && isStep(it) && it.risk !== "write");
  return {
    twins,
    dropped: [...new Set([...replaced, ...overtaken])].filter((it) => !isTaken(it) && it.action !== "read"),
  };
}
