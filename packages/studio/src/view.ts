import { basename } from "node:path";
import { describeChanges, lint, type WeakSpot } from "@flow/compiler";
import {
  describeInstruction,
  describeOutcome,
  describeParam,
  describeRule,
  fixedValueOf,
} from "@flow/compiler/internal";
import { describeContract } from "@flow/effect-verifier";
import { type Contract, describeStep, type Instruction, type Step, stepsOf, type Workflow } from "@flow/ir";
import {
  describeCheck,
  describeWhen,
  isStep,
  mayBeLeftOut,
  paramsIn,
  showFormula,
  showPattern,
  targetOf,
} from "@flow/ir/internal";
import { type Source, valuesFrom } from "@flow/mend/sources";
import type { Draft } from "./draft";
import type { ItemView, StepView, Weakness, WorkflowView } from "./protocol";

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export async function viewOf(
  draft: Draft,
  missingSecrets: string[],
  hasOracle: boolean,
): Promise<WorkflowView> {
  const { workflow, sources, version, latest, saved } = draft;
  const [steps, spots, examples] = [stepsOf(workflow), lint(workflow), valuesFrom(workflow, sources)];
  const weaknesses = (step?: Step) =>
    spots.filter((it) => it.step === step?.id).map((it) => weaknessOf(it, hasOracle, step));
  const called = new Set<string>();

  function itemOf(it: Instruction): ItemView {
    if (isStep(it))
      return { ...stepView(it), weaknesses: weaknesses(it), picture: pictureOf(it, steps, sources) };
    const way = (words: string, inside: readonly Instruction[]) => ({
      words: sentence(words),
      items: inside.map(itemOf),
    });
    const head = { kind: it.action, id: it.id };
    if (it.action === "each") return { ...head, ways: [way(describeInstruction(it), it.steps)] };
    if (it.action === "branch") {
      const cases = it.cases.map(({ when, steps }) => way(`only if ${describeWhen(when)}`, steps));
      return { ...head, ways: [...cases, ...(it.otherwise?.length ? [way("otherwise", it.otherwise)] : [])] };
    }
    const inside = called.has(it.subflow) ? [] : (workflow.subflows?.[it.subflow] ?? []);
    called.add(it.subflow);
    return { ...head, ways: [way(describeInstruction(it), inside)] };
  }

  return {
    ...{ version, latest, missingSecrets },
    name: workflow.name,
    revision: saved.revision,
    description: workflow.description,
    items: workflow.steps.map(itemOf),
    end: {
      checks: workflow.checkpoint.checks.map((it) => sentence(describeCheck(it))),
      weaknesses: weaknesses(),
    },
    params: Object.entries(workflow.params).map(([name, param]) => ({
      name,
      words: describeParam(param),
      isList: param.list === true,
      isRequired: !mayBeLeftOut(param),
      example: examples[name],
    })),
    outputs: Object.entries(workflow.outputs ?? {}).map(([label, { type }]) => ({ label, value: type })),
    keys: steps.flatMap((step) =>
      targetOf(step)?.record ? [{ label: `Picked in ${step.id}`, value: keysOf(step) }] : [],
    ),
    writes: steps.flatMap((step) =>
      step.risk === "write"
        ? [
            {
              step: step.id,
              words: sentence(describeStep(step)),
              contract: step.contract ? contractLines(step.contract) : [],
            },
          ]
        : [],
    ),
    others: othersOf(workflow),
    unsaved: describeChanges(saved, workflow),
    canUndo: await draft.canUndo(),
    hasPictures: sources.some(({ recording }) => recording.steps.some(({ shot }) => shot)),
  };
}

/** A contract with each column on a line of its own, and its keys by the steps that they come from. */
function contractLines(contract: Contract): string[] {
  const columns = new Set(
    contract.changes.flatMap((it) => (it.kind === "delete" ? [] : Object.keys(it.fields))),
  );
  return describeContract(contract).map((line) =>
    line
      .replace(/([:,]) ([^\s,:]+) = /g, (all, mark, column) =>
        columns.has(column) ? `${mark}\n${column} = ` : all,
      )
      .replace(
        /\{key ([\w-]+)\.([^}]+)\}/g,
        (_, step, key) => `the ${key.replaceAll("-", " ")} picked in ${step}`,
      )
      .replace(/\{([\p{L}\p{N}_-]+)\}/gu, "<$1>"),
  );
}

const othersOf = ({ computed = {}, outcomes = [], rules = [] }: Workflow) => [
  ...Object.entries(computed).map(
    ([name, { formula }]) => `Each run works out ${name} as ${showFormula(formula)}.`,
  ),
  ...outcomes.map(describeOutcome),
  ...rules.map(describeRule),
];

const keysOf = (step: Step) =>
  (targetOf(step)?.record?.keys ?? [])
    .map(
      ({ label, kind, equals }) =>
        `${label ?? sentence(kind)} ${equals ? `must be ${showPattern(equals)}` : "is read from its row"}`,
    )
    .join("\n") || "No key";

function stepView(step: Step): Omit<StepView, "weaknesses"> {
  const subject = new Set(
    step.subject?.map(
      ({ label, text }) => `${label ? `${label} ` : ""}${showPattern(text).replace(/^…|…$/g, "")}`,
    ),
  );
  const facts = {
    "The record's keys": targetOf(step)?.record && keysOf(step),
    "Only if the page shows": [...subject].join(", "),
    "Only if these entries still stand": step.holds?.join(", "),
    "Only if": step.asserts
      ?.map(({ that, outcome }) => `${showFormula(that)}, or else the outcome is ${outcome}`)
      .join("\n"),
    "What it must store": step.contract && contractLines(step.contract).join("\n"),
  };
  const marks = [
    step.signIn && "sign-in",
    step.optional && "if it shows",
    step.enters && `only with ${step.enters}`,
    step.timeoutSeconds && `waits ${step.timeoutSeconds} s`,
  ];
  return {
    kind: "step",
    id: step.id,
    words: sentence(describeStep(step)),
    writes: step.risk === "write",
    marks: marks.filter((it) => typeof it === "string"),
    facts: Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    checks: step.checks.map((it) => sentence(describeCheck(it))),
    hasControl: targetOf(step) !== undefined,
    fixedValue: fixedValueOf(step),
    timeout: step.timeoutSeconds,
  };
}

function weaknessOf({ rule, severity, problem }: WeakSpot, hasOracle: boolean, step?: Step): Weakness {
  const id = step?.id ?? "";
  const fixes: Record<WeakSpot["rule"], Weakness["fixes"]> = {
    "unchecked-step": [{ label: "Add a check", does: "check" }],
    "no-checkpoint": [{ label: "Add a check", does: "check" }],
    "no-key": [{ label: "Record from here", does: "record" }],
    "no-subject": [{ label: "Record it again", does: "record" }],
    "no-contract": [{ label: "Record it again", does: "record" }],
    "name-only": [...paramsIn(step && targetOf(step)?.record)].map((param) => ({
      label: `No two records have the same ${param}`,
      does: { kind: "unique", param },
    })),
    "doubtful-risk": [
      { label: "It writes", does: { kind: "risk", step: id, risk: "write" } },
      { label: "It is harmless", does: { kind: "risk", step: id, risk: "harmless" } },
    ],
  };
  if (!hasOracle && (rule === "no-contract" || rule === "no-subject"))
    return {
      isError: false,
      problem: `${sentence(problem)}. To mend that here, start the studio with --oracle.`,
      fixes: [],
    };
  return { isError: severity === "error", problem: `${sentence(problem)}.`, fixes: fixes[rule] };
}

/** A step that acts on no control shows the page that it led to, or that it reads. */
function pictureOf(step: Step, steps: readonly Step[], sources: readonly Source[]): StepView["picture"] {
  const own =
    step.action === "read"
      ? steps.slice(0, steps.indexOf(step)).findLast((it) => it.action !== "read")
      : step;
  const source = own && sources.findLast(({ actions }) => Object.hasOwn(actions, own.id));
  const isAimed = targetOf(step) !== undefined;
  const shot = own && source?.recording.steps[(source.actions[own.id] ?? 0) + Number(!isAimed)]?.shot;
  return shot?.png.startsWith("pictures/")
    ? { name: basename(shot.png), target: isAimed ? shot.target : undefined }
    : undefined;
}
