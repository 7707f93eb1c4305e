import type { Row, RowChange, StoredRow, StoreView } from "@flow/ir";
import { referenceOf } from "../store/references";
import { cellOf, columnsOf, groupBy, identityOf, readRows } from "../store/rows";
import { rowsOf, type TableCopy } from "../store/table-copy";

/** From a new note to its visit to the visit's patient. */
const REFERENCE_DEPTH = 2;
const MAX_RELATED_ROWS = 200;
/** Fewer rows differ in every column by chance. */
const MIN_SAMPLE_ROWS = 4;
const SAMPLE_PAGES = 2;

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
