import type { TableInfo } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { isActorName, isPointerName, isPresenceName } from "../store/names";
import { byTransaction, precedes } from "../store/origins";
import { cellOf, changedColumns, columnsOf, entryOf, isTextColumn, kindOf } from "../store/rows";
import { codesIn, holdsCode } from "../values/codes";
import { movement } from "../values/numbers";
import { isProse, isTelling } from "../values/text";
import type { MiningInput, MiningStep } from "./input";
import { isLogRow, isScratch } from "./sort-changes";
import { StepChanges } from "./step-changes";
import type { Value } from "./story";
import { isTimestamp } from "./unentered";

const rowOf = ({ table, before, after }: RowChange) => ({ table, row: after ?? before ?? {} });

/** One step's changes, with every record in view that the demonstration picked, also later. */
class Sorting {
  readonly step: StepChanges;

  constructor(input: MiningInput, at: number) {
    const first = input.steps[0]?.id ?? "";
    this.step = new StepChanges(
      { ...input, subjects: input.subjects.map((it) => ({ ...it, step: first })) },
      0,
      at,
    );
  }

  /** A row of a picked record's table that is not that record, or one that points to such a row. */
  isOnAnother(change: RowChange): boolean {
    const { store, finder } = this.step;
    const homes = finder.shown.map(({ table }) => table);
    if (store.table(change.table).fileColumn || this.step.touchesSubject(change)) return false;
    const { table, row } = rowOf(change);
    const points = (column: string) =>
      cellOf(row, column) !== null &&
      !isActorName(column) &&
      homes.includes(store.reference(table, column)?.table ?? "");
    return (change.before !== undefined && homes.includes(table)) || Object.keys(row).some(points);
  }

  /** Whether an entered value finds the row as it was, or one that it points to. */
  isNamedBy(change: RowChange, values: readonly Value[]): boolean {
    const { finder, store } = this.step;
    const stored = rowOf(change);
    const parents = Object.keys(stored.row).flatMap((it) => store.parentOf(stored, it) ?? []);
    return [{ ...stored, row: change.before ?? {} }, ...parents].some((row) => finder.byEntered(row, values));
  }

  /** The entered values that a row holds. An option counts only where nothing was typed. */
  held(change: RowChange): Value[] {
    const { form } = this.step.story;
    const isTyped = (value: Value) => !value.codeOf && !form.some(({ codeOf }) => codeOf === value);
    const typed = form.filter((value) => isTyped(value) && isTelling(value.text));
    const held = new Set([
      ...this.step.kept(change),
      ...changedColumns(change).flatMap((column) => this.step.embedded(change, column)),
      ...typed.filter((value) => this.isNamedBy(change, [value])),
    ]);
    return [...held].filter((value) => typed.length === 0 || typed.includes(value));
  }

  pointsTo(child: RowChange, parent: RowChange, loosely: boolean): boolean {
    const { store, finder } = this.step;
    return columnsOf(child.after).some((column) => {
      const [cell, reference] = [cellOf(child.after, column), store.reference(child.table, column)];
      if (cell === null) return false;
      if (reference)
        return reference.table === parent.table && cellOf(rowOf(parent).row, reference.to) === cell;
      return (
        loosely &&
        child.table !== parent.table &&
        isPointerName(column) &&
        !isActorName(column) &&
        finder.keyOf(rowOf(parent)) === cell
      );
    });
  }

  /** Whether a row is tied to a picked record, or quotes its code. */
  isOnSubject(change: RowChange): boolean {
    const keys = this.step.story.subjects.flat().filter(({ kind }) => kind === "identifier");
    const codes = keys.flatMap(({ text }) => codesIn(text));
    return this.step.touchesSubject(change) || holdsCode(rowOf(change).row, codes);
  }

  isBySignedInUser(change: RowChange): boolean {
    const { store, finder, story } = this.step;
    return columnsOf(change.after).some((column) => {
      const parent = store.parentOf(rowOf(change), column);
      return parent !== undefined && finder.byEntered(parent, story.earlier) !== undefined;
    });
  }
}

/** Of a step's changes in doubt, those that something ties to the demonstration. */
function ownAmong(
  sorting: Sorting,
  doubtful: readonly RowChange[],
  mayWrite: boolean,
  busy: ReadonlySet<string>,
): Set<RowChange> {
  const { step } = sorting;
  const held = new Map(step.rows.map((change) => [change, sorting.held(change)]));
  const countOf = (change: RowChange) => held.get(change)?.length ?? 0;
  const holdsMost = (change: RowChange) =>
    countOf(change) > 0 &&
    step.rows.every(
      (other) =>
        other.table !== change.table ||
        countOf(other) + Number(other !== change && step.touchesSubject(other)) <= countOf(change),
    );
  const isWorded = (change: RowChange) => held.get(change)?.some(({ text }) => isProse(text));
  // A colleague may charge another record the very amount that was entered.
  const isChance = (change: RowChange) =>
    busy.has(change.table) && sorting.isOnAnother(change) && !sorting.isNamedBy(change, step.story.form);
  const anchors = step.rows.filter(
    (change) => isWorded(change) || (mayWrite && holdsMost(change) && !isChance(change)),
  );
  const { apart } = byTransaction(step.rows.filter(isWorded), doubtful, ({ origin }) => origin);
  const open = new Set(doubtful.filter((change) => !apart.flat().includes(change)));
  const own = new Set(step.rows.filter((change) => !doubtful.includes(change)));
  const take = (changes: Iterable<RowChange>) => {
    for (const change of changes) if (open.delete(change)) own.add(change);
  };
  take(doubtful.filter((change) => anchors.includes(change) || sorting.isOnSubject(change)));
  const isLinked = (change: RowChange, other: RowChange) =>
    (!other.before && sorting.pointsTo(change, other, !sorting.isOnAnother(change))) ||
    (mayWrite && sorting.pointsTo(other, change, false));
  for (const other of own) {
    if (isScratch(other.table, step.store)) continue;
    take([...open].filter((change) => isLinked(change, other)));
    if (mayWrite && other.origin && (countOf(other) > 0 || step.touchesSubject(other)))
      take(byTransaction([other], [...open], ({ origin }) => origin).together);
  }
  // A log's line may name no record. It is the write's if it is the only one by the user who signed in.
  const lines = [...open].filter(
    (change) =>
      isLogRow(change, step.store) &&
      ![...own].some(({ table }) => table === change.table) &&
      sorting.isBySignedInUser(change),
  );
  if (mayWrite && lines.length === 1) take(lines);
  return own;
}

/** Whether a row only had its numbers moved, as the balance of a bank's own account is by a fee. */
function onlyMoves(change: RowChange, table: TableInfo): boolean {
  const columns = changedColumns(change).filter((column) => !isTimestamp(cellOf(change.after, column)));
  return (
    kindOf(change) === "update" &&
    columns.length > 0 &&
    columns.every(
      (it) =>
        !isPointerName(it) &&
        !isTextColumn(table, it) &&
        movement(cellOf(change.before, it) ?? "", cellOf(change.after, it)),
    )
  );
}

/**
 * The demonstration without what others did meanwhile, and the tables in which they were at work. `unsure` are the
 * changes that it keeps although they may be another's.
 */
export function withoutOthers(input: MiningInput): {
  input: MiningInput;
  busy: string[];
  unsure: ReadonlySet<RowChange>;
} {
  const sorted = input.steps.map((step, at) => ({
    step,
    sorting: step.change?.rows.length ? new Sorting(input, at) : undefined,
  }));
  const mayWrite = ({ id, sentMutatingRequest, signIn }: MiningStep) =>
    (sentMutatingRequest && !signIn) || entryOf(input.overrides, id) === "write";
  const isUpkeep = ({ step }: Sorting, change: RowChange) =>
    isScratch(change.table, step.store) ||
    (kindOf(change) === "update" && changedColumns(change).every(isPresenceName));

  const busy = new Set(input.located?.busy);
  for (const [at, { step, sorting }] of sorted.entries()) {
    // A commit may land a step late.
    const isIdle =
      step.sentNothing && !input.steps.slice(Math.max(0, at - 1), at).some((it) => it.sentMutatingRequest);
    for (const change of sorting && !mayWrite(step) && !step.signIn ? sorting.step.rows : []) {
      if (!sorting || isUpkeep(sorting, change) || sorting.held(change).length > 0) continue;
      if (sorting.isOnAnother(change) || (isIdle && !sorting.step.touchesSubject(change)))
        busy.add(change.table);
    }
  }

  const [dropped, unsure] = [new Set<string>(), new Set<RowChange>()];
  const steps = sorted.map(({ step, sorting }) => {
    if (!step.change || !sorting) return step;
    const doubtful = step.change.rows.filter(
      (change) =>
        !isUpkeep(sorting, change) &&
        (busy.has(change.table) || (!step.signIn && sorting.isOnAnother(change))),
    );
    if (doubtful.length === 0) return step;
    const own = ownAmong(sorting, doubtful, mayWrite(step), busy);
    const rest = doubtful.filter((change) => !own.has(change));
    // With no other sign of anyone, such a change during a write is likelier the write's than a colleague's.
    const isAlone = busy.size === 0 && mayWrite(step) && own.size > 0;
    const mayBeOwn = (change: RowChange) =>
      onlyMoves(change, sorting.step.store.table(change.table)) &&
      ![...own].some(({ origin }) => precedes(change.origin, origin));
    if (isAlone && rest.every(mayBeOwn)) {
      for (const change of rest) unsure.add(change);
      return step;
    }
    for (const { table } of rest) dropped.add(table);
    return {
      ...step,
      change: { ...step.change, rows: step.change.rows.filter((change) => own.has(change)) },
    };
  });
  return { input: { ...input, steps }, busy: [...dropped].sort(), unsure };
}
