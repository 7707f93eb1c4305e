import type { Step, StepReport } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { byCaption } from "../choosing/by-caption";
import { lineupOf } from "../choosing/lineup";
import type { Uses } from "../context";
import { isAbsent } from "../step/resolve";
import type { Waiting } from "../waiting";

/** Where the start page leads depends on whether the session is signed in, so that is not checked. */
export function asSignedIn({ options, sequence }: Uses<"options" | "sequence">, step: Step): Step {
  const leadsToSignIn = step.action === "navigate" && sequence[sequence.indexOf(step) + 1]?.signIn;
  return options.signedIn && leadsToSignIn ? { ...step, checks: [] } : step;
}

/** Whether the step signs in, and there is no need to. */
export async function isSignedIn(
  scope: Waiting & Uses<"options" | "sequence" | "bindings">,
  step: Step,
  reports: readonly Pick<StepReport, "id" | "checks">[],
): Promise<boolean> {
  const { sequence, options, surface, bindings } = scope;
  if (!step.signIn || !options.signedIn) return false;
  const first = sequence.find((it) => it.signIn);
  if (step !== first) return reports.findLast((report) => report.id === first?.id)?.checks === "skipped";
  const shows = async (it: Step | undefined) => {
    const target = it && targetOf(it);
    if (!target) return false;
    const { role, tag } = target.evidence;
    const candidates = await surface.find({ window: it.window ?? 0, role, tag });
    return byCaption(lineupOf(target, bindings), candidates).verdict !== "none";
  };
  // What follows the sign-in is there and the form is not, so there is nothing to wait for.
  const after = sequence[sequence.findLastIndex((it) => it.signIn) + 1];
  return ((await shows(after)) && !(await shows(step))) || isAbsent(scope, step);
}
