import type { Oracle, Row, TableInfo } from "@flow/ir";
import { flatten } from "./oracles/flatten";
import { entryOf } from "./store/rows";

/** The rows of each table, by its name. */
export type MemoryStore = Readonly<Record<string, readonly object[]>>;

/**
 * Reads arrays of plain objects, as they are at each look. A table's key is `id` unless `tables` says
 * otherwise; `key: []` is a table without one.
 */
export function memoryOracle(
  store: MemoryStore,
  tables: Readonly<Record<string, Partial<Omit<TableInfo, "name">>>> = {},
): Oracle {
  return {
    name: "the in-memory store",
    async look(use) {
      const copy = new Map<string, Row[]>(
        Object.entries(store).map(([name, rows]) => [name, rows.map(flatten)]),
      );
      return use({
        tables: [...copy.keys()].map((name) => ({ key: ["id"], ...entryOf(tables, name), name })),
        read: (table) => [copy.get(table.name) ?? []],
      });
    },
    close: async () => {},
  };
}
