import { instructionsOf, isStep, mayHaveLanded, type Step, turnOf } from "@flow/ir";
import type { Run } from "../run";

/** The step and those that are sure to follow it: up to the end of its list, or the next branch, loop or call. */
export function stretchFrom({ workflow }: Run, step: Step): Step[] {
  const lists = [
    workflow.steps,
    ...Object.values(workflow.subflows ?? {}),
    ...instructionsOf(workflow).flatMap((it) => {
      if (it.action === "branch") return [...it.cases.map(({ steps }) => steps), it.otherwise ?? []];
      return it.action === "each" ? [it.steps] : [];
    }),
  ];
  const list = lists.find((it) => it.includes(step)) ?? [step];
  const rest = list.slice(list.indexOf(step));
  const fork = rest.findIndex((it) => !isStep(it));
  return rest.slice(0, fork < 0 ? undefined : fork).filter(isStep);
}

export const turnAt = (run: Run, step: Step) => turnOf({ step: step.id, within: run.within });

export function hasLanded(run: Run, step: Step): boolean {
  return run.writes.some((write) => turnOf(write) === turnAt(run, step) && mayHaveLanded(write));
}
