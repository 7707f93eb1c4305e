import type { Cell, Row, RowFilter, StoreView, TableInfo } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { isBlob } from "../values/secrets";

export function cellOf(row: Row | undefined, column: string): Cell {
  return row && Object.hasOwn(row, column) ? (row[column] ?? null) : null;
}

/** A record's own entry, since a table or a column may be named "constructor". */
export function entryOf<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function columnsOf(...rows: (Row | undefined)[]): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row ?? {})))];
}

export function changedColumns({ before, after }: Omit<RowChange, "table">): string[] {
  return columnsOf(before, after).filter((column) => cellOf(before, column) !== cellOf(after, column));
}

export function pick(row: Row, columns: readonly string[]): Row {
  return Object.fromEntries(columns.map((column) => [column, cellOf(row, column)]));
}

/** What tells a row from the others of its table: its key, or without one all that it holds. */
export function identityOf(table: TableInfo, row: Row): string {
  if (table.key.length > 0) return JSON.stringify(table.key.map((column) => cellOf(row, column)));
  return JSON.stringify(
    Object.keys(row)
      .sort()
      .flatMap((column) => (row[column] === null ? [] : [column, row[column]])),
  );
}

export function tableIn(view: StoreView, name: string): TableInfo {
  return view.tables.find((it) => it.name === name) ?? { name, key: [] };
}

export function kindOf(change: RowChange): "create" | "update" | "delete" {
  if (!change.before) return "create";
  return change.after ? "update" : "delete";
}

export function isTextColumn(table: TableInfo, column: string): boolean {
  return table.textColumns?.includes(column) ?? false;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((high, one) => Math.max(high, one), Number.NEGATIVE_INFINITY);
  return items.filter((_, index) => scores[index] === top);
}

/** Exactly the rows that meet any of the filters, once each; all rows without filters. */
export async function* readRows(
  view: StoreView,
  table: TableInfo,
  filters?: readonly RowFilter[],
): AsyncGenerator<readonly Row[]> {
  if (!filters) return yield* view.read(table);
  const tests = filters.map(({ column, values }) => {
    const wanted = new Set<Cell>(values);
    return (row: Row) => wanted.has(cellOf(row, column));
  });
  for (const [index, filter] of filters.entries()) {
    if (filter.values.length === 0) continue;
    // A store cannot search for a blob's digest.
    for await (const rows of view.read(table, filter.values.some(isBlob) ? undefined : filter))
      yield rows.filter((row) => tests.findIndex((test) => test(row)) === index);
  }
}
