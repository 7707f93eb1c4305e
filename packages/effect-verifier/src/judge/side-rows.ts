import type { StoreView } from "@flow/ir";
import type { ExpectedChange, RowChange } from "@flow/ir/internal";
import { cellOf, identityOf, readRows } from "../store/rows";
import { checkRow, isUpkeep } from "./check-row";
import { isAmountIn } from "./gaps";
import type { Plan } from "./plan";
import { fieldsOf, isLog, ruleOf } from "./rules";
import { firmLinksOf, subjectNames } from "./subject";

/**
 * Whether a new row only says that something holds of the subject, as a watcher's or a tag's row does. One that keeps
 * an entered value or an amount, or points to a new row, records an event, and is due every time.
 */
function isState({ contract, found }: Plan, change: ExpectedChange): boolean {
  if (change.kind !== "create" || change.name || change.count || isLog(change)) return false;
  return (
    firmLinksOf(change).some(({ row }) => subjectNames(contract).has(row)) &&
    fieldsOf(change).every(([, expectation]) => {
      const rule = ruleOf(expectation);
      if (rule === null || isUpkeep(expectation)) return true;
      return "row" in rule
        ? found.has(rule.row)
        : typeof expectation === "string" && !/^-?\d[\d.,]+$/.test(expectation);
    })
  );
}

/** The places, among the contract's changes, of the side rows that the store held once before the write. */
export async function presentRows(
  plan: Plan,
  view: StoreView,
  changes: readonly RowChange[],
): Promise<Set<number>> {
  const present = new Set<number>();
  for (const [at, change] of plan.contract.changes.entries()) {
    const table = change.kind === "create" ? plan.tables.get(change.table) : undefined;
    const link = firmLinksOf(change).find(({ row }) => subjectNames(plan.contract).has(row));
    if (at === 0 || !table || !link || !isState(plan, change)) continue;
    const values = plan.found.get(link.row)?.rows.flatMap((row) => cellOf(row, link.to) ?? []) ?? [];
    const written = new Set(
      changes.flatMap((it) => (it.table === table.name && it.after ? [identityOf(table, it.after)] : [])),
    );
    let count = 0;
    for await (const rows of readRows(view, table, [{ column: link.column, values }]))
      for (const row of rows.filter((it) => !written.has(identityOf(table, it)))) {
        const { mismatches, unknown } = checkRow(change, table, undefined, row, plan);
        const hasAmount = fieldsOf(change).some(
          ([column, expectation]) => isUpkeep(expectation) && isAmountIn(table, row, column),
        );
        if (mismatches.length + unknown.length === 0 && !hasAmount) count++;
      }
    // Several show that the application adds one each time.
    if (count === 1) present.add(at);
  }
  return present;
}
