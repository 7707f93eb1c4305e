import type { Recording } from "@flow/ir";
import { withDates } from "./calendar";
import { changedNothing, changedStore, type Draft, isShowing, recordedControlOf } from "./draft";

/** The steps that matter, without the clicks that only placed the caret and the like. */
export function draftsOf({ steps, end, located }: Pick<Recording, "steps" | "end" | "located">): Draft[] {
  const raw = steps.map((step, index): Draft => {
    const next = steps[index + 1] ?? (end && { window: end.window, before: end.settled });
    const after = next?.window === step.window ? next.before : undefined;
    const amidOthers = step.change?.rows.every(({ table }) => located?.busy?.includes(table));
    return { ...step, id: "", from: [index], after, ...(amidOthers && { amidOthers }) };
  });
  const kept: Draft[] = [];
  for (const draft of withDates(raw)) {
    let step = draft;
    for (let last = kept.at(-1); last && isSubsumed(last, step); last = kept.at(-1)) {
      kept.pop();
      step = absorb(last, step);
    }
    // A double click that did something selected its word by accident.
    if (step.action === "click" && step.count && !isIdle(step)) step = { ...step, marks: undefined };
    const last = kept.at(-1);
    if (!isIdle(step)) kept.push(step);
    else if (last && step.marks)
      kept[kept.length - 1] = { ...last, marks: [...(last.marks ?? []), ...step.marks] };
  }
  return kept.map((draft, index) => ({ ...draft, id: `s${index + 1}` }));
}

/** Whether performing `next` makes `step` needless. */
function isSubsumed(step: Draft, next: Draft): boolean {
  const [mine, theirs] = [recordedControlOf(step), recordedControlOf(next)];
  if (!mine || !theirs) return false;
  // The replayer finds the record on whatever page it is by then.
  if (mine.pager && theirs.record && !theirs.pager) return step.action === "click" && !changedStore(step);
  if (!changedNothing(step)) return false;
  if (step.action === "press" && /^(Shift\+)?Tab$/.test(step.key)) {
    return step.requests.length === 0 && isShowing(theirs, step.before) && next.action !== "click";
  }
  if (mine.node !== theirs.node) return false;
  if (step.action === "click") return next.action === "fill" && !mine.readOnly && !step.button;
  return step.action === next.action && ["fill", "select", "check", "hover"].includes(step.action);
}

function absorb(earlier: Draft, later: Draft): Draft {
  const merged = { ...later, from: [...earlier.from, ...later.from] };
  if (earlier.action !== later.action || !("previous" in earlier) || !("previous" in merged)) return merged;
  return { ...merged, previous: earlier.previous, before: earlier.before, target: earlier.target };
}

/** A click on bare page that led to nothing, or a key that left a field as it was. */
function isIdle(step: Draft): boolean {
  if (!changedNothing(step) || step.requests.length > 0 || step.download) return false;
  if (step.action === "fill")
    return step.keystrokes === true && !step.secret && step.text === step.previous && step.text === "";
  if (step.action !== "click" || step.at) return false;
  const { sight, record } = step.target;
  const onlyMarks =
    step.marks !== undefined && /^(text|generic|gridcell|row|columnheader|listitem)$/.test(sight.role);
  if (!onlyMarks && (sight.role !== "text" || record)) return false;
  return step.after !== undefined && JSON.stringify(step.before) === JSON.stringify(step.after);
}
