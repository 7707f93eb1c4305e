import { isMutating } from "../address";
import type { Step } from "../step";
import { mapSteps, WORKFLOW_FORMAT, type Workflow } from "../workflow";
import { judgeAgain } from "./judge-again";

/** A workflow as format 1 held it. */
export type Format1Workflow = Omit<Workflow, "format"> & { format: 1 };

/** The workflow in today's format. Steps that format 1 held as harmless on no evidence become doubtful writes. */
export function currentFormat(workflow: Workflow | Format1Workflow): Workflow {
  if (workflow.format !== 1) return workflow;
  const current: Workflow = { ...workflow, format: WORKFLOW_FORMAT };
  const { doubts, falseSignIn } = judgeAgain(current);
  if (doubts.size === 0) return current;
  return mapSteps(current, (step) => {
    const doubt = doubts.get(step.id);
    if (!doubt && !(falseSignIn && step.signIn)) return step;
    const { signIn, requests } = step;
    const rejudged = { doubt: step.doubt, signIn, requests, fields: Object.keys(step) };
    const changed: Step = { ...step, signIn: undefined, rejudged };
    if (!doubt) return changed;
    const marked = requests?.map((it) => (isMutating(it) ? { ...it, writes: true as const } : it));
    return { ...changed, risk: "write", doubt, requests: marked };
  });
}

/**
 * What `currentFormat` made this of, with its fields in their order, so that a run of format 1 still knows its
 * workflow by its digest. Undefined where it holds what format 1 could not.
 */
export function asFormat1(workflow: Workflow): Format1Workflow | undefined {
  if (workflow.background?.some((it) => it.shape !== undefined)) return undefined;
  const restored = mapSteps(workflow, ({ rejudged, ...step }) => {
    if (!rejudged) return step;
    const { doubt, signIn, requests, fields } = rejudged;
    const order = Object.fromEntries(fields.map((name) => [name, undefined]));
    return { ...order, ...step, risk: "harmless", doubt, signIn, requests };
  });
  return { ...restored, format: 1 };
}
