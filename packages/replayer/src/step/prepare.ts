import type { Step, Target } from "@flow/ir";
import { describeTarget, showPattern, targetOf } from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import { type Context, type Known, scopeOf, type Uses, withKeys } from "../context";
import { type Halt, isHalt } from "../halt";
import { ended, type StepEnd, stopped } from "./end";
import { type Guarded, guardStep } from "./guard";
import type { Pausing } from "./pause";
import { type Plan, planStep } from "./plan";
import { resolver } from "./resolve";
import type { Retry } from "./retry";

/** A step that is ready to act. */
export interface Prepared extends Plan, Guarded {
  match?: Match;
  to?: Match;
  label: string;
  /** With the keys of the records that it picks. */
  known: Known;
}

export type Prepare = (timeoutMs: number) => Pausing<Prepared | Retry | StepEnd>;

/** What a page that is still loading can put right by itself. */
const PASSING = new Set<Halt["reason"]>(["wrong-subject", "wrong-page", "not-found"]);

function hindered(stop: Halt, known: Known): Retry | StepEnd {
  if (PASSING.has(stop.reason)) return { retry: stop, known, when: "in-time" };
  // An interruption may have kept a part of the list from loading.
  return stop.reason === "ambiguous"
    ? { retry: stop, known, when: "recovered" }
    : { ...stopped(stop), known };
}

/** Returns the function that resolves a step's targets, reads their records and checks the page. */
export function preparer(context: Context, before: Known, step: Step): Prepare {
  const targets = [targetOf(step), step.action === "drag" ? step.to : undefined].flatMap((it) =>
    it ? [{ target: it, find: resolver(context, step, it) }] : [],
  );
  const picked = { known: before };
  return (timeoutMs) => prepare(context, step, targets, picked, timeoutMs);
}

/** `picked` keeps the records of an earlier go, so that each is announced once. */
async function* prepare(
  context: Context,
  step: Step,
  targets: readonly { target: Target; find: ReturnType<typeof resolver> }[],
  picked: { known: Known },
  timeoutMs: number,
): ReturnType<Prepare> {
  const target = targetOf(step);
  let { known } = picked;
  const matches: Match[] = [];
  for (const { target, find } of targets) {
    const found = yield* find(known.bindings, timeoutMs);
    if ("ending" in found) return ended(found.ending);
    if (isHalt(found)) return hindered(found, known);
    known = withRecord(context, known, step, target, found);
    picked.known = known;
    matches.push(found);
  }
  const [match, to] = matches;
  const guarded = await guardStep(scopeOf(context, known), step, match);
  if (isHalt(guarded)) return hindered(guarded, known);
  const plan = await planStep(scopeOf(context, known), step, match, to);
  if (isHalt(plan)) return hindered(plan, known);

  const { code, value = "" } = plan.wanted ?? {};
  const chosen =
    step.action === "select" && code !== undefined
      ? { [`${step.id}.code`]: code, [`${step.id}.label`]: value }
      : {};
  const urls = guarded.view ? new Map(known.urls).set(step.id, guarded.view.url) : known.urls;
  const label = target ? describeTarget({ evidence: target.evidence }, known.bindings) : "";
  return {
    ...plan,
    ...guarded,
    match,
    to,
    label,
    known: { ...withKeys(known, chosen), urls, code: plan.code ?? known.code },
  };
}

/** What is known once this record has been picked. No key of an earlier pick stands in for one that it leaves blank. */
function withRecord(
  { emit, mask }: Uses<"emit" | "mask">,
  known: Known,
  step: Step,
  { record }: Target,
  match: Match,
): Known {
  const { params, keys } = known.bindings;
  const values = match.identity?.values ?? {};
  if (!record || Object.entries(values).every(([id, text]) => keys[id] === text)) return known;
  const kept = Object.entries(keys).filter(([id]) => !record.keys.some((key) => key.id === id));
  const bindings = { params, keys: { ...Object.fromEntries(kept), ...values } };
  emit({
    type: "record-picked",
    step: step.id,
    keys: record.keys.map(({ id, label, kind, equals }) => ({
      label: label ?? kind,
      expected: equals && mask(showPattern(equals, bindings)),
      live: mask(values[id] ?? ""),
    })),
  });
  return { ...known, bindings };
}
