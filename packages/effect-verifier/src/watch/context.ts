import type { Row, StoreView } from "@flow/ir";
import type { RowChange, StoredRow } from "@flow/ir/internal";
import { referenceOf } from "../store/references";
import { cellOf, columnsOf, groupBy, identityOf, pick, readRows } from "../store/rows";
import { rowsOf, type TableCopy } from "../store/table-copy";

/** From a new note to its visit to the visit's patient. */
const REFERENCE_DEPTH = 2;
const MAX_RELATED_ROWS = 500;
/** Fewer rows differ in every column by chance. */
const MIN_SAMPLE_ROWS = 4;
const SAMPLE_PAGES = 2;
/** A column with more values than this is no choice, and a table has no more such columns. */
const MAX_KINDS = 20;

async function parentsOf(view: StoreView, rows: readonly StoredRow[]): Promise<StoredRow[]> {
  const wanted = [...groupBy(rows, ({ table }) => table)].flatMap(([name, stored]) => {
    const table = view.tables.find((one) => one.name === name);
    return columnsOf(...stored.map(({ row }) => row)).flatMap((column) => {
      const reference = table && referenceOf(table, column, view.tables);
      return reference
        ? [{ reference, values: [...new Set(stored.flatMap(({ row }) => cellOf(row, column) ?? []))] }]
        : [];
    });
  });
  const parents: StoredRow[] = [];
  for (const { reference, values } of wanted) {
    const table = view.tables.find((one) => one.name === reference.table);
    if (!table) continue;
    for await (const found of readRows(view, table, [
      { column: reference.to, values: values.slice(0, MAX_RELATED_ROWS) },
    ]))
      for (const row of found) parents.push({ table: table.name, row });
  }
  return parents;
}

/** The rows that changed rows point to, which mining needs and cannot read later. */
export async function relatedRows(view: StoreView, changes: readonly RowChange[]): Promise<StoredRow[]> {
  const related = new Map<string, StoredRow>();
  let rows = changes.flatMap(({ table, before, after }) =>
    [before, after].flatMap((row) => (row ? [{ table, row }] : [])),
  );
  for (let depth = 0; depth < REFERENCE_DEPTH; depth++) {
    rows = await parentsOf(view, rows);
    for (const stored of rows)
      related.set(stored.table + identityOf({ name: stored.table, key: [] }, stored.row), stored);
  }
  return [...related.values()].slice(0, MAX_RELATED_ROWS);
}

/** A table's last rows, which show how its columns behave. */
export const sampleOf = (copy: TableCopy): Row[] => [
  ...rowsOf({ ...copy, pages: copy.pages.slice(-SAMPLE_PAGES) }),
];

/** The columns in which none of a table's last rows agree. */
export function distinctColumns(copy: TableCopy): string[] {
  const sample = sampleOf(copy);
  return columnsOf(...sample).filter((column) => {
    const cells = sample.flatMap((row) => cellOf(row, column) ?? []);
    return cells.length >= MIN_SAMPLE_ROWS && new Set(cells).size === cells.length;
  });
}

/** By column, the others whose value settles its own in a table's last rows, as a type of visit settles its code. */
export function followedColumns(copy: TableCopy): Record<string, string[]> {
  const sample = sampleOf(copy);
  const countOf = (...columns: string[]) =>
    new Set(sample.map((row) => JSON.stringify(pick(row, columns)))).size;
  const kinds = columnsOf(...sample)
    .map((column) => ({ column, count: countOf(column) }))
    .filter(({ count }) => count > 1 && count < sample.length && count <= MAX_KINDS)
    .slice(0, MAX_KINDS);
  const pairs = kinds.map(({ column }) => {
    const settling = kinds.filter((it) => it.column !== column && countOf(it.column, column) === it.count);
    return [column, settling.map((it) => it.column)] as const;
  });
  return Object.fromEntries(pairs.filter(([, settling]) => settling.length > 0));
}
