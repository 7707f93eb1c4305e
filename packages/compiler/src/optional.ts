import { describeStep, type Step, stepsOf, type Workflow } from "@flow/ir";
import { isEntry, keysIn, mapSteps, paramsIn, targetOf } from "@flow/ir/internal";
import { checked, requireParam } from "./checked";
import { CompileError } from "./error";

const CHOICES = ["option", "radio", "menuitemradio"];

/** The workflow in which this parameter has a value whenever a run gives none. The revision stays. */
export function withDefault(workflow: Workflow, name: string, value: string): Workflow {
  return checked(withFallback(workflow, name, { default: value }));
}

/** The workflow in which every run must give this parameter. The revision stays. */
export function withRequired(workflow: Workflow, name: string): Workflow {
  return checked(withFallback(workflow, name, {}));
}

/**
 * The workflow in which a run may leave this parameter out, and then skips the steps that enter it. The revision stays.
 * It refuses a parameter that says which record to work on, or that is entered together with another.
 */
export function withOptional(workflow: Workflow, name: string): Workflow {
  const declared = withFallback(workflow, name, { optional: true });
  const steps = stepsOf(declared);
  const entering = enteringSteps(steps, name);
  const problem =
    entering.map((step) => entryProblem(step, name, entering)).find(Boolean) ?? needOf(steps, name, entering);
  if (problem) throw new CompileError(`${name} cannot be optional: ${problem}. Give it a default instead.`);
  return checked(mapSteps(declared, (step) => (entering.includes(step) ? { ...step, enters: name } : step)));
}

function withFallback(
  workflow: Workflow,
  name: string,
  fallback: { optional?: true; default?: string },
): Workflow {
  const param = { ...requireParam(workflow, name), optional: undefined, default: undefined, ...fallback };
  const unmarked = mapSteps(workflow, (step) =>
    step.enters === name ? { ...step, enters: undefined } : step,
  );
  return { ...unmarked, params: { ...workflow.params, [name]: param } };
}

/** What a step types, chooses or opens. */
function inputOf(step: Step): unknown {
  const { checks, replies, page, contract, subject, requests, dialogs, ...doing } = step;
  return [{ ...doing, target: undefined }, dialogs?.map(({ text }) => text)];
}

/** What says which control it acts on. The captions of its neighbours only help to find it. */
function aimOf(step: Step): unknown {
  const { evidence, record } = targetOf(step) ?? {};
  return [evidence?.name, evidence?.label, record?.keys];
}

const isSameControl = (one: Step, other: Step) =>
  JSON.stringify(targetOf(one)?.evidence) === JSON.stringify(targetOf(other)?.evidence);
const staysOnPage = (step: Step) =>
  step.risk === "harmless" && !step.checks.some((it) => it.kind === "address");

/** The steps that hold the value, with the click that opens their list and the key that closes it. */
function enteringSteps(steps: readonly Step[], name: string): Step[] {
  const holds = (step?: Step) => step !== undefined && paramsIn([inputOf(step), aimOf(step)]).has(name);
  return steps.filter((step, at) => {
    if (holds(step)) return true;
    const [before, next] = [steps[at - 1], steps[at + 1]];
    if (!staysOnPage(step) || (step.requests ?? []).some((it) => it.writes)) return false;
    if (step.action === "press")
      return (
        before !== undefined &&
        holds(before) &&
        isSameControl(step, before) &&
        !step.requests &&
        step.checks.length === 0
      );
    const target = next && targetOf(next);
    const inList = target?.focused || target?.evidence.role === "option";
    return (
      step.action === "click" &&
      !step.target.record &&
      holds(next) &&
      inList === true &&
      step.checks.some((it) => it.kind === "next-target")
    );
  });
}

function entryProblem(step: Step, name: string, entering: readonly Step[]): string | undefined {
  const what = `${step.id} (${describeStep(step)})`;
  if (step.enters) return `${what} enters ${step.enters} too`;
  const input = inputOf(step);
  if (paramsIn(input).has(name)) {
    if (!isEntry(step)) return `${what} cannot do without it`;
    const isMixed = paramsIn(input).size > 1 || keysIn(input).size > 0;
    return isMixed ? `${what} enters other values with it` : undefined;
  }
  if (!paramsIn(aimOf(step)).has(name)) return undefined;
  const isSuggestion =
    entering[entering.indexOf(step) - 1]?.action === "fill" &&
    !targetOf(step)?.record?.shape.startsWith("tr");
  const isChoice = CHOICES.includes(targetOf(step)?.evidence.role ?? "") || isSuggestion;
  return isChoice && staysOnPage(step) ? undefined : `${what} picks a record by it`;
}

/** What the other steps would lack without the entry. */
function needOf(steps: readonly Step[], name: string, entering: readonly Step[]): string | undefined {
  const comesOfIt = (part: unknown) =>
    paramsIn(part).has(name) ||
    [...keysIn(part)].some((key) => entering.some(({ id }) => key.startsWith(`${id}.`)));
  for (const step of steps.filter((it) => !entering.includes(it))) {
    if (comesOfIt([inputOf(step), aimOf(step)]))
      return `${step.id} (${describeStep(step)}) needs what it picks`;
    const shown = step.subject?.filter(({ role }) => role !== "field") ?? [];
    const [main] = step.contract?.changes ?? [];
    const row = main && main.kind !== "create" ? step.contract?.rows?.[main.row] : undefined;
    if ((shown.length > 0 && shown.every(comesOfIt)) || comesOfIt(row))
      return `it says which record ${step.id} is about`;
  }
  return undefined;
}
