import type { Step } from "@flow/ir";
import { standingKey } from "@flow/ir/internal";
import { type Context, type Known, scopeOf, withKeys } from "../context";
import { isHalt } from "../halt";
import type { StepEnd } from "./end";
import { findNow, isAbsent } from "./resolve";

/** Skips a step whose optional parameter has no value. What its field shows is the application's own default. */
export async function leaveOut(context: Context, known: Known, step: Step, param: string): Promise<StepEnd> {
  const { surface, sequence } = context;
  const scope = scopeOf(context, known);
  const hasField = (step.action === "fill" || step.action === "select") && !step.target.record;
  const anchors = sequence.some((it) => it.samePageAs === step.id);
  const isThere = (hasField || anchors) && !(await isAbsent(scope, step));
  const match = hasField && isThere ? await findNow(scope, step) : undefined;
  const state = match && !isHalt(match) ? await surface.inspect(match.candidate.ref) : undefined;
  const { value = "", code } = state ?? {};
  const urls = anchors
    ? new Map(known.urls).set(step.id, (await surface.read(step.window ?? 0)).url)
    : known.urls;
  // An option that submits nothing only asks for a choice.
  const standing = { [standingKey(step.id, param)]: code === "" ? "" : value };
  const keys = code ? { ...standing, [`${step.id}.code`]: code } : standing;
  return { checks: "skipped", known: { ...withKeys(known, keys), urls } };
}
