import { followEntry } from "@flow/effect-verifier/internal";
import { type Check, type Instruction, type Step, stepsOf, type Workflow } from "@flow/ir";
import {
  type Address,
  bodiesOf,
  instructionsOf,
  keysIn,
  mapSteps,
  paramsIn,
  targetOf,
} from "@flow/ir/internal";
import { CompileError } from "../error";
import { GAP, nonEmpty } from "../text";
import { entryOf, isSameField, withContracts } from "./entries";
import { mapHoles } from "./holes";
import { firstNeed, leavesPage, named, placeOf, replaced, sourceOfKey, stepsIn } from "./places";

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const addressAfter = (steps: readonly Step[]): Address | undefined =>
  steps.flatMap((step) => step.checks).findLast((it) => it.kind === "address")?.address;

const picksByIdentifier = (step: Step) =>
  targetOf(step)?.record?.keys.some((it) => it.kind === "identifier" && paramsIn(it.equals).size > 0) ??
  false;

/** The steps that go with these instructions. A subflow that is also called elsewhere stays. */
function stepsNamed(workflow: Workflow, ids: readonly string[]): Step[] {
  const called = instructionsOf(workflow).flatMap((it) =>
    it.action === "call" && !ids.includes(it.id) ? it.subflow : [],
  );
  const doomed = ids.map((id) => placeOf(workflow, id).instruction);
  return stepsIn(
    workflow,
    doomed.filter((it) => it.action !== "call" || !called.includes(it.subflow)),
  );
}

export function deleteSteps(workflow: Workflow, ids: readonly string[]): Workflow {
  const gone = stepsNamed(workflow, ids);
  refuseStranding(stepsOf(workflow), gone);
  return removeSteps(workflow, ids);
}

/** As `deleteSteps`, where others have taken the steps' place and lead to the same pages. */
export function removeSteps(workflow: Workflow, ids: readonly string[]): Workflow {
  const steps = stepsOf(workflow);
  const doomed = new Set(stepsNamed(workflow, ids));
  const [gone, left] = [steps.filter((it) => doomed.has(it)), steps.filter((it) => !doomed.has(it))];
  if (left.length === 0) throw new CompileError("A workflow needs a step.");
  refuseOrphans(gone, left);

  let edited = handOn(workflow, gone);
  for (const step of gone) {
    const later = steps.slice(steps.indexOf(step) + 1);
    const untilWrite = later.slice(0, later.findIndex((it) => it.risk === "write") + 1);
    const isOverwritten = untilWrite.some((it) => left.includes(it) && isSameField(it, step));
    edited = withContracts(edited, step, (contract, entry, others, write) =>
      isOverwritten || gone.some((it) => it.id === write.id)
        ? contract
        : followEntry.without(
            contract,
            entry,
            others.filter((it) => !gone.some(({ id }) => id === it.step)),
          ),
    );
    edited = replaced(edited, step.id, step.id, () => []);
  }
  const isEmptied = (it: Instruction) =>
    bodiesOf(it).length > 0 &&
    stepsIn(edited, [it]).length === 0 &&
    stepsIn(workflow, [placeOf(workflow, it.id).instruction]).length > 0;
  for (const it of instructionsOf(edited).reverse())
    if (ids.includes(it.id) || isEmptied(it)) edited = replaced(edited, it.id, it.id, () => []);

  edited = forgetting(withOwnPicks(withEnding(edited, steps, left), gone), gone, left);
  const [user, giver] = firstNeed(stepsOf(edited), gone) ?? [];
  if (user && giver)
    throw new CompileError(`${named(giver)} cannot go: ${user.id} needs what it picks or reads.`);
  return edited;
}

/** A step that leads to another page can go only with the way back, or where the next step leads on by itself. */
export function refuseStranding(steps: readonly Step[], gone: readonly Step[], cannot = "cannot go"): void {
  steps.forEach((step, at) => {
    if (gone.includes(step) || step.action === "navigate") return;
    const from = steps.findLastIndex((it, index) => index < at && !gone.includes(it)) + 1;
    const leading = steps.slice(from, at).findLast(leavesPage);
    const isBack = same(addressAfter(steps.slice(0, from)), addressAfter(steps.slice(0, at)));
    const leadsOn =
      from > 0 && step.risk === "harmless" && leavesPage(step) && !step.subject && !targetOf(step)?.record;
    if (leading && (from === 0 || !(isBack || leadsOn)))
      throw new CompileError(`${named(leading)} ${cannot}: it leads to the page on which ${step.id} acts.`);
  });
}

function refuseOrphans(gone: readonly Step[], left: readonly Step[]): void {
  for (const step of gone) {
    const tables = step.contract?.changes.flatMap((it) => (it.kind === "create" ? it.table : [])) ?? [];
    const heir = left.find((it) =>
      Object.values(it.contract?.rows ?? {}).some(({ newest, table }) => newest && tables.includes(table)),
    );
    if (heir)
      throw new CompileError(`${named(step)} cannot go: ${heir.id} works on the record that it creates.`);
  }
}

/** Passes what these steps guard on to the next step on their page, for when they do not run. */
export function handOn(workflow: Workflow, absent: readonly Step[]): Workflow {
  const steps = stepsOf(workflow);
  const ids = new Set(absent.map(({ id }) => id));
  const heirs = new Map<string, Step>();
  const subjects = new Map<string, Step["subject"]>();
  for (const step of absent) {
    const rest = steps.slice(steps.findIndex(({ id }) => id === step.id));
    const next = rest.findIndex(({ id }) => !ids.has(id));
    const heir = rest[next];
    if (!heir || heir.window !== step.window || rest.slice(0, next).some(leavesPage)) continue;
    heirs.set(step.id, heir);
    // The record that an absent step picked is nothing to a step that picks its own, or opens another address.
    const isApart =
      (heir.action === "navigate" || picksByIdentifier(heir)) &&
      [...keysIn(step.subject)].some((key) => ids.has(sourceOfKey(key)));
    if (step.subject && !isApart && !subjects.has(heir.id)) subjects.set(heir.id, step.subject);
  }
  return mapSteps(workflow, (step) => {
    if (ids.has(step.id)) return step;
    const anchor =
      step.samePageAs && ids.has(step.samePageAs) ? heirs.get(step.samePageAs)?.id : step.samePageAs;
    return {
      ...step,
      subject: step.subject ?? subjects.get(step.id),
      samePageAs: anchor === step.id ? undefined : anchor,
    };
  });
}

/** The checkpoint of a workflow that now ends earlier. */
function withEnding(workflow: Workflow, steps: readonly Step[], left: readonly Step[]): Workflow {
  const acting = (all: readonly Step[]) => all.findLast((it) => it.action !== "read");
  const last = acting(left);
  if (last === acting(steps)) return workflow;
  const address = addressAfter(left);
  const checks: Check[] = [
    ...(address && !steps.some((it) => it.window) ? [{ kind: "address" as const, address }] : []),
    ...(last?.checks.filter((it) => it.kind === "text") ?? []),
  ];
  return {
    ...workflow,
    checkpoint: { window: last?.window, checks: workflow.checkpoint.checks.length > 0 ? checks : [] },
  };
}

/** A record that an identifier from the run's values picks is no longer compared with what a deleted pick read. */
function withOwnPicks(workflow: Workflow, gone: readonly Step[]): Workflow {
  const isGone = (key: string) => gone.some(({ id }) => id === sourceOfKey(key));
  return mapSteps(workflow, (step) => {
    const target = targetOf(step);
    const record = target?.record;
    if (!target || !record || !picksByIdentifier(step)) return step;
    const keys = record.keys.map((it) =>
      it.kind !== "identifier" && [...keysIn(it.equals)].some(isGone) ? { ...it, equals: undefined } : it,
    );
    return { ...step, target: { ...target, record: { ...record, keys } } };
  });
}

/** No step looks any longer for what the deleted ones entered. */
function forgetting(workflow: Workflow, gone: readonly Step[], left: readonly Step[]): Workflow {
  const ids = new Set(gone.map(({ id }) => id));
  const entries = gone.flatMap((it) => entryOf(it) ?? []);
  const stillGiven = paramsIn(
    left.map((it) => [entryOf(it)?.values, targetOf(it)?.record, "url" in it && it.url]),
  );
  const lost = new Set(
    [...paramsIn(entries.map(({ values }) => values))].filter((it) => !stillGiven.has(it)),
  );
  const isLost = (part: unknown) =>
    [...paramsIn(part)].some((it) => lost.has(it)) ||
    [...keysIn(part)].some((key) => entries.some(({ step }) => step === sourceOfKey(key)));
  // A parameter may still pick a record, and no longer stand in a field or a query.
  const stillTyped = paramsIn(left.map((it) => [entryOf(it)?.values, "url" in it && it.url]));
  const typed = paramsIn(entries.map(({ values }) => values));
  const isUntyped = (part: unknown) => [...paramsIn(part)].some((it) => typed.has(it) && !stillTyped.has(it));
  const pickedAt = left.findIndex((it) => isUntyped(targetOf(it)?.record));
  const searching = new Set(left.slice(0, Math.max(pickedAt, 0)).map(({ id }) => id));
  const loosened = <Part>(part: Part) => part && mapHoles(part, (hole) => (isLost([hole]) ? GAP : hole));
  const address = ({ path, query = {} }: Address, isSearch = false): Address => {
    const kept = Object.entries(query).filter(([, it]) => !isLost(it) && !(isSearch && isUntyped(it)));
    return { path: loosened(path), query: nonEmpty(kept) && Object.fromEntries(kept) };
  };
  const checks = (all: readonly Check[], isSearch = false) =>
    all.flatMap((it): Check[] =>
      it.kind === "address"
        ? [{ ...it, address: address(it.address, isSearch) }]
        : isLost(it) || (isSearch && isUntyped(it))
          ? []
          : [it],
    );

  const edited = mapSteps(workflow, (step) => {
    const isSearch = searching.has(step.id);
    const subject =
      step.subject && nonEmpty(step.subject.filter((it) => !isLost(it) && !(isSearch && isUntyped(it))));
    const entered = gone.find(
      (it) => step.subject?.some((shown) => shown.role !== "field" && isLost(shown)) && isLost(it),
    );
    if (entered && !subject)
      throw new CompileError(`${named(entered)} cannot go: it says which record ${step.id} is about.`);
    const requests = step.requests?.map((request) => ({
      ...request,
      fields: request.fields?.map(({ from, idOf, ...field }) => {
        const kept = from?.filter((id) => !ids.has(id));
        const source = { from: kept && nonEmpty(kept), idOf: idOf && ids.has(idOf) ? undefined : idOf };
        return {
          ...field,
          ...source,
          ...(kept?.length === 0 && { varies: "form" as const, cents: undefined }),
        };
      }),
    }));
    return {
      ...step,
      ...{
        subject,
        requests,
        checks: checks(step.checks, isSearch),
        page: step.page && address(step.page, isSearch || step.id === left[pickedAt]?.id),
      },
      ...{ dialogs: loosened(step.dialogs), replies: loosened(step.replies) },
      holds: step.holds && nonEmpty(step.holds.filter((id) => !ids.has(id))),
    };
  });
  return { ...edited, checkpoint: { ...edited.checkpoint, checks: checks(edited.checkpoint.checks) } };
}
