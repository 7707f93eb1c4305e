import type { TableInfo } from "@flow/ir";
import type { Expectation, ExpectedChange, RowChange } from "@flow/ir/internal";
import { isExact, optionsOf } from "../judge/rules";
import { isActorName, isStampName, isTimeName } from "../store/names";
import { cellOf, changedColumns, isTextColumn } from "../store/rows";
import { isResaved } from "../values/storage";
import type { Binding } from "./bind-values";
import { anyOf, type Explanation, explainCell } from "./explain-cell";
import { cascadeOf, looseLinks, type Write } from "./explain-link";

export interface Expecting {
  change: RowChange;
  log: boolean;
  expected: ExpectedChange;
  boundColumns: string[];
}

type Explained = [column: string, explanation: Explanation];

const fieldsFrom = (cells: readonly Explained[]): Record<string, Expectation> =>
  Object.fromEntries(cells.map(([column, { expectation }]) => [column, expectation]));
const isLink = ([, { expectation }]: Explained) =>
  optionsOf(expectation).every((rule) => rule !== null && "row" in rule);

/** A log's wording varies with the write, so only whom and what it names is expected. */
function logCells(cells: readonly Explained[]): Explained[] {
  const kept = cells.filter(([, { bound, expectation }]) => bound && isExact(expectation));
  const namesRecord = kept.some((cell) => isLink(cell) && !isActorName(cell[0]));
  return kept.filter(([column]) => !(namesRecord && isActorName(column)));
}

/** A new row that names the subject in no known way may name it in any column that holds its key. */
function withGuessedLinks(write: Write, change: RowChange, cells: Explained[]): Explained[] {
  if (
    cells.some(
      (cell) => cell[1].bound && (isLink(cell) || JSON.stringify(cell[1].expectation).includes('{"key":')),
    )
  )
    return cells;
  return cells.map(([column, explanation]) => {
    const links = explanation.bound ? [] : looseLinks(write, change, column, false);
    const cell = cellOf(change.after, column);
    // 0 and 1 are flags more often than keys.
    return links.length === 0
      ? [column, explanation]
      : [column, { bound: true, expectation: anyOf(/^[01]$/.test(cell ?? "") ? [cell, ...links] : links) }];
  });
}

function updateOf(
  row: string,
  change: RowChange,
  cells: readonly Explained[],
  table: TableInfo,
): ExpectedChange {
  const rest = Object.keys(change.before ?? {}).filter(
    (column) => !table.key.includes(column) && !cells.some(([explained]) => explained === column),
  );
  // Who last wrote a row, and when, may not have changed for this record and still change for another.
  const stamps = rest.filter((column) => isStampName(column) && (isActorName(column) || isTimeName(column)));
  // A NULL that outlived the demonstration's save shows that the form leaves its column alone.
  const resaved = rest.filter((column) => {
    const [before, after] = [cellOf(change.before, column), cellOf(change.after, column)];
    const isText = before !== null && (isTextColumn(table, column) || !/^-?[\d.]+$/.test(before));
    return !stamps.includes(column) && (before !== after || isText);
  });
  const fields = {
    ...fieldsFrom(cells),
    ...Object.fromEntries(stamps.map((column) => [column, { is: "anything" } as const])),
  };
  return { kind: "update", row, fields, ...(resaved.length > 0 && { resaved }) };
}

/** Generalises one demonstrated row change. */
export function expectChange(
  write: Write,
  change: RowChange,
  log: boolean,
  bindings: readonly Binding[],
  restless: readonly string[],
): Expecting {
  const { table, before, after } = change;
  const { finder, store } = write.step;
  const isBound = (column: string) =>
    bindings.some((binding) => binding.change === change && binding.column === column);
  const isSet = (column: string) =>
    !before || isBound(column) || !isResaved(cellOf(before, column), cellOf(after, column));
  const columns = after ? Object.keys({ ...before, ...after }).filter(isSet) : [];
  const explained = columns
    .map((column): Explained => [column, explainCell(write, change, column, bindings)])
    .filter(([column, { bound }]) => bound || !restless.includes(column));
  const finish = (expected: ExpectedChange, cells: readonly Explained[]) => ({
    change,
    log,
    expected,
    boundColumns: cells.filter(([, { bound }]) => bound).map(([column]) => column),
  });
  if (!before) {
    const cells = log ? logCells(explained) : withGuessedLinks(write, change, explained);
    return finish({ kind: "create", table, ...(log && { log }), fields: fieldsFrom(cells) }, cells);
  }
  const cascade = after ? undefined : cascadeOf(write, { table, row: before });
  if (cascade) return finish({ kind: "delete", row: write.names.ofWay(cascade), all: true }, []);
  const row = write.names.ofWay(finder.changed({ table, row: before }, after ? changedColumns(change) : []));
  return finish(
    after ? updateOf(row, change, explained, store.table(table)) : { kind: "delete", row },
    explained,
  );
}
