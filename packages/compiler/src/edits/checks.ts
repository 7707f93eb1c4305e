import { type Check, type Step, stepsOf, type Workflow } from "@flow/ir";
import {
  instructionsOf,
  keysIn,
  mapSteps,
  type Output,
  ParamName,
  type Pattern,
  partsOf,
  patternFrom,
  targetOf,
} from "@flow/ir/internal";
import { CompileError } from "../error";
import { letters, literalOf } from "../text";
import { deleteSteps } from "./delete";
import { leavesPage, replaced, stepOf } from "./places";
import { type EditOf, END } from "./schema";
import { valueNames } from "./whole";

/** A text for a page to show, in which "…" is any words and "<name>" a parameter or a key that is printed so. */
export function wantedText(workflow: Workflow, text: string): Pattern {
  const picked = stepsOf(workflow).flatMap((it) => targetOf(it)?.record?.keys.map(({ id }) => id) ?? []);
  const pattern = patternFrom(text.trim(), [
    ...valueNames(workflow).map((param) => ({ param })),
    ...[...keysIn(workflow.steps), ...picked].map((key) => ({ key })),
  ]);
  const [stranger] = partsOf(pattern).flatMap((it) => (typeof it === "string" && /<[\w.-]+>/.exec(it)) || []);
  if (stranger)
    throw new CompileError(
      `${stranger} is no parameter or key of the workflow. For a page that really shows it, write … for each bracket.`,
    );
  if (letters(literalOf(pattern)) === "" && !text.includes("<"))
    throw new CompileError(`"${text}" has no word in it, and so would fit any page.`);
  return pattern;
}

function withChecks(workflow: Workflow, id: string, change: (checks: Check[]) => Check[]): Workflow {
  const { checkpoint } = workflow;
  if (id === END) return { ...workflow, checkpoint: { ...checkpoint, checks: change(checkpoint.checks) } };
  const checks = change(stepOf(workflow, id).checks);
  return mapSteps(workflow, (step) => (step.id === id ? { ...step, checks } : step));
}

export function addCheck(workflow: Workflow, { step, text, role, gone }: EditOf<"check">): Workflow {
  if (gone && !role)
    throw new CompileError(
      "Say what kind of text must be gone: a heading, a message, an error or other text.",
    );
  if (step !== END && stepOf(workflow, step).action === "read")
    throw new CompileError(`${step} only reads. Check the step before it.`);
  const check: Check = {
    kind: "text",
    role: role ?? "text",
    text: wantedText(workflow, text),
    absent: gone || undefined,
  };
  return withChecks(workflow, step, (checks) => {
    if (checks.some((it) => JSON.stringify(it) === JSON.stringify(check))) return checks;
    const next = checks.findIndex((it) => it.kind === "next-target");
    return checks.toSpliced(next < 0 ? checks.length : next, 0, check);
  });
}

export function removeCheck(workflow: Workflow, { step, number }: EditOf<"uncheck">): Workflow {
  return withChecks(workflow, step, (checks) => {
    if (number > checks.length)
      throw new CompileError(`${step} has ${checks.length === 1 ? "1 check" : `${checks.length} checks`}.`);
    return checks.toSpliced(number - 1, 1);
  });
}

const OUTPUTS: Record<NonNullable<EditOf<"output">["type"]>, Output> = {
  text: { type: "text" },
  number: { type: "number", decimal: "." },
  "number-comma": { type: "number", decimal: "," },
  "date-ymd": { type: "date", order: "ymd" },
  "date-dmy": { type: "date", order: "dmy" },
  "date-mdy": { type: "date", order: "mdy" },
};

export function addOutput(
  workflow: Workflow,
  { name, after, label, type = "text" }: EditOf<"output">,
): Workflow {
  const problem = ParamName.safeParse(name).error?.issues[0]?.message;
  if (problem) throw new CompileError(`"${name}" cannot name an output: ${problem}.`);
  if (Object.hasOwn(workflow.outputs ?? {}, name))
    throw new CompileError(`There is already an output "${name}".`);
  const step = stepOf(workflow, after);
  const read: Step = {
    id: /^[\w-]{1,59}$/.test(name) ? `read-${name}` : `read-${instructionsOf(workflow).length}`,
    action: "read",
    output: name,
    from: { label: wantedText(workflow, label) },
    risk: "harmless",
    window: step.window,
    subject: subjectAfter(stepsOf(workflow), step),
    checks: [],
  };
  const edited = replaced(workflow, after, after, (old) => [...old, read]);
  return { ...edited, outputs: { ...workflow.outputs, [name]: OUTPUTS[type] } };
}

/** What the page shows of the record once the step is done. A value is never read from a page that may be another's. */
function subjectAfter(steps: readonly Step[], step: Step): Step["subject"] {
  const at = steps.indexOf(step);
  const next = steps[at + 1];
  if (next?.subject && next.window === step.window) return next.subject;
  const earlier = steps.slice(0, at + 1);
  const since = earlier.slice(earlier.findLastIndex(leavesPage) + 1);
  const subject = since.findLast((it) => it.subject && it.window === step.window)?.subject;
  if (subject || !earlier.some((it) => it.subject || ("target" in it && it.target?.record))) return subject;
  throw new CompileError(
    `The workflow does not know where the page after ${step.id} shows its record. Record from there, and select the value.`,
  );
}

export function removeOutput(workflow: Workflow, name: string): Workflow {
  const reads = stepsOf(workflow).filter((it) => it.action === "read" && it.output === name);
  if (reads.length === 0) throw new CompileError(`There is no output "${name}".`);
  return deleteSteps(
    workflow,
    reads.map(({ id }) => id),
  );
}
