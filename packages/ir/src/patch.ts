import { z } from "zod";
import { TEXT_EVIDENCE } from "./appearance";
import { hasHoles, showPattern } from "./pattern";
import type { Step } from "./step";
import { Evidence, type Target } from "./target";
import { everyStep, mapSteps, type Workflow } from "./workflow";

/** A proposal to find one control by other evidence. It has no room for keys, risk or a contract. */
export const Patch = z.strictObject({
  step: z.string(),
  /** Which of the step's targets; a drag has two. */
  of: z.enum(["target", "to"]),
  before: Evidence,
  after: Evidence,
});
export type Patch = z.infer<typeof Patch>;

export const PATCHES_FORMAT = 1;
export const Patches = z.strictObject({ format: z.literal(PATCHES_FORMAT), patches: z.array(Patch) });
export type Patches = z.infer<typeof Patches>;

/** A patch that does not fit the workflow. */
export class PatchError extends Error {
  override name = "PatchError";
}

/** Each piece of evidence that differs, as a person reads it. */
export function patchDifferences(
  patch: Pick<Patch, "before" | "after">,
): { evidence: string; before?: string; after?: string }[] {
  return (["role", "tag", ...TEXT_EVIDENCE] as const).flatMap((evidence) => {
    const [before, after] = [patch.before[evidence], patch.after[evidence]];
    if (JSON.stringify(before) === JSON.stringify(after)) return [];
    return [{ evidence, before: before && showPattern(before), after: after && showPattern(after) }];
  });
}

/** The workflow with the patch applied. A patch that is already applied changes nothing. */
export function applyPatch(workflow: Workflow, patch: Patch): Workflow {
  if (!everyStep(workflow).some((step) => step.id === patch.step)) {
    throw new PatchError(`The workflow has no step "${patch.step}". The patch belongs to another bundle.`);
  }
  const patched = (step: Step): Step => {
    if (patch.of === "to" && step.action === "drag") return { ...step, to: patchTarget(step.to, patch) };
    if (patch.of === "target" && "target" in step && step.target) {
      return { ...step, target: patchTarget(step.target, patch) };
    }
    throw new PatchError(`Step "${patch.step}" has no such target. The patch belongs to another bundle.`);
  };
  return mapSteps(workflow, (step) => (step.id === patch.step ? patched(step) : step));
}

function patchTarget(target: Target, patch: Patch): Target {
  const equals = (after: Evidence) => patchDifferences({ before: target.evidence, after }).length === 0;
  if (equals(patch.after)) return target;
  if (!equals(patch.before)) {
    throw new PatchError(
      `Step "${patch.step}" has changed since the run that proposed this patch. Replay again.`,
    );
  }
  for (const caption of ["name", "label"] as const) {
    const [before, after] = [patch.before[caption], patch.after[caption]];
    if (hasHoles(before) && JSON.stringify(before) !== JSON.stringify(after)) {
      throw new PatchError(
        `The ${caption} in step "${patch.step}" says which record to take. No patch changes that.`,
      );
    }
  }
  return { ...target, evidence: patch.after };
}
