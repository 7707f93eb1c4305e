import type { RecordedStep, RecordedView } from "@flow/ir/internal";
import { captionOf } from "../session/snapshot";
import { documentOf, isEntry, type Leg, type Route, targetOf } from "./route";

/**
 * The route as if no action had failed and each field had been filled rightly at once. The pages that
 * later steps saw are put right too, or the compiler would take an error message for a step's result.
 */
export function withoutFailures(route: Route): Route {
  const legs = [...route.legs];
  let { end } = route;
  for (let at = 1; at < legs.length; ) {
    const failed = legs[at];
    if (!failed?.failed) {
      at++;
      continue;
    }
    const [previous, next] = [legs[at - 1], legs[at + 1]];
    legs.splice(at, Number.POSITIVE_INFINITY, ...undo(failed.step, legs.slice(at + 1)));
    // What was read after going back was read on the page that the step before the failure had led to.
    if (previous && next?.step.marks && legs[at]?.index !== next.index) {
      const marks = [...(previous.step.marks ?? []), ...next.step.marks];
      legs[at - 1] = { ...previous, step: { ...previous.step, marks } };
    }
    const { before, window } = failed.step;
    if (at === legs.length && before) end = { window, settled: before, later: before };
  }
  return { legs: withLastEntries(legs), end };
}

function undo(failed: RecordedStep, following: Leg[]): Leg[] {
  const [next, ...rest] = following;
  const [clean, left] = [failed.before, next?.step.before];
  if (!next || !clean || !left) return following;
  const sight = targetOf(failed)?.sight;
  if (!sight || !left.controls.includes(captionOf(sight))) {
    // It led to another page, such as "Not found".
    return next.step.action === "history"
      ? rest
      : [{ ...next, step: { ...next.step, before: clean } }, ...rest];
  }
  const known = new Set(clean.blocks.map((block) => block.text));
  const added = new Set(
    left.blocks.flatMap((it) => (it.role === "field" || known.has(it.text) ? [] : it.text)),
  );
  const cleaned = (view: RecordedView): RecordedView => ({
    ...view,
    url: clean.url,
    blocks: view.blocks.filter((block) => block.role === "field" || !added.has(block.text)),
  });
  const sent = following.findIndex((leg) => !isEntry(leg.step));
  return following.map((leg, at) => {
    if (sent >= 0 && at > sent) return leg;
    const step = inDocument(leg.step, documentOf(failed));
    return { ...leg, step: { ...step, before: step.before && cleaned(step.before) } };
  });
}

/** A form that came back is a new document, and stands for the one that was sent. */
function inDocument(step: RecordedStep, document: string | undefined): RecordedStep {
  if (!("target" in step) || !step.target || !document || documentOf(step) === document) return step;
  return { ...step, target: { ...step.target, node: `${document}.${step.target.node}` } };
}

/** Among entries that follow each other, a field gets its last value where it got its first. */
function withLastEntries(legs: readonly Leg[]): Leg[] {
  const kept: Leg[] = [];
  for (const leg of legs) {
    const from = kept.findLastIndex((it) => !isPlainEntry(it)) + 1;
    const at = isPlainEntry(leg)
      ? kept.findIndex((it, index) => index >= from && isSameField(it.step, leg.step))
      : -1;
    const first = kept[at]?.step;
    if (!first) {
      kept.push(leg);
      continue;
    }
    const step = { ...leg.step, before: first.before };
    if ("previous" in step && "previous" in first) step.previous = first.previous;
    kept[at] = { ...leg, step };
  }
  return kept;
}

const isPlainEntry = ({ step, wrote, interruption }: Leg) =>
  isEntry(step) && !wrote && !interruption && !step.change && !step.marks;

function isSameField(one: RecordedStep, other: RecordedStep): boolean {
  const [mine, theirs] = [one, other].map((step) => {
    const { sight, ordinal, record } = targetOf(step) ?? {};
    const evidence = sight && [
      sight.role,
      captionOf(sight),
      sight.field,
      sight.container,
      sight.frame,
      sight.slot,
    ];
    // A row's own fields are among what it shows, so only the very same element counts there.
    return JSON.stringify([step.action, step.window, evidence, ordinal, record && targetOf(step)?.node]);
  });
  return mine === theirs;
}
