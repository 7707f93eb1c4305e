import type { Expectation, RowChange, StoredRow } from "@flow/ir/internal";
import { isActorName } from "../store/names";
import { cellOf, changedColumns } from "../store/rows";
import { storedMoment } from "../values/dates";
import { mayLink, type Way } from "./row-finder";
import type { RowNames } from "./row-names";
import type { StepChanges } from "./step-changes";

export type Link = Extract<Expectation, { row: string }>;

/** The write that a cell belongs to. */
export interface Write {
  step: StepChanges;
  rows: readonly RowChange[];
  names: RowNames;
}

export function wayTo({ step, rows }: Write, stored: StoredRow): Way | undefined {
  const change = rows.find(
    ({ table, before }) => before && step.store.idOf({ table, row: before }) === step.store.idOf(stored),
  );
  return change ? step.finder.changed(stored, changedColumns(change)) : step.finder.bySubject(stored);
}

/** A foreign key to a row that the write creates or changes, or that the subject's keys find. */
export function subjectLink(write: Write, change: RowChange, column: string): Link | undefined {
  const { step, rows, names } = write;
  const reference = step.store.reference(change.table, column);
  if (!reference || !change.after) return undefined;
  const cell = cellOf(change.after, column);
  const created = rows.find(
    ({ table, before, after }) =>
      table === reference.table && !before && cellOf(after, reference.to) === cell,
  );
  if (created) return { row: names.ofCreated(created), column: reference.to };
  const parent = step.store.parentOf({ table: change.table, row: change.after }, column);
  const way = parent && wayTo(write, parent);
  if (!parent || !way?.followsSubject) return undefined;
  // A chosen option that also happens to be a word in the subject's row stays the option.
  const isNamed = step.finder.subjects
    .get(step.store.idOf(parent))
    ?.matches.some(({ value }) => value.kind === "identifier" || value.kind === "name");
  const isChosen = step.finder.byEntered(
    parent,
    step.story.form.flatMap(({ codeOf }) => codeOf ?? []),
  );
  return isChosen && !isNamed ? undefined : { row: names.ofWay(way), column: reference.to };
}

/** A foreign key to the row of an option, of the signed-in user, or of something that an earlier step created. */
export function enteredLink({ step, names }: Write, change: RowChange, column: string): Link | undefined {
  const reference = step.store.reference(change.table, column);
  const parent = change.after && step.store.parentOf({ table: change.table, row: change.after }, column);
  if (!reference || !parent) return undefined;
  const [first, second] = isActorName(column)
    ? [step.story.earlier, step.story.form]
    : [step.story.form, step.story.earlier];
  const way = step.finder.byEntered(parent, first) ?? step.finder.byEntered(parent, second);
  return way && { row: names.ofWay(way), column: reference.to };
}

/** The rows whose key a cell holds, where no foreign key says so. `byName` asks that the column's name suggest it. */
export function looseLinks(write: Write, change: RowChange, column: string, byName = true): Link[] {
  const { step, rows, names } = write;
  const cell = cellOf(change.after, column);
  if (
    !cell ||
    step.store.reference(change.table, column) ||
    step.store.table(change.table).key.join() === column
  )
    return [];
  const row = change.after ?? {};
  const isOnlyWay = () =>
    !Object.keys(row).some((other) => !isActorName(other) && subjectLink(write, change, other));
  const holds = (stored: StoredRow) =>
    step.finder.keyOf(stored) === cell &&
    (!byName || mayLink(column, row, stored.table, step.store, isOnlyWay()));
  const keyColumn = ({ table }: { table: string }) => step.store.table(table).key[0] ?? "";
  const others = rows.filter((other) => other.table !== change.table);
  const created = others.filter(
    ({ table, before, after }) => !before && after && holds({ table, row: after }),
  );
  const changed = others.flatMap(({ table, before }) => (before ? [{ table, row: before }] : []));
  const existing = [...changed, ...step.finder.shown]
    .filter(holds)
    .flatMap((stored) => wayTo(write, stored) ?? []);
  return [
    ...created.map((other) => ({ row: names.ofCreated(other), column: keyColumn(other) })),
    ...existing.map((way) => ({ row: names.ofWay(way), column: keyColumn(way.stored) })),
  ];
}

/** The same-named columns of the rows that a row points to, where they hold the same value. */
export function copies(write: Write, change: RowChange, column: string): Link[] {
  const { step, names } = write;
  const row = change.after ?? {};
  const cell = cellOf(row, column);
  if (!cell || /^[01]$/.test(cell)) return [];
  return Object.keys(row).flatMap((pointer) => {
    const parent = step.store.parentOf({ table: change.table, row }, pointer);
    const way = parent && (wayTo(write, parent) ?? step.finder.byEntered(parent, step.story.form));
    const source = Object.keys(parent?.row ?? {}).find(
      (name) =>
        cellOf(parent?.row, name) === cell &&
        name !== "id" &&
        (name.includes(column) || column.includes(name)),
    );
    return way && source !== undefined && pointer !== column
      ? [{ row: names.ofWay(way), column: source }]
      : [];
  });
}

/** A cell that repeats something particular to the subject, as a message repeats its address. */
export function subjectCopy(write: Write, change: RowChange, column: string): Link | undefined {
  const cell = cellOf(change.after, column) ?? "";
  if (change.before || !/\S@\S|\p{L}.*\d{3}|\d{3}.*\p{L}/u.test(cell) || storedMoment(cell)) return undefined;
  for (const stored of write.step.finder.shown) {
    const source = Object.keys(stored.row).find((name) => cellOf(stored.row, name) === cell);
    const way = source !== undefined && wayTo(write, stored);
    if (way) return { row: write.names.ofWay(way), column: source };
  }
  return undefined;
}

/** A row that is deleted along with its parent stands for all of the parent's rows, however many they are. */
export function cascadeOf({ step, rows }: Write, stored: StoredRow): Way | undefined {
  const { store, finder } = step;
  const deleted = rows.flatMap(({ table, before, after }) =>
    before && !after ? [store.idOf({ table, row: before })] : [],
  );
  for (const column of Object.keys(stored.row)) {
    const [parent, to] = [store.parentOf(stored, column), store.reference(stored.table, column)?.to];
    if (!parent || to === undefined || parent.table === stored.table || !deleted.includes(store.idOf(parent)))
      continue;
    const way = finder.changed(parent, []);
    return { stored, where: [], links: [{ column, way, to }], followsSubject: way.followsSubject };
  }
  return undefined;
}
