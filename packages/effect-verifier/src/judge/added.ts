import type { AddedValue, Expectation, RowChange } from "@flow/ir/internal";
import { cellOf, changedColumns, isTextColumn } from "../store/rows";
import { findStorage, truthOf } from "../values/storage";
import type { Plan } from "./plan";
import { isLog, tableOf } from "./rules";

/** Only a constant of the demonstration, or no expectation at all, gives way to what a person entered. */
const givesWay = (expectation: Expectation | undefined, cell: string) =>
  expectation === undefined ||
  expectation === null ||
  (typeof expectation === "string" && expectation !== cell);

function holds(cell: string, { value, code, checked }: AddedValue, isText: boolean): boolean {
  if (checked !== undefined) return truthOf(cell) === checked;
  return [value, code].some((text) => text === cell || (text && findStorage(cell, text, isText)));
}

/**
 * The plan that also expects each added value, in one changed column of the contract's rows that holds it.
 * `missing` are the texts that no such column holds. A tick often stands for consent, and need not be stored.
 */
export function withAdded(
  plan: Plan,
  observed: readonly RowChange[],
  added: readonly AddedValue[],
): { plan: Plan; missing: AddedValue[] } {
  const left = [...added];
  const changes = plan.contract.changes.map((expected) => {
    const table = plan.tables.get(tableOf(plan.contract, expected));
    if (expected.kind === "delete" || isLog(expected) || !table || left.length === 0) return expected;
    const fields = { ...expected.fields };
    for (const change of observed.filter((it) => it.table === table.name && it.after)) {
      for (const column of changedColumns(change).filter((it) => !table.key.includes(it))) {
        const cell = cellOf(change.after, column) ?? "";
        const at = left.findIndex((it) => holds(cell, it, isTextColumn(table, column)));
        if (at < 0 || !givesWay(fields[column], cell) || (cell === "" && !change.before)) continue;
        fields[column] = cellOf(change.after, column);
        left.splice(at, 1);
      }
    }
    return { ...expected, fields };
  });
  return {
    plan: { ...plan, contract: { ...plan.contract, changes } },
    missing: left.filter((it) => it.value),
  };
}
