import {
  type Instruction,
  isEntry,
  isStep,
  paramsIn,
  type RecordedView,
  type Step,
  showSignature,
  targetOf,
} from "@flow/ir";
import { entryOf } from "../edits/entries";
import { leavesPage } from "../edits/places";

const same = (one: unknown, other: unknown) =>
  one !== undefined && JSON.stringify(one) === JSON.stringify(other);
const writesOf = ({ requests = [] }: Step) => requests.filter((it) => it.writes).map(showSignature)[0];
const captionOf = (step: Step) => targetOf(step)?.evidence.name ?? targetOf(step)?.evidence.label;
const isPassage = (step: Step) => step.risk === "write" || leavesPage(step);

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
  { isRange, views }: { isRange: boolean; views: readonly (RecordedView | undefined)[] },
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
    const twin = reach.find((it) => repeats(step, it));
    if (twin) twins.set(step.id, twin);
    if (twin && isPassage(twin)) from = old.indexOf(twin) + 1;
  }
  const pairUp = (step: Step | undefined, twin: Instruction | undefined) => {
    if (step && twin && isStep(twin) && !twins.has(step.id) && !isTaken(twin)) twins.set(step.id, twin);
  };
  const left = () => fresh.filter(({ id }) => !twins.has(id));

  // A control that showed neither before nor after the new steps is gone, and one of them stands in its place.
  const [first] = old;
  const caption = first && isStep(first) ? captionOf(first) : undefined;
  const isGone =
    typeof caption === "string" && views.every((view) => view && !view.controls.includes(caption));
  if (first && isStep(first) && (isGone || (isRange && old.length === 1)))
    pairUp(
      left().findLast(
        (it) => it.action === first.action && (it.risk === first.risk || it.doubt || isEntry(it)),
      ),
      first,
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
  return { twins, dropped: replaced.filter((it) => !isTaken(it) && it.action !== "read") };
}
