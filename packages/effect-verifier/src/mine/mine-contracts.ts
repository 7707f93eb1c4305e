import { Contract, type Noise } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { describeNoise } from "../store/noise";
import { changedColumns, entryOf, kindOf } from "../store/rows";
import type { MiningInput, MiningStep } from "./input";
import { learnNoise } from "./learn-noise";
import { mineContract } from "./mine-contract";
import { withoutOthers } from "./others-work";
import { limitsOf, reviewContract } from "./review";
import {
  effectOf,
  isHousekeeping,
  isLogRow,
  isReadMark,
  isScratch,
  type Stray,
  writesUnasked,
} from "./sort-changes";
import { StepChanges } from "./step-changes";
import { StoreKnowledge } from "./store-knowledge";

/** The contracts that a demonstration gave, and what changes by itself. */
export interface Mined {
  /** By step id. A step that has one is a write. */
  contracts: Record<string, Contract>;
  noise: Noise;
  /** The steps that only opened a record, and whose changes are bookkeeping. */
  openings: string[];
  /** For the author to review. */
  notes: string[];
}

const rowsOf = (step: MiningStep) => step.change?.rows ?? [];

/** A commit that landed after its step had ended belongs to the step that asked for it. */
function withLateCommits(input: MiningInput): MiningInput {
  const steps = [...input.steps];
  const store = new StoreKnowledge(input, 0);
  const isLasting = (change: RowChange) => !isScratch(change.table, store) && !isLogRow(change, store);
  for (const [at, step] of input.steps.entries()) {
    const asker = steps.findLastIndex((one, index) => index <= at && one.sentMutatingRequest);
    const asked = steps[asker];
    if (!asked || asker === at || asked.signIn || !step.change || rowsOf(asked).some(isLasting)) continue;
    const [then, now] = [new StepChanges(input, 0, asker), new StepChanges(input, 0, at)];
    const enteredBefore = ({ text }: { text: string }) =>
      then.story.form.some((value) => value.text === text);
    const kept = now.rows.filter(isLasting).flatMap((change) => now.kept(change));
    if (kept.length === 0 || !kept.every(enteredBefore)) continue;
    const tables = [...(asked.change?.tables ?? []), ...step.change.tables];
    steps[asker] = {
      ...asked,
      change: { ...step.change, tables, rows: [...rowsOf(asked), ...step.change.rows] },
    };
    steps[at] = { ...step, change: undefined };
  }
  return { ...input, steps };
}

/** Whether a step opened a record, and changed no more than a read mark does. */
function onlyOpens(input: MiningInput, at: number): boolean {
  const step = input.steps[at];
  if (!step?.opens || rowsOf(step).length === 0 || (step.sentMutatingRequest && !step.mayOnlyRead))
    return false;
  const changes = new StepChanges(input, 0, at);
  return changes.rows.every((change) => isHousekeeping(changes, change) || isReadMark(changes, change));
}

/** The steps that get no contract, whatever they changed. What they changed is the first evidence of noise. */
function quietSteps(input: MiningInput): MiningStep[] {
  const unasked = input.steps.filter((step) => step.signIn || !step.sentMutatingRequest);
  const recurrences = (table: string) => {
    const touching = unasked.filter((step) =>
      rowsOf(step).some((change) => change.table === table && kindOf(change) !== "update"),
    );
    return touching.some(({ signIn }) => signIn) ? Number.POSITIVE_INFINITY : touching.length;
  };
  return input.steps.filter((step, at) => {
    const override = entryOf(input.overrides, step.id);
    if (override) return override === "harmless";
    if (step.signIn || rowsOf(step).length === 0 || onlyOpens(input, at)) return true;
    const changes = new StepChanges(input, 0, at);
    if (!step.sentMutatingRequest) return !writesUnasked(changes, step.entered.length > 0, recurrences);
    return step.mayOnlyRead === true && changes.rows.every((change) => isHousekeeping(changes, change));
  });
}

/** Turns what a demonstration changed into a contract for each write, and the noise around them. Pure. */
export function mineContracts(recorded: MiningInput): Mined {
  const { input: own, busy, unsure } = withoutOthers(recorded);
  const input = withLateCommits(own);
  const quiet = quietSteps(input);
  const isOpening = (step: MiningStep) => onlyOpens(input, input.steps.indexOf(step));
  const known: Stray[] = quiet.flatMap((step) =>
    rowsOf(step).map((change) => ({
      change,
      step: step.id,
      atSignIn: step.signIn,
      atOpening: isOpening(step),
    })),
  );
  const strays = [...known];
  const restless = (table: string) =>
    known.flatMap(({ change }) =>
      change.table === table && kindOf(change) === "update" && change.after && !store.table(table).fileColumn
        ? changedColumns(change)
        : [],
    );
  const store = new StoreKnowledge(input, 0);
  const contracts = new Map<string, Contract>();
  const written: ReturnType<typeof mineContract>["rows"] = [];
  const notes: string[] = [];
  let from = 0;
  for (const [at, step] of input.steps.entries()) {
    if (quiet.includes(step)) continue;
    const changes = new StepChanges(input, from, at);
    const isDeclared = entryOf(input.overrides, step.id) === "write";
    const found = effectOf(changes, known);
    const effect = found.length === 0 && isDeclared ? changes.rows : found;
    strays.push(
      ...changes.rows
        .filter((change) => !effect.includes(change))
        .map((change) => ({ change, step: step.id, atSignIn: false })),
    );
    if (effect.length === 0) {
      if (isDeclared)
        notes.push(
          `Step ${step.id} is declared a write, but the oracle saw it change nothing, so it has no contract.`,
        );
      continue;
    }
    // A column that also changes by itself is still the effect when the write changes nothing else.
    const isAllRestless = effect.every(
      (change) =>
        kindOf(change) === "update" &&
        changedColumns(change).every((column) => restless(change.table).includes(column)),
    );
    const { contract: mined, rows } = mineContract(changes, effect, isAllRestless ? () => [] : restless);
    const contract = { ...mined, ...limitsOf(mined, changes, rows) };
    const cut = Object.keys(step.change?.omitted ?? {}).filter((table) =>
      effect.some((change) => change.table === table),
    );
    const remarks = [
      ...reviewContract(contract, changes),
      ...new Set(
        effect
          .filter((change) => unsure.has(change))
          .map(
            ({ table }) =>
              `a number of another record in ${table} moved too. If that was a colleague's doing, record the task again.`,
          ),
      ),
      ...cut.map(
        (table) => `more rows of ${table} changed than a recording holds, so the contract is incomplete.`,
      ),
      ...(step.sentMutatingRequest
        ? []
        : ["it sent no request that looks like a write, yet the store changed."]),
      ...(Contract.safeParse(contract).success
        ? []
        : ["a changed row cannot be found again; edit the contract's lookups."]),
    ];
    notes.push(...remarks.map((remark) => `Step ${step.id}: ${remark}`));
    contracts.set(step.id, contract);
    written.push(...rows);
    from = at + 1;
  }
  const bound = written.flatMap(({ change, boundColumns }) =>
    boundColumns.map((column) => ({ table: change.table, column })),
  );
  const noise = learnNoise(strays, { rows: written, bound }, store);
  const ignored = describeNoise(noise);
  if (ignored.length > 0) notes.push(`Ignored as noise: ${ignored.join(", ")}.`);
  if (busy.length > 0) notes.push(`Taken for others' work, and left out: changes to ${busy.join(", ")}.`);
  const openings = quiet
    .filter((step) => isOpening(step) && !entryOf(input.overrides, step.id))
    .map(({ id }) => id);
  notes.push(
    ...openings.map(
      (id) => `Step ${id}: opening the record marks it in the store, which is taken for no write.`,
    ),
  );
  return { contracts: Object.fromEntries(contracts), noise, notes, openings };
}
