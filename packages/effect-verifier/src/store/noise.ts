import type { Noise } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { cellOf, changedColumns, entryOf } from "./rows";

export const NO_NOISE: Noise = { tables: [], columns: {} };

export function matchesTable(patterns: readonly string[], table: string): boolean {
  return patterns.some((pattern) =>
    pattern.endsWith("*") ? table.startsWith(pattern.slice(0, -1)) : table === pattern,
  );
}

/** A name with `*` for each of its numbers, which fits tomorrow's log file too. */
export function withoutNumbers(name: string): string {
  return name.replace(/\d+/g, "*");
}

function matchesNumbered(pattern: string, cell: string | null): boolean {
  return cell !== null && (cell === pattern || withoutNumbers(cell) === pattern);
}

export function noisyColumns(noise: Noise, table: string): readonly string[] {
  return entryOf(noise.columns, table) ?? [];
}

export function isNoise(noise: Noise, change: RowChange): boolean {
  if (matchesTable(noise.tables, change.table)) return true;
  const sides = [change.before, change.after].filter((row) => row !== undefined);
  const inNoisyRow = noise.rows?.some(
    ({ table, column, equals }) =>
      table === change.table && sides.every((row) => matchesNumbered(equals, cellOf(row, column))),
  );
  if (inNoisyRow) return true;
  const ignored = noisyColumns(noise, change.table);
  return sides.length === 2 && changedColumns(change).every((column) => ignored.includes(column));
}

/** The names of what verdicts ignore. */
export function describeNoise(noise: Noise): string[] {
  return [
    ...noise.tables,
    ...Object.entries(noise.columns).flatMap(([table, columns]) =>
      columns.map((column) => `${table}.${column}`),
    ),
    ...(noise.rows ?? []).map(
      ({ table, column, equals }) => `${table} where ${column} is ${JSON.stringify(equals)}`,
    ),
  ];
}
