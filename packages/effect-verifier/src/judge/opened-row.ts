import type { Bindings, Contract, Row, StoreView } from "@flow/ir";
import { fillTemplate } from "@flow/ir/internal";
import { OracleError } from "../oracle-error";
import { cellOf, readRows } from "../store/rows";
import { indexOfRun, wordsOf } from "../values/text";
import type { Found } from "./find-rows";

/**
 * Refuses a lookup that found another row than the screen has open. `ids` are those in the opened record's link. One
 * of them may be a row's key by chance, so that row must also hold every text that the lookup went by.
 */
export async function requireOpenedRows(
  view: StoreView,
  {
    contract,
    bindings,
    found,
  }: { contract: Contract; bindings: Bindings; found: ReadonlyMap<string, Found> },
  ids: readonly string[],
): Promise<void> {
  for (const [name, lookup] of Object.entries(ids.length > 0 ? (contract.rows ?? {}) : {})) {
    const table = view.tables.find((it) => it.name === lookup.table);
    const [column, ...more] = table?.key ?? [];
    const [resolved, ...others] = found.get(name)?.rows ?? [];
    if (!table || !column || !resolved || more.length + others.length > 0) continue;
    const isLinked = (row: Row) => ids.includes(cellOf(row, column) ?? "");
    const shown = lookup.where.flatMap((it) => ("shownAs" in it ? [it] : []));
    if (isLinked(resolved) || shown.length === 0 || shown.length < lookup.where.length) continue;
    const holdsAll = (row: Row) =>
      shown.every(({ columns, shownAs }) => {
        const stored = wordsOf(columns.map((it) => cellOf(row, it)).join(" "));
        return indexOfRun(stored, wordsOf(fillTemplate(shownAs, bindings) ?? "")) >= 0;
      });
    for await (const rows of readRows(view, table, [{ column, values: ids }])) {
      const opened = rows.find((row) => isLinked(row) && holdsAll(row));
      if (opened)
        throw new OracleError(
          `The screen has row ${cellOf(opened, column)} of ${table.name} open, and the record's keys name row ${cellOf(resolved, column)}.`,
        );
    }
  }
}
