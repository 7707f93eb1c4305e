import { fillTemplate, type Row, type RowChange, type StoreView, type TableInfo } from "@flow/ir";
import { referenceOf } from "../store/references";
import { cellOf, changedColumns, columnsOf, groupBy, isTextColumn, readRows } from "../store/rows";
import { NEAR_COLUMN } from "../store/table-copy";
import { daysIn } from "../values/dates";
import { enteredNumber } from "../values/numbers";
import { findStorage } from "../values/storage";
import { isProse, isTelling, timesEmbedded } from "../values/text";
import { checkRow } from "./check-row";
import { withUnmade } from "./find-rows";
import type { Plan } from "./plan";
import { fieldsOf, holesOf, isLog, keepsValue, linksOf, tableOf } from "./rules";
import { meetsAny, tiesOf } from "./subject";

/** A value that this many other rows hold in a column is an ordinary one there, as a usual fee is. */
const COMMON_ROWS = 3;

const tableIn = (view: StoreView, name: string): TableInfo =>
  view.tables.find((it) => it.name === name) ?? { name, key: [] };

/** Tells the rows that touch the subject, and those that are another subject's. */
export function subjectTest(plan: Plan, view: StoreView) {
  const known = new Map<string, ReturnType<typeof tiesOf>>();
  const tiesFor = (name: string, row: Row | undefined) => {
    const table = tableIn(view, name);
    const columns = table.columns ?? columnsOf(row);
    const id = JSON.stringify([name, table.columns ? [] : columns]);
    const ties = known.get(id) ?? tiesOf(plan, { ...table, columns }, view.tables);
    known.set(id, ties);
    return ties;
  };
  const touches = (table: string, row?: Row) =>
    row !== undefined && (NEAR_COLUMN in row || meetsAny(tiesFor(table, row), row));
  return {
    touches: ({ table, before, after }: RowChange) => touches(table, before) || touches(table, after),
    /** Given that it does not touch this one. */
    hasSubject: ({ table, before, after = before }: RowChange) =>
      tiesFor(table, after).some(({ column }) => cellOf(after, column) !== null),
  };
}

/** What was typed for this write. A chosen option is left out: it is shared with others' work by its nature. */
export function enteredValues({ contract, bindings }: Plan): string[] {
  const options = Object.entries(bindings.keys).flatMap(([key, text]) =>
    key.endsWith(".label") ? [text] : [],
  );
  const fields = contract.changes.filter((change) => !isLog(change)).flatMap(fieldsOf);
  const texts = fields.flatMap(([, expectation]) => {
    if (typeof expectation === "string") return isProse(expectation) ? [expectation] : [];
    const holes = keepsValue(expectation) ? holesOf(expectation) : [];
    return holes.flatMap(
      (it) => (typeof it !== "string" && "param" in it && fillTemplate([it], bindings)) || [],
    );
  });
  return [...new Set(texts)].filter((text) => isTelling(text) && !options.includes(text));
}

async function isCommon(view: StoreView, table: TableInfo, column: string, cell: string): Promise<boolean> {
  let count = 0;
  for await (const rows of readRows(view, table, [{ column, values: [cell] }])) count += rows.length;
  // The row in question and the write's own are among them.
  return count >= COMMON_ROWS + 2;
}

/** Tells the rows that hold what was entered: all of it, or a part that is no ordinary value there. */
function valueTest(plan: Plan, view: StoreView): (change: RowChange) => Promise<boolean> {
  const values = enteredValues(plan);
  const isWords = (text: string) => /\p{L}/u.test(text) && !enteredNumber(text) && daysIn(text).length === 0;
  const common = new Map<string, boolean>();
  return async (change) => {
    const table = tableIn(view, change.table);
    const held = changedColumns(change).flatMap((column) => {
      const cell = cellOf(change.after, column) ?? "";
      const isId =
        /^\d+$/.test(cell) && (table.key.includes(column) || referenceOf(table, column, view.tables));
      return values
        .filter(
          (text) =>
            !isId &&
            (isWords(text) && timesEmbedded(cell, text) > 0
              ? true
              : findStorage(cell, text, isTextColumn(table, column))),
        )
        .map((text) => ({ column, cell, text }));
    });
    const holdsAll = values.every((text) => held.some((it) => it.text === text));
    if (held.some(({ text }) => isProse(text)) || (holdsAll && (values.length > 1 || values.some(isWords))))
      return true;
    for (const { column, cell } of held) {
      const id = JSON.stringify([table.name, column, cell]);
      if (!common.has(id)) common.set(id, await isCommon(view, table, column, cell));
      if (!common.get(id)) return true;
    }
    return false;
  };
}

/** Where a row's columns point: as the store says, or as the contract does. */
function pointersOf({ contract }: Plan, view: StoreView, { table, before, after }: RowChange) {
  const info = tableIn(view, table);
  const declared = contract.changes
    .filter((change) => tableOf(contract, change) === table)
    .flatMap(linksOf)
    .flatMap(({ column, row, to }) =>
      contract.changes.flatMap((it) =>
        it.kind === "create" && it.name === row ? [{ column, table: it.table, to }] : [],
      ),
    );
  const references = columnsOf(before, after).flatMap(
    (column) => referenceOf(info, column, view.tables) ?? [],
  );
  return [...references, ...declared].flatMap(({ column, table: parent, to }) =>
    [...new Set([cellOf(before, column), cellOf(after, column)])].flatMap((value) =>
      value === null ? [] : [{ table: parent, to, value }],
    ),
  );
}

/**
 * The changes that nothing ties to this write. A change is tied when it touches the subject or a row that points to
 * it, holds what was entered, repeats the main change, or is linked to a new row that is tied.
 */
export async function unrelatedAmong(
  plan: Plan,
  view: StoreView,
  changes: readonly RowChange[],
): Promise<Set<RowChange>> {
  const [subject, holdsEntered] = [subjectTest(plan, view), valueTest(plan, view)];
  const [main] = plan.contract.changes;
  const known = { ...plan, found: withUnmade(plan.contract, plan.found) };
  const repeatsMain = ({ table, before, after = {} }: RowChange) =>
    main?.kind === "create" &&
    main.table === table &&
    !before &&
    checkRow(main, tableIn(view, table), undefined, after, known).mismatches.length === 0;
  const unrelated = new Set<RowChange>();
  for (const change of changes)
    if (!subject.touches(change) && !repeatsMain(change) && !(await holdsEntered(change)))
      unrelated.add(change);

  const pointers = new Map(changes.map((change) => [change, pointersOf(plan, view, change)]));
  const indirect = [...unrelated]
    .filter((change) => !subject.hasSubject(change))
    .flatMap((change) => pointers.get(change)?.map((pointer) => ({ change, ...pointer })) ?? []);
  for (const same of groupBy(indirect, ({ table, to }) => JSON.stringify([table, to])).values()) {
    const parent = view.tables.find(({ name }) => name === same[0]?.table);
    const column = same[0]?.to ?? "";
    if (!parent) continue;
    for await (const rows of readRows(view, parent, [
      { column, values: [...new Set(same.map((it) => it.value))] },
    ]))
      for (const after of rows.filter((row) => subject.touches({ table: parent.name, after: row })))
        for (const { change, value } of same) if (value === cellOf(after, column)) unrelated.delete(change);
  }

  const pointsTo = (child: RowChange, { table, before, after }: RowChange) =>
    !before && pointers.get(child)?.some((it) => it.table === table && cellOf(after, it.to) === it.value);
  const tied = changes.filter((change) => !unrelated.has(change));
  for (const change of tied)
    for (const other of unrelated)
      if (pointsTo(other, change) || pointsTo(change, other)) {
        unrelated.delete(other);
        tied.push(other);
      }
  return unrelated;
}
