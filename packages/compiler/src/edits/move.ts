import type { Step, Workflow } from "@flow/ir";
import { isStep, mapSteps, paramsIn, targetOf } from "@flow/ir/internal";
import { CompileError } from "../error";
import { handOn } from "./delete";
import { entryOf, isSameField } from "./entries";
import { firstNeed, leavesPage, named, placeOf, replaced, stepOf, stepsIn } from "./places";
import type { EditOf } from "./schema";

/** Moves a step among its neighbours on one page. */
export function moveStep(workflow: Workflow, { step: id, side, of }: EditOf<"move">): Workflow {
  const step = stepOf(workflow, id);
  const [{ list, at }, there] = [placeOf(workflow, id), placeOf(workflow, of)];
  if (list !== there.list) throw new CompileError(`${id} and ${of} are not in the same branch or loop.`);
  const gap = there.at + Number(side === "after");
  const isLater = gap > at;
  const passed = isLater ? list.slice(at + 1, gap) : list.slice(gap, at);
  const old = isLater ? [step, ...passed] : [...passed, step];
  const [first, last] = [old[0], old.at(-1)];
  if (passed.length === 0 || !first || !last) return workflow;
  for (const other of stepsIn(workflow, passed)) {
    const why = isLater ? obstacle(step, other) : obstacle(other, step);
    if (why) throw new CompileError(`${id} cannot move past ${other.id}: ${why}.`);
  }

  // Whichever step now comes first on the page does the first one's checks.
  const head = isLater ? passed[0] : step;
  const guarded = isLater
    ? handOn(workflow, [step])
    : mapSteps(workflow, (it) => ({
        ...it,
        samePageAs: stepsIn(workflow, passed).some((other) => other.id === it.samePageAs)
          ? id
          : it.samePageAs,
        subject: it.subject ?? (it.id === head?.id && isStep(first) ? first.subject : undefined),
      }));
  return replaced(guarded, first.id, last.id, (range) =>
    isLater ? [...range.slice(1), ...range.slice(0, 1)] : [...range.slice(-1), ...range.slice(0, -1)],
  );
}

/** Why two steps cannot change places. */
function obstacle(earlier: Step, later: Step): string | undefined {
  const both = [earlier, later];
  const leading = both.find(leavesPage);
  if (leading) return `${named(leading)} leads to another page`;
  if (earlier.window !== later.window) return "they act in different windows";
  if (earlier.signIn !== later.signIn) return "only one of them signs in";
  const write = both.find((it) => it.risk === "write");
  if (write && !both.some((it) => it.action === "read"))
    return `${named(write)} writes what was entered before it`;
  const picking = both.find((it) => targetOf(it)?.record && it.action !== "fill" && it.action !== "select");
  if (picking) return `${named(picking)} picks a record`;
  if (isSameField(earlier, later)) return "they enter into the same field, where the later one counts";
  const entered = paramsIn(entryOf(earlier)?.values);
  const looksForIt = [...paramsIn([later.subject, later.checks, targetOf(later)])].some((it) =>
    entered.has(it),
  );
  if (looksForIt || firstNeed([later], [earlier]))
    return `${later.id} needs what ${earlier.id} enters or reads`;
  const opens = !entryOf(earlier) && earlier.checks.some((it) => it.kind === "next-target");
  if (opens) return `${named(earlier)} brings up what the steps after it act on`;
  const keyed = both.find((it) => it.action === "press");
  return keyed && `${named(keyed)} acts on what was entered before it`;
}
