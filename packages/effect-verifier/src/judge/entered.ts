import type { StoreView, TableInfo } from "@flow/ir";
import { fillTemplate, type RowChange } from "@flow/ir/internal";
import { referenceOf } from "../store/references";
import { cellOf, changedColumns, groupBy, isTextColumn, readRows, tableIn } from "../store/rows";
import { DIGEST_COLUMN } from "../store/table-copy";
import { daysIn } from "../values/dates";
import { enteredNumber, movement, showNumber } from "../values/numbers";
import { findStorage } from "../values/storage";
import { isProse, isTelling, timesEmbedded } from "../values/text";
import type { Plan } from "./plan";
import { fieldsOf, holesOf, isLog, keepsValue, tableOf } from "./rules";
import { isOption, subjectNames, typedFields } from "./subject";

/** A value that this many rows already held in a column is an ordinary one there, as a usual fee is. */
const COMMON_ROWS = 3;

/** What was typed for this write, by the column that keeps it. */
function enteredIn({ contract, bindings }: Plan): { column: string; text: string }[] {
  const fields = contract.changes.filter((change) => !isLog(change)).flatMap(fieldsOf);
  return fields.flatMap(([column, expectation]) => {
    const texts = (keepsValue(expectation) ? holesOf(expectation) : []).flatMap(
      (it) => (typeof it !== "string" && "param" in it && fillTemplate([it], bindings)) || [],
    );
    if (typeof expectation === "string" && isProse(expectation)) texts.push(expectation);
    return texts.filter((text) => !isOption(text, bindings)).map((text) => ({ column, text }));
  });
}

/** The typed values that are long enough to be told in any column. */
export function enteredValues(plan: Plan): string[] {
  return [...new Set(enteredIn(plan).map(({ text }) => text))].filter(isTelling);
}

const isWords = (text: string) => /\p{L}/u.test(text) && !enteredNumber(text) && daysIn(text).length === 0;

/** The cells in which a change stored one of the values, and the values by which it moved a number. */
function heldBy(change: RowChange, view: StoreView, entered: ReturnType<typeof enteredIn>) {
  const table = tableIn(view, change.table);
  const { after } = change;
  // Of a row that was kept as a digest, any cell may be new.
  const before = change.before && DIGEST_COLUMN in change.before ? undefined : change.before;
  const cells = changedColumns({ before, after }).flatMap((column) => {
    const cell = cellOf(after, column) ?? "";
    const isId =
      /^\d+$/.test(cell) && (table.key.includes(column) || referenceOf(table, column, view.tables));
    const texts = entered
      .filter((it) => isTelling(it.text) || (it.column === column && it.text.length > 1))
      .map(({ text }) => text);
    return isId ? [] : [{ column, cell, texts }];
  });
  const stored = cells.flatMap(({ column, cell, texts }) =>
    texts
      .filter(
        (text) =>
          (isWords(text) && timesEmbedded(cell, text) > 0) ||
          findStorage(cell, text, isTextColumn(table, column)),
      )
      .map((text) => ({ change, table, column, cell, text })),
  );
  const moved = (before ? cells : []).flatMap(({ column, cell, texts }) => {
    const by = movement(cellOf(before, column), cell);
    return by ? texts.filter((text) => findStorage(showNumber(by).replace(/^-/, ""), text, false)) : [];
  });
  return { change, stored, moved };
}

async function countOf(view: StoreView, table: TableInfo, column: string, cell: string): Promise<number> {
  let count = 0;
  for await (const rows of readRows(view, table, [{ column, values: [cell] }])) count += rows.length;
  return count;
}

/** Of the changes that are not `tied` yet, those that hold all that was entered, or a part that was no ordinary value. */
export async function holdingEntered(
  plan: Plan,
  view: StoreView,
  changes: readonly RowChange[],
  tied: ReadonlySet<RowChange>,
): Promise<Set<RowChange>> {
  const [entered, values] = [enteredIn(plan), enteredValues(plan)];
  const held = changes.map((change) => heldBy(change, view, entered));
  const written = plan.contract.changes.map((change) => tableOf(plan.contract, change));
  // Where the contract finds no record, a typed name may be the record's.
  const names = subjectNames(plan.contract).size > 0 ? [] : typedFields(plan).map(({ text }) => text);
  const [holding, usual] = [new Set<RowChange>(), new Set<string>()];
  const asked = new Set(
    held
      .filter(({ change }) => !tied.has(change))
      .flatMap(({ stored, moved }) => [...stored.map(({ text }) => text), ...moved]),
  );
  const places = groupBy(
    held.flatMap(({ stored }) => stored).filter(({ text }) => asked.has(text)),
    ({ table, column, cell, text }) => JSON.stringify([table.name, column, cell, text]),
  );
  for (const [first, ...rest] of places.values()) {
    if (!first) continue;
    const { table, column, cell, text } = first;
    const same = new Set([first, ...rest].map(({ change }) => change));
    const isOwn = isProse(text) || (isWords(text) && names.includes(text) && !written.includes(table.name));
    // A write that spreads its value over many rows does not make it an ordinary one.
    if (!isOwn && (await countOf(view, table, column, cell)) - same.size >= COMMON_ROWS) usual.add(text);
    else for (const change of same) holding.add(change);
  }
  const isWhole = values.length > 1 || values.some(isWords);
  for (const { change, stored, moved } of held) {
    const holdsAll = isWhole && values.every((text) => stored.some((it) => it.text === text));
    if (holdsAll || moved.some((text) => !usual.has(text))) holding.add(change);
  }
  return holding;
}
