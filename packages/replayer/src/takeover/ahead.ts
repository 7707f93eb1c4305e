import type { Step, Workflow } from "@flow/ir";
import { instructionsOf, isStep, mayHaveLanded, turnOf } from "@flow/ir/internal";
import type { RunState } from "../program/state";

/** A run at the step where it halted. */
export interface Halted {
  state: RunState;
  step: Step;
  within?: string;
}

/** The step and those that are sure to follow it: up to the end of its list, or the next branch, loop or call. */
export function stretchFrom(workflow: Workflow, step: Step): Step[] {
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

export function hasLanded({ state, within }: Halted, { id }: Step): boolean {
  const turn = turnOf({ step: id, within });
  return state.writes.some((write) => turnOf(write) === turn && mayHaveLanded(write) && !write.unplanned);
}
