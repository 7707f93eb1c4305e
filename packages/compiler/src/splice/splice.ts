import { mergeNoise } from "@flow/effect-verifier";
import { type Entry, followEntry, lossesIn, unseenIn } from "@flow/effect-verifier/internal";
import { type Contract, type Step, stepsOf, type Workflow } from "@flow/ir";
import { instructionsOf, isStep, keysIn, mapSteps, paramsIn, targetOf } from "@flow/ir/internal";
import { entryOf, formOf, UNLEARNED, withContracts } from "../edits/entries";
import { mapHoles } from "../edits/holes";
import { named, placeOf } from "../edits/places";
import { remade } from "../edits/whole";
import { CompileError } from "../error";
import { refuseNameOnly } from "../name-only";
import { withOptional } from "../optional";
import { nonEmpty } from "../text";
import { type Mixed, type Part, partOf } from "./part";
import { withSteps } from "./place";

/** A workflow with newly recorded steps in it. */
export interface Spliced extends Pick<Part, "actions" | "notes"> {
  workflow: Workflow;
}

/** Puts what was done by hand into the workflow. A write that the recording shows gets its contract from it. The revision stays. */
export function splice(workflow: Workflow, mixed: Mixed): Spliced {
  const part = partOf(workflow, mixed);
  const notes = [...part.notes];
  const spliced = remade(workflow, () => {
    const learned = new Map(
      writesShown(part, mixed).flatMap((it) => (it.contract ? [[it.id, it.contract] as const] : [])),
    );
    const bare = mapSteps(workflow, (step) =>
      learned.has(step.id) ? { ...step, contract: UNLEARNED } : step,
    );
    let edited = withSteps(withValuesFollowed(bare, part), part, mixed);
    for (const step of part.fresh.filter(({ id }) => !stepsOf(workflow).some((it) => it.id === id)))
      edited = withContracts(edited, step, (contract, entry, _, write) => {
        if (entry.values.length === 0) return contract;
        notes.push(
          `The contract of ${write.id} takes the column for ${step.id} by its name. No oracle saw it stored there.`,
        );
        return followEntry.added(contract, entry) ?? refuseStale(step, write);
      });
    edited = mapSteps(edited, (step) => {
      const contract = learned.get(step.id);
      return contract ? { ...step, contract: withUnshown(contract, step.id, workflow, part) } : step;
    });
    const { noise } = part.compiled;
    if (learned.size > 0 && noise)
      edited = { ...edited, noise: workflow.noise ? mergeNoise(workflow.noise, noise) : noise };
    const optional = [...paramsIn(part.fresh)].filter((name) => workflow.params[name]?.optional);
    return optional.reduce(withOptional, withKeysAdded(edited, part));
  });
  if (part.fresh.some((it) => targetOf(it)?.record)) refuseNameOnly(spliced, part.keys);
  return { workflow: spliced, actions: part.actions, notes };
}

function refuseStale(step: Step, write: Step): never {
  throw new CompileError(
    `The contract of ${write.id} has no column for ${named(step)}, and would refute every run. It is learned from a write that lands: record again with --oracle, on a record that has another value there, and approve the write.`,
  );
}

/**
 * The steps that remain to be run, from the new ones to the write whose entries they change, as a workflow of its own.
 * That write has no contract, so that it can be learned again. Nothing where no contract needs that.
 */
export function restAfter(
  workflow: Workflow,
  mixed: Mixed,
): { workflow: Workflow; byHand: Step[] } | undefined {
  const part = partOf(workflow, mixed);
  const last = part.fresh.at(-1);
  const edited = withSteps(
    mapSteps(workflow, (step) => ({ ...step, contract: undefined })),
    part,
    mixed,
  );
  const { list, at } = placeOf(edited, last?.id ?? "");
  const end = list.findIndex((it, index) => index > at && isStep(it) && it.risk === "write");
  const unsaved = part.fresh.slice(part.fresh.findLastIndex((it) => it.risk === "write") + 1);
  const isTouched = unsaved.some(entryOf) || (unsaved.length > 0 && part.dropped.length > 0);
  if (!isTouched || !stepsOf(workflow).find(({ id }) => id === list[end]?.id)?.contract) return undefined;

  const steps = list.slice(at + 1, end + 1);
  const own = new Set(stepsOf({ ...edited, steps }).map(({ id }) => id));
  const rest = mapSteps({ ...edited, steps, checkpoint: { checks: [] }, rules: undefined }, (step) => ({
    ...step,
    samePageAs: own.has(step.samePageAs ?? "") ? step.samePageAs : undefined,
    holds: nonEmpty(step.holds?.filter((id) => own.has(id)) ?? []),
  }));
  const filled = mapHoles(
    rest,
    (hole) =>
      ("key" in hole && (part.keys[hole.key] ?? mixed.outputs?.[hole.key.replace(/^read-/, "")])) || hole,
  );
  // The values of loops and formulas are given to it as they were in this run.
  const given = Object.keys(mixed.values).map((name) => [name, edited.params[name] ?? { type: "text" }]);
  const optional = Object.entries(edited.params).filter(([, it]) => it.optional);
  return {
    workflow: { ...filled, computed: undefined, params: Object.fromEntries([...optional, ...given]) },
    byHand: unsaved,
  };
}

/** The writes that were made by hand, or by the workflow after the hand. */
function writesShown({ fresh, performed }: Part, { performers }: Mixed): Step[] {
  const later = performers.includes(undefined) ? performers.slice(performers.lastIndexOf(undefined)) : [];
  return [...fresh, ...[...performed.values()].filter(({ id }) => later.includes(id))].filter(
    (it) => it.risk === "write",
  );
}

/** The contracts that no oracle has seen again follow an entry that now has another value. */
function withValuesFollowed(workflow: Workflow, { fresh }: Part): Workflow {
  let edited = workflow;
  for (const old of stepsOf(workflow)) {
    const twin = fresh.find(({ id }) => id === old.id);
    const [was, is] = [entryOf(old), twin && entryOf(twin)];
    const hasChanged =
      JSON.stringify([was?.values, was?.checked]) !== JSON.stringify([is?.values, is?.checked]);
    if (!twin || !was || !is || !hasChanged) continue;
    const [value, more] = is.values;
    edited = withContracts(edited, old, (contract, entry, others, write) =>
      value === undefined || more || is.checked !== undefined || is.chooses !== was.chooses
        ? refuseStale(twin, write)
        : followEntry.as(contract, entry, others, value),
    );
  }
  return edited;
}

/**
 * A learned contract, with what the old one said of the entries that this run skipped, or that some runs skip, or
 * that changed nothing in this record. A write that lost what the old contract asks is refused.
 */
function withUnshown(
  learned: Contract,
  id: string,
  workflow: Workflow,
  { performed, fresh, dropped }: Part,
): Contract {
  const steps = stepsOf(workflow);
  const old = steps.find((it) => it.id === id);
  if (!old?.contract) return learned;
  const isIn = (some: readonly { id: string }[], step: Step) => some.some((it) => it.id === step.id);
  const sometimes = stepsOf({
    steps: instructionsOf(workflow).filter(
      (it) => it.action === "branch" && !isIn(stepsOf({ steps: [it] }), old),
    ),
  });
  const form = formOf(steps, old);
  const entries = form.flatMap((it) => entryOf(it) ?? []);
  const unshown = form.filter(
    (it) =>
      !isIn([...fresh, ...stepsOf({ steps: dropped })], it) && (!performed.has(it.id) || isIn(sometimes, it)),
  );
  const { contract } = old;
  const keeping = (from: Contract, some: readonly Entry[]) =>
    some.reduce(
      (now, entry) =>
        followEntry.kept(
          now,
          contract,
          entry,
          entries.filter((it) => it !== entry),
        ),
      from,
    );
  const isAgain = ({ step, values, checked }: Entry) => {
    const twin = fresh.find((it) => it.id === step);
    const again = twin && entryOf(twin);
    return twin
      ? JSON.stringify([values, checked]) === JSON.stringify([again?.values, again?.checked])
      : performed.has(step);
  };
  const whole = keeping(
    learned,
    entries.filter(({ step }) => unshown.some((it) => it.id === step)),
  );
  const repeated = entries.filter(isAgain);
  const losses = lossesIn(whole, contract, entries, repeated);
  if (losses.length > 0)
    throw new CompileError(
      `The write of ${id} was made, and did not land as its contract says: ${losses.join(", and ")}. Look the record up. No contract is learned from such a write: if the application no longer keeps a field, delete its step first.`,
    );
  return keeping(whole, unseenIn(whole, contract, entries, repeated));
}

/** A new step or contract may use a key that the old pick of its record did not read. */
function withKeysAdded(workflow: Workflow, { performed }: Part): Workflow {
  const used = keysIn(workflow.steps);
  return mapSteps(workflow, (step) => {
    const [target, shown] = [targetOf(step), performed.get(step.id)];
    const { record } = target ?? {};
    if (!target || !record || !shown) return step;
    const lacking =
      targetOf(shown)?.record?.keys.filter(
        ({ id }) => used.has(id) && !record.keys.some((it) => it.id === id),
      ) ?? [];
    return { ...step, target: { ...target, record: { ...record, keys: [...record.keys, ...lacking] } } };
  });
}
