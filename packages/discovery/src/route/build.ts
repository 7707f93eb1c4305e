import { CompileError, type CompileOptions, compile, teachRule } from "@flow/compiler";
import type { Recording, Workflow } from "@flow/ir";
import { captionWords } from "@flow/locale";
import { captionOf } from "../session/snapshot";
import { type Leg, type Route, recordingOf, targetOf } from "./route";

export interface Built {
  workflow: Workflow;
  recording: Recording;
  notes: string[];
}

const isDismissal = (caption: string) => /^[×✕x]$/i.test(caption) || captionWords.is(caption, "dismiss");

/** Takes each lone click on "OK" and the like for an interruption, for a model that did not say so. */
export function withDismissals(route: Route): Route {
  const dismisses = ({ step }: Leg) => {
    const sight = targetOf(step)?.sight;
    const bare = !step.marks && !step.change && step.requests.every((it) => it.carries.length === 0);
    return step.action === "click" && bare && sight !== undefined && isDismissal(captionOf(sight));
  };
  return { ...route, legs: route.legs.map((leg) => (dismisses(leg) ? { ...leg, interruption: true } : leg)) };
}

/** Compiles the task's own steps, and teaches each interruption as a rule. */
export function build(route: Route, made: Recording, options: CompileOptions): Built {
  const keeping = (run: readonly Leg[]) =>
    recordingOf({ ...route, legs: route.legs.filter((leg) => !leg.interruption || run.includes(leg)) }, made);
  const recording = keeping([]);
  const compiled = compile(recording, options);
  let { workflow } = compiled;
  for (const run of interruptionsOf(route.legs)) {
    try {
      const id = `interruption-${(workflow.rules?.length ?? 0) + 1}`;
      const taught = teachRule(workflow, keeping(run), { id });
      const when = JSON.stringify(taught.rules?.at(-1)?.when);
      if (!workflow.rules?.some((rule) => JSON.stringify(rule.when) === when)) workflow = taught;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const legs = route.legs.map((leg) => (run.includes(leg) ? { ...leg, interruption: false } : leg));
      const built = build({ ...route, legs }, made, options);
      return { ...built, notes: [...built.notes, `An interruption stays a step. ${error.message}`] };
    }
  }
  return { workflow, recording, notes: compiled.notes };
}

function interruptionsOf(legs: readonly Leg[]): Leg[][] {
  const runs: Leg[][] = [];
  legs.forEach((leg, at) => {
    if (!leg.interruption) return;
    const previous = legs[at - 1];
    // A click ends an interruption, unless it only ticked a box or filled a field of the same one.
    if (previous?.interruption && previous.step.action !== "click") runs.at(-1)?.push(leg);
    else runs.push([leg]);
  });
  return runs;
}
