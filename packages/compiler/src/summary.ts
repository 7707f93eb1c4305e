import { describeContract } from "@flow/effect-verifier";
import {
  describeStep,
  type Instruction,
  type Outcome,
  type Param,
  type Rule,
  type Step,
  type Workflow,
} from "@flow/ir";
import {
  describeCheck,
  describeTarget,
  describeWhen,
  instructionsOf,
  type Output,
  showFormula,
  showPattern,
} from "@flow/ir/internal";
import { isChecked } from "./lint";

/** A workflow in plain words, one line or a few for each step. */
export function describeWorkflow(workflow: Workflow): string[] {
  const {
    name,
    revision,
    description,
    params,
    outputs = {},
    secrets,
    checkpoint,
    outcomes = [],
    rules = [],
  } = workflow;
  const listed = (title: string, items: string[]) =>
    items.length > 0 ? [`${title}: ${items.join(", ")}`] : [];
  const width = Math.max(...instructionsOf(workflow).map((it) => it.id.length)) + 2;
  return [
    `${name}, revision ${revision}${description ? `: ${description}` : ""}`,
    ...listed(
      "Parameters",
      Object.entries(params).map(([it, param]) => `${it} (${describeParam(param)})`),
    ),
    ...listed(
      "Outputs",
      Object.entries(outputs).map(([it, output]) => `${it} (${describeOutput(output)})`),
    ),
    ...Object.entries(workflow.computed ?? {}).map(
      ([it, { formula }]) => `Computed: ${it} = ${showFormula(formula)}`,
    ),
    ...listed(
      "Secrets",
      Object.keys(secrets).map((it) => `FLOW_SECRET_${it}`),
    ),
    ...linesOf(workflow.steps, width),
    ...Object.entries(workflow.subflows ?? {}).flatMap(([it, steps]) => [
      `The subflow ${it}:`,
      ...linesOf(steps, width),
    ]),
    checkpoint.checks.length > 0
      ? `At the end, ${checkpoint.checks.map((check) => describeCheck(check)).join(", and ")}.`
      : "Nothing is checked at the end.",
    ...outcomes.map(describeOutcome),
    ...rules.map(describeRule),
  ];
}

function describeOutput(output: Output): string {
  if (output.type !== "table") return output.type;
  return `a table of ${output.columns.map(({ title, type }) => `${title}: ${type}`).join(", ")}`;
}

/** A parameter's type, and how a run does without it. */
export function describeParam({ type, list, optional, default: fallback }: Param): string {
  const without = optional ? ", optional" : fallback === undefined ? "" : `, by default "${fallback}"`;
  return `${list ? "a list of " : ""}${type}${without}`;
}

/** An outcome in one line, for a person. */
export function describeOutcome({ code, when }: Outcome): string {
  return `The outcome is ${code} when ${describeWhen(when)}.`;
}

/** A rule in one line, for a person. */
export function describeRule({ id, when, recover, budget }: Rule): string {
  const what = Array.isArray(recover)
    ? recover.map((step) => describeStep(step)).join(", then ")
    : recover === "reload"
      ? "reload the page"
      : "sign in again";
  return `The rule ${id}, at most ${budget === 1 ? "once" : `${budget} times`}: when ${describeWhen(when)}, ${what}.`;
}

/** A step, or the head of a branch or a loop, in one line. */
export function describeInstruction(it: Instruction): string {
  if (it.action === "call") return `run the subflow ${it.subflow}`;
  if (it.action === "branch") return it.cases.map(({ when }) => `if ${describeWhen(when)}`).join(", or ");
  if (it.action !== "each") return describeStep(it);
  const items = "list" in it.of ? `<${it.of.list}>` : `the records with ${describeTarget(it.of.records)}`;
  return `for each <${it.as}> of ${items}, at most ${it.max}`;
}

function linesOf(instructions: readonly Instruction[], width: number, indent = ""): string[] {
  const line = (id: string, text: string) => `${id.padEnd(width)}${indent}${text}`;
  const inside = (steps: readonly Instruction[]) => linesOf(steps, width, `${indent}  `);
  return instructions.flatMap((it) => {
    switch (it.action) {
      case "call":
        return [line(it.id, describeInstruction(it))];
      case "each":
        return [line(it.id, `${describeInstruction(it)}:`), ...inside(it.steps)];
      case "branch":
        return [
          ...it.cases.flatMap(({ when, steps }, at) => [
            line(at ? "" : it.id, `if ${describeWhen(when)}:`),
            ...inside(steps),
          ]),
          ...(it.otherwise?.length ? [line("", "otherwise:"), ...inside(it.otherwise)] : []),
        ];
      default: {
        const marks = [
          it.risk === "write" && "write",
          it.doubt && "doubtful",
          it.optional && "optional",
          it.enters && `only with ${it.enters}`,
          !isChecked(it) && "unchecked",
        ];
        const marked = marks.map((mark) => (mark ? `  [${mark}]` : "")).join("");
        return [
          line(it.id, `${describeStep(it)}${marked}`),
          ...detailsOf(it).map((detail) => line("", `  ${detail}`)),
        ];
      }
    }
  });
}

function detailsOf(step: Step): string[] {
  const subject = [...new Set(step.subject?.map((shown) => showPattern(shown.text).replace(/^…|…$/g, "")))];
  const checks = step.checks
    .filter((check) => check.kind !== "next-target")
    .map((check) => describeCheck(check));
  return [
    ...((step.risk === "write" || step.action === "read") && subject.length > 0
      ? [`only if the page shows ${subject.join(", ")}`]
      : []),
    ...(step.asserts ?? []).map(
      ({ that, outcome }) => `only if ${showFormula(that)}, or else the outcome is ${outcome}`,
    ),
    ...(checks.length > 0 ? [`then ${checks.join(", and ")}`] : []),
    ...(step.contract ? describeContract(step.contract).map((line) => `effect: ${line}`) : []),
  ];
}
