import type { TableInfo } from "@flow/ir";
import { groupBy } from "../store/rows";

/** One column, as a server's catalog describes it. */
export interface CatalogColumn {
  table: string;
  column: string;
  /** From 1 in the primary key, or 0 outside it. */
  keyPosition: number;
  isText: boolean;
  isComputed: boolean;
  references: { table: string; to: string }[];
}

export function tablesOf(catalog: readonly CatalogColumn[]): TableInfo[] {
  const names = (columns: readonly CatalogColumn[]) => columns.map(({ column }) => column);
  return [...groupBy(catalog, ({ table }) => table)].map(([name, columns]) => ({
    name,
    columns: names(columns),
    key: names(
      columns
        .filter(({ keyPosition }) => keyPosition > 0)
        .sort((one, other) => one.keyPosition - other.keyPosition),
    ),
    textColumns: names(columns.filter(({ isText }) => isText)),
    ...(columns.some(({ isComputed }) => isComputed) && {
      computedColumns: names(columns.filter(({ isComputed }) => isComputed)),
    }),
    references: columns.flatMap(({ column, references }) =>
      references.map((target) => ({ column, ...target })),
    ),
  }));
}
