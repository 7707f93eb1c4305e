import { describeNoise } from "@flow/effect-verifier";
import { type Instruction, stepsOf, type Workflow } from "@flow/ir";
import {
  bodiesOf,
  instructionsOf,
  isStep,
  paramsIn,
  revised,
  showFormula,
  targetOf,
} from "@flow/ir/internal";
import { diffArrays } from "diff";
import { describeInstruction, describeOutcome, describeParam, describeRule } from "../summary";
import { type Change, checkChanges, differs, grave, plain, stepChanges } from "./step-changes";
import { renameParam } from "./values";
import { valueNames } from "./whole";

export type { Change };

/** How `after` differs from `before`, however it came about. Empty only where both do and check the same. */
export function describeChanges(given: Workflow, after: Workflow): Change[] {
  let before = given;
  const renames = renamesIn(given, after);
  for (const rename of renames) before = renameParam(before, rename);
  return [
    ...renames.map(({ param, to }) => plain(`The parameter ${param} is now called ${to}.`)),
    ...instructionChanges(before, after),
    ...checkChanges(before.checkpoint.checks, after.checkpoint.checks).map((it) => ({ ...it, step: "end" })),
    ...declarationChanges(before, after),
  ];
}

/** The next revision of `before`, with `after` as its content. Its note names steps, and none of their values. */
export function asRevision(before: Workflow, after: Workflow): Workflow {
  const [old, now] = [before, after].map((it) => new Set(instructionsOf(it).map(({ id }) => id)));
  const changes = describeChanges(before, after);
  const steps = [...new Set(changes.flatMap(({ step }) => step ?? []))];
  const parts = {
    Deleted: steps.filter((id) => old?.has(id) && !now?.has(id)),
    Added: steps.filter((id) => !old?.has(id) && now?.has(id)),
    Changed: [
      ...steps
        .filter((id) => old?.has(id) === now?.has(id))
        .map((id) => (id === "end" ? "the checkpoint" : id)),
      ...(differs(before.params, after.params) ? ["the parameters"] : []),
    ],
  };
  const note = Object.entries(parts).flatMap(([verb, ids]) =>
    ids.length > 0 ? `${verb} ${ids.join(", ")}.` : [],
  );
  return revised(
    { ...after, revision: before.revision, provenance: before.provenance },
    note.join(" ") || "Edited.",
  );
}

function renamesIn(before: Workflow, after: Workflow): { param: string; to: string }[] {
  const users = (workflow: Workflow, name: string) =>
    stepsOf(workflow).flatMap((it) => (paramsIn(it).has(name) ? it.id : []));
  const now = Object.keys(after.params);
  return Object.keys(before.params).flatMap((param, at) => {
    const to = now[at];
    const isNew = to !== undefined && !now.includes(param) && !valueNames(before).includes(to);
    return isNew &&
      !differs(before.params[param], after.params[to]) &&
      !differs(users(before, param), users(after, to))
      ? [{ param, to }]
      : [];
  });
}

/** By id, the branch or loop that each instruction stands in. */
const wrappersOf = (all: readonly Instruction[]) =>
  new Map(
    all.flatMap((it) =>
      bodiesOf(it).flatMap((body, nth) =>
        body.map(({ id }) => [id, `${it.id}${nth ? `, way ${nth + 1}` : ""}`] as const),
      ),
    ),
  );

const matters = (it: Instruction) => !isStep(it) || it.risk === "write" || targetOf(it)?.record !== undefined;

function instructionChanges(before: Workflow, after: Workflow): Change[] {
  const [old, now] = [instructionsOf(before), instructionsOf(after)];
  const [was, is] = [new Map(old.map((it) => [it.id, it])), new Map(now.map((it) => [it.id, it]))];
  const [wasIn, isIn] = [wrappersOf(old), wrappersOf(now)];
  const deleted = new Set([...was.keys()].filter((id) => !is.has(id)));
  const order = diffArrays(
    [...was.keys()].filter((id) => is.has(id)),
    [...is.keys()].filter((id) => was.has(id)),
  );
  const moved = new Set(order.flatMap((it) => (it.added ? it.value : [])));
  const whole = (it: Instruction) =>
    `${describeInstruction(it)}${isStep(it) && it.risk === "write" ? ", which writes" : ""}`;

  const gone = old
    .filter(({ id }) => deleted.has(id))
    .map((it) => ({ step: it.id, text: `Deleted: ${whole(it)}.`, review: matters(it) }));
  const rest = now.flatMap((it, at) => {
    const earlier = was.get(it.id);
    const where = `after ${now[at - 1]?.id ?? "the start"}`;
    if (!earlier) return [{ step: it.id, text: `New, ${where}: ${whole(it)}.`, review: matters(it) }];
    const [left, entered] = [wasIn.get(it.id), isIn.get(it.id)];
    const said = [
      ...(moved.has(it.id) ? [plain(`Now comes ${where}.`)] : []),
      ...(left === entered
        ? []
        : [
            (matters(it) ? grave : plain)(
              entered ? `Now runs within ${entered}.` : `No longer runs within ${left}.`,
            ),
          ]),
      ...(isStep(it) && isStep(earlier)
        ? stepChanges(earlier, it, deleted)
        : differs(headOf(earlier), headOf(it))
          ? [grave(`Now: ${whole(it)}. Before: ${whole(earlier)}.`)]
          : []),
    ];
    return said.map((change) => ({ step: it.id, ...change }));
  });
  return [...gone, ...rest];
}

const headOf = (it: Instruction) =>
  it.action === "branch"
    ? [it.cases.map(({ when }) => when), it.otherwise === undefined]
    : { ...it, steps: undefined };

function declarationChanges(before: Workflow, after: Workflow): Change[] {
  const lines = ({
    params,
    computed = {},
    outputs = {},
    secrets,
    origins,
    outcomes = [],
    rules = [],
    noise,
  }: Workflow) =>
    new Map<string, Change>([
      ...Object.entries(params).map(
        ([name, it]) =>
          [
            `The parameter ${name}`,
            (it.unique ? grave : plain)(describeParam(it) + (it.unique ? ", and names only one record" : "")),
          ] as const,
      ),
      ...Object.entries(computed).map(
        ([name, it]) => [`The computed value ${name}`, grave(showFormula(it.formula))] as const,
      ),
      ...Object.entries(outputs).map(([name, it]) => [`The output ${name}`, plain(it.type)] as const),
      ...Object.entries(secrets).map(
        ([name, it]) => [`The secret ${name}`, grave(`for ${it.origins.join(", ")}`)] as const,
      ),
      ...origins.map((it) => [`The origin ${it}`, grave("pages may load from it")] as const),
      ...outcomes.map(
        (it, at) => [`Outcome ${at + 1}`, plain(describeOutcome(it).replace(/\.$/, ""))] as const,
      ),
      ...rules.map((it) => [`The rule ${it.id}`, plain(describeRule(it).replace(/\.$/, ""))] as const),
      ...(noise ? describeNoise(noise) : []).map(
        (it) => [`The noise ${it}`, grave("an oracle passes over its changes")] as const,
      ),
    ]);
  const [was, is] = [lines(before), lines(after)];
  const told = [...new Set([...was.keys(), ...is.keys()])].flatMap((what) => {
    const [old, now] = [was.get(what), is.get(what)];
    if (!now) return [plain(`${what} is gone.`)];
    return old?.text === now.text
      ? []
      : [{ ...now, text: `${what} is ${old ? "now" : "new"}: ${now.text}.` }];
  });
  const rest = (
    [
      "name",
      "description",
      "viewport",
      "browser",
      "background",
      "pagers",
      "scope",
      "commitDeadlineSeconds",
    ] as const
  ).filter((name) => differs(before[name], after[name]));
  return [...told, ...(rest.length > 0 ? [grave(`The workflow differs in: ${rest.join(", ")}.`)] : [])];
}
