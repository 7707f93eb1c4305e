import { type Check, stepsOf, type Workflow } from "@flow/ir";
import { type Address, keysIn, mapSteps, paramsIn } from "@flow/ir/internal";

/** The workflow for a run with these values. No page is asked to show an optional one that was never entered. */
export function withoutLeftOut(workflow: Workflow, values: Readonly<Record<string, string>>): Workflow {
  const skipped = stepsOf(workflow).filter(({ enters }) => enters && !Object.hasOwn(values, enters));
  if (skipped.length === 0) return workflow;
  const isKnown = (part: unknown) =>
    !skipped.some(
      ({ id, enters = "" }) =>
        paramsIn(part).has(enters) || [...keysIn(part)].some((key) => key.startsWith(`${id}.`)),
    );
  const address = ({ query = {}, ...rest }: Address): Address => ({
    ...rest,
    query: Object.fromEntries(Object.entries(query).filter(([, value]) => isKnown(value))),
  });
  const checks = (all: readonly Check[]) =>
    all.map((it) => (it.kind === "address" ? { ...it, address: address(it.address) } : it));
  const steps = mapSteps(workflow, (step) => {
    const subject = step.subject?.filter(isKnown);
    return {
      ...step,
      subject: subject?.length ? subject : undefined,
      page: step.page && address(step.page),
      checks: checks(step.checks),
    };
  });
  return { ...steps, checkpoint: { ...workflow.checkpoint, checks: checks(workflow.checkpoint.checks) } };
}
