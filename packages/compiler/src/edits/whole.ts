import { everyStep, FormatError, PatchError, stepsOf, type Workflow } from "@flow/ir";
import { instructionsOf, mapSteps, paramsIn, secretsOf, targetOf } from "@flow/ir/internal";
import { checked } from "../checked";
import { CompileError } from "../error";

const only = <Value>(all: Readonly<Record<string, Value>>, keeps: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => keeps(name)));

/** Every name that a hole for a parameter may have. */
export const valueNames = (workflow: Workflow) => [
  ...Object.keys({ ...workflow.params, ...workflow.computed }),
  ...instructionsOf(workflow).flatMap((it) => (it.action === "each" ? it.as : [])),
];

/** The parameters that something acts on or decides by. */
export function usedParams(workflow: Workflow): Set<string> {
  const { params, provenance, ...rest } = workflow;
  const conditions = [
    ...instructionsOf(workflow).flatMap((it) => (it.action === "branch" ? it.cases : [])),
    ...(workflow.outcomes ?? []),
    ...(workflow.rules ?? []),
  ].flatMap(({ when }) => when);
  return new Set([
    ...paramsIn(rest),
    ...conditions.flatMap((it) => (it.kind === "param" ? it.name : [])),
    ...instructionsOf(workflow).flatMap((it) => (it.action === "each" && "list" in it.of ? it.of.list : [])),
  ]);
}

/** What `change` makes of a workflow, without what that has left idle, and checked as a compiled one is. */
export function remade(before: Workflow, change: () => Workflow): Workflow {
  try {
    return whole(before, change());
  } catch (cause) {
    if (!(cause instanceof PatchError || cause instanceof FormatError)) throw cause;
    throw new CompileError(
      cause.message.replace(/^.* is not valid:/, "That would leave the workflow broken:"),
    );
  }
}

function whole(before: Workflow, edited: Workflow): Workflow {
  const instructions = instructionsOf(edited);
  const steps = stepsOf(edited);
  const leadsOn = new Set(
    steps.filter((_, at) => steps.slice(at + 1, at + 20).some((it) => targetOf(it))).map(({ id }) => id),
  );
  const workflow = mapSteps(edited, (step) =>
    leadsOn.has(step.id) ? step : { ...step, checks: step.checks.filter((it) => it.kind !== "next-target") },
  );
  // A value stands before those that use it.
  for (const name of Object.keys(workflow.computed ?? {}).reverse()) {
    const computed = only(workflow.computed ?? {}, (it) => it !== name);
    if (!usedParams(workflow).has(name))
      workflow.computed = Object.keys(computed).length > 0 ? computed : undefined;
  }
  const [wasUsed, isUsed] = [usedParams(before), usedParams(workflow)];
  const secrets = new Set(everyStep(workflow).flatMap(secretsOf));
  const outputs = only(workflow.outputs ?? {}, (name) =>
    steps.some((it) => it.action === "read" && it.output === name),
  );
  const subflows = only(workflow.subflows ?? {}, (name) =>
    instructions.some((it) => it.action === "call" && it.subflow === name),
  );
  return checked({
    ...workflow,
    params: only(workflow.params, (name) => isUsed.has(name) || !wasUsed.has(name)),
    secrets: only(workflow.secrets, (name) => secrets.has(name)),
    outputs: Object.keys(outputs).length > 0 ? outputs : undefined,
    subflows: Object.keys(subflows).length > 0 ? subflows : undefined,
  });
}
