import type { Row, StoreView } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { referenceOf } from "../store/references";
import { cellOf, columnsOf, groupBy, readRows, tableIn } from "../store/rows";
import { NEAR_COLUMN } from "../store/table-copy";
import { checkRow } from "./check-row";
import { holdingEntered } from "./entered";
import { withUnmade } from "./find-rows";
import { mentionTest } from "./mentions";
import type { Plan } from "./plan";
import { linksOf, tableOf } from "./rules";
import { meetsAny, tiesOf } from "./subject";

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
  const mentions = mentionTest(plan, view);
  const touches = (table: string, row?: Row) =>
    row !== undefined && (NEAR_COLUMN in row || meetsAny(tiesFor(table, row), row) || mentions(table, row));
  return {
    touches: ({ table, before, after }: RowChange) => touches(table, before) || touches(table, after),
    /** Given that it does not touch this one. */
    hasSubject: ({ table, before, after = before }: RowChange) =>
      tiesFor(table, after).some(({ column }) => cellOf(after, column) !== null),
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
  const subject = subjectTest(plan, view);
  const [main] = plan.contract.changes;
  const known = { ...plan, found: withUnmade(plan.contract, plan.found) };
  const repeatsMain = ({ table, before, after = {} }: RowChange) =>
    main?.kind === "create" &&
    main.table === table &&
    !before &&
    checkRow(main, tableIn(view, table), undefined, after, known).mismatches.length === 0;
  const direct = new Set(changes.filter((change) => subject.touches(change) || repeatsMain(change)));
  const holding = await holdingEntered(plan, view, changes, direct);
  const unrelated = new Set(changes.filter((change) => !direct.has(change) && !holding.has(change)));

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
