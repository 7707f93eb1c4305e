import { describeStep, type Instruction, type Step, stepsOf, type Workflow } from "@flow/ir";
import { bodiesOf, instructionsOf, isStep, keysIn } from "@flow/ir/internal";
import { edit } from "../edit";
import { CompileError } from "../error";

/** An instruction, and the list that it stands in. */
export interface Place {
  list: readonly Instruction[];
  at: number;
  instruction: Instruction;
}

export function placeOf(workflow: Workflow, id: string): Place {
  const lists = [
    workflow.steps,
    ...Object.values(workflow.subflows ?? {}),
    ...instructionsOf(workflow).flatMap(bodiesOf),
  ];
  for (const list of lists) {
    const at = list.findIndex((it) => it.id === id);
    const instruction = list[at];
    if (instruction) return { list, at, instruction };
  }
  throw new CompileError(`There is no step "${id}". "flow show" lists the steps with their ids.`);
}

export function stepOf(workflow: Workflow, id: string): Step {
  const { instruction } = placeOf(workflow, id);
  if (isStep(instruction)) return instruction;
  throw new CompileError(`${id} holds other steps. Name one of those.`);
}

/** The neighbours from `first` to `last`. */
export function rangeOf(workflow: Workflow, first: string, last = first): Instruction[] {
  const [from, to] = [placeOf(workflow, first), placeOf(workflow, last)];
  if (from.list !== to.list)
    throw new CompileError(`${first} and ${last} are not in the same branch or loop.`);
  if (to.at < from.at) throw new CompileError(`${last} comes before ${first}.`);
  return from.list.slice(from.at, to.at + 1);
}

/** The steps in these instructions, at any depth. */
export const stepsIn = ({ subflows }: Workflow, steps: readonly Instruction[]) =>
  stepsOf({ steps, subflows });

export const replaced = (
  workflow: Workflow,
  first: string,
  last: string,
  make: (old: Instruction[]) => Instruction[],
) => edit(workflow).replace([first, last], make).draft;

export const named = (step: Step) => `${step.id} (${describeStep(step)})`;

export const leavesPage = (step: Step) =>
  step.action === "navigate" || step.action === "history" || step.checks.some((it) => it.kind === "address");

/** The step that gives a key its value. */
export const sourceOfKey = (key: string) => key.replace(/(-to)?\..*/, "");

/** The first of `users` that needs a key of one of `givers`, with that giver. */
export function firstNeed(
  users: readonly Step[],
  givers: readonly Step[],
): [user: Step, giver: Step] | undefined {
  const byId = new Map(givers.map((it) => [it.id, it]));
  for (const user of users) {
    const giver = [...keysIn(user)]
      .map((key) => byId.get(sourceOfKey(key)))
      .find((it) => it && it.id !== user.id);
    if (giver) return [user, giver];
  }
  return undefined;
}
