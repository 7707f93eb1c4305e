import { normalise } from "@flow/identity";
import { stepsOf, type Workflow } from "@flow/ir";
import { instructionsOf, paramsIn, targetOf } from "@flow/ir/internal";
import type { Params } from "@flow/replayer";

/** The parameters whose values pick a record. */
export function subjectNames(workflow: Workflow): string[] {
  const steps = stepsOf(workflow);
  const picking = paramsIn(
    steps.map((step) => [targetOf(step)?.record, step.subject, step.page, "url" in step && step.url]),
  );
  const picks = (param: string) => picking.has(param);
  const looped = instructionsOf(workflow).flatMap((it) =>
    it.action === "each" && "list" in it.of && picks(it.as) ? it.of.list : [],
  );
  return Object.keys(workflow.params).filter((name) => picks(name) || looped.includes(name));
}

/** Names the records that a run with these values may touch. Runs that share a name must take turns. */
export function subjectFinder(workflow: Workflow): (params: Params) => string[] {
  const names = subjectNames(workflow);
  // No value chooses the record, so every run takes the same one.
  if (names.length === 0 && stepsOf(workflow).some((step) => targetOf(step)?.record))
    return () => [workflow.name];
  return (params) => [
    ...new Set(names.flatMap((name) => params[name] ?? []).map((it) => normalise(String(it)))),
  ];
}
