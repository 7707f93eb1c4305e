import { followEntry } from "@flow/effect-verifier/internal";
import { type Instruction, type Step, stepsOf, type When, type Workflow } from "@flow/ir";
import { formOfParam, instructionsOf, mapSteps, paramsIn } from "@flow/ir/internal";
import { requireParam } from "../checked";
import { edit } from "../edit";
import { CompileError } from "../error";
import { formulaOf } from "../formulas";
import { withRequired } from "../optional";
import { wantedText } from "./checks";
import { handOn, refuseStranding } from "./delete";
import { withContracts } from "./entries";
import { firstNeed, named, placeOf, rangeOf, replaced, stepsIn } from "./places";
import type { EditOf } from "./schema";
import { requireNewName } from "./values";
import { usedParams, valueNames } from "./whole";

const outside = (workflow: Workflow, inside: readonly Step[]) =>
  stepsOf(workflow).filter((step) => !inside.some(({ id }) => id === step.id));

function refuseSignIn(inside: readonly Step[], workflow: Workflow): void {
  const bound = inside.find((it) => it.signIn || it === stepsOf(workflow)[0]);
  if (bound)
    throw new CompileError(`${named(bound)} opens the application or signs in, which a run does once.`);
}

/** Gives the wrapper an id of its own, where its first step is the first of another's too. */
function wrapperId(workflow: Workflow, wanted: string): string {
  const taken = new Set(instructionsOf(workflow).map(({ id }) => id));
  let id = wanted;
  for (let nth = 2; taken.has(id); nth++) id = `${wanted}-${nth}`;
  return id;
}

function conditionsOf(workflow: Workflow, { if: test, shows }: Pick<EditOf<"when">, "if" | "shows">): When {
  const [, name, equals] = /^([\p{L}\p{N}_-]+)=([^="'].*)$/u.exec(test ?? "") ?? [];
  const when: When = [];
  const param = name && Object.hasOwn(workflow.params, name) ? workflow.params[name] : undefined;
  if (param && equals && !formOfParam(param).fits(equals))
    throw new CompileError(`${name} is ${formOfParam(param).expected}, and so never "${equals}".`);
  if (name && equals) when.push({ kind: "param", name, equals });
  else if (test) when.push({ kind: "formula", holds: formulaOf(workflow, test) });
  if (shows) when.push({ kind: "text", role: "text", text: wantedText(workflow, shows) });
  if (when.length === 0)
    throw new CompileError(
      "Give the condition: a parameter's value, a formula, or a text that the page shows.",
    );
  return when;
}

/** Runs some steps only under a condition. A parameter that it names, and that the workflow lacks, is added. */
export function withCondition(
  workflow: Workflow,
  { first, last = first, ...said }: EditOf<"when">,
): Workflow {
  const when = conditionsOf(workflow, said);
  const inside = stepsIn(workflow, rangeOf(workflow, first, last));
  refuseSignIn(inside, workflow);
  const [user, giver] =
    firstNeed(
      outside(workflow, inside).map((it) => ({
        ...it,
        contract: it.contract && inside.every((own) => own.action === "select") ? undefined : it.contract,
      })),
      inside,
    ) ?? [];
  if (user && giver)
    throw new CompileError(
      `${user.id} needs what ${named(giver)} picks or reads, so the condition must cover it too.`,
    );
  // A page that does not show the text may be the one that these steps lead to.
  if (said.if !== undefined) refuseStranding(stepsOf(workflow), inside, "cannot be left out of a run");

  const params = { ...workflow.params };
  for (const it of when) {
    if (it.kind !== "param" || valueNames(workflow).includes(it.name)) continue;
    requireNewName(workflow, it.name);
    params[it.name] = { type: "text" };
  }
  const [only, further] = when;
  const deciding = only?.kind === "param" && !further ? only : undefined;
  let edited = handOn({ ...workflow, params }, inside);
  for (const step of inside)
    edited = withContracts(edited, step, (contract, entry, others, write) =>
      inside.some(({ id }) => id === write.id)
        ? contract
        : followEntry.sometimes(contract, entry, others, deciding),
    );
  const id = wrapperId(workflow, `if-${first}`);
  const wrapped = replaced(edited, first, last, (steps) => [
    { id, action: "branch", cases: [{ when, steps }], otherwise: [] },
  ]);
  // The run may now end elsewhere than the demonstration did.
  const endsThere = inside.some((it) => it === stepsOf(workflow).findLast(({ action }) => action !== "read"));
  return endsThere ? { ...wrapped, checkpoint: { checks: [] } } : wrapped;
}

export function withLoop(
  workflow: Workflow,
  { first, last = first, param, list, max }: EditOf<"loop">,
): Workflow {
  requireParam(workflow, param);
  if (list !== undefined) requireNewName(workflow, list);
  const inside = stepsIn(workflow, rangeOf(workflow, first, last));
  const others = outside(workflow, inside);
  refuseSignIn(inside, workflow);
  if (!paramsIn(inside).has(param)) throw new CompileError(`None of these steps uses ${param}.`);
  const user = others.find((it) => paramsIn(it).has(param)) ?? firstNeed(others, inside)?.[0];
  if (user) throw new CompileError(`${named(user)} depends on ${param} too, so the loop must cover it.`);
  const editor = edit(withRequired(workflow, param));
  const looped =
    list === undefined
      ? editor.forEachRecord([first, last], { param, max })
      : editor.forEach([first, last], { param, list, max });
  // Each pass opens the page anew, so what a step before the loop entered there is gone.
  const held = inside.flatMap(({ holds = [] }) => holds).find((id) => others.some((it) => it.id === id));
  if (held) throw new CompileError(`Each pass writes what ${held} enters, so the loop must cover it.`);
  return mapSteps(looped.draft, (step) =>
    inside.some(({ id }) => id === step.id) && others.some(({ id }) => id === step.samePageAs)
      ? { ...step, samePageAs: inside[0]?.id === step.id ? undefined : inside[0]?.id }
      : step,
  );
}

/** Takes away a loop, or a condition that has one case. Its steps then run once in every run. */
export function unwrap(workflow: Workflow, id: string): Workflow {
  const { instruction } = placeOf(workflow, id);
  const put = (steps: Instruction[]) => replaced(workflow, id, id, () => steps);
  if (instruction.action === "each") {
    const { as, of, steps } = instruction;
    const { list, ...param } =
      "list" in of ? requireParam(workflow, of.list) : { type: "text" as const, list: true };
    return { ...put(steps), params: { ...workflow.params, [as]: param } };
  }
  if (instruction.action !== "branch") throw new CompileError(`${id} is neither a condition nor a loop.`);
  const [only, other] = instruction.cases;
  if (!only || other || instruction.otherwise?.length)
    throw new CompileError(`${id} chooses between several ways. Delete the steps of the others first.`);
  return withConditionMet(
    put(only.steps),
    only.when.flatMap((it) => (it.kind === "param" ? it : [])),
  );
}

/** A column that was expected only under the condition is expected always, unless something else decides by it. */
function withConditionMet(workflow: Workflow, met: readonly { name: string; equals: string }[]): Workflow {
  const stillDecides = usedParams(mapSteps(workflow, (step) => ({ ...step, contract: undefined })));
  const idle = met.filter(({ name }) => !stillDecides.has(name));
  return JSON.parse(JSON.stringify(workflow), (_, it) => {
    const isIts = idle.some(
      ({ name }) => JSON.stringify(it?.follows) === JSON.stringify([[{ param: name }]]),
    );
    return isIts && it.examples.length === 1 ? it.examples[0].value : it;
  });
}
