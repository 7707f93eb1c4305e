import type { Noise, Row, TableInfo } from "@flow/ir";
import type { Expectation, ExpectedChange } from "@flow/ir/internal";
import { describeExpectation, quote } from "../describe";
import { noisyColumns } from "../store/noise";
import { cellOf, changedColumns, isTextColumn } from "../store/rows";
import { maskCell } from "../values/secrets";
import { isResaved } from "../values/storage";
import type { Mismatch } from "./differences";
import { type Known, meets } from "./meets";
import { fieldsOf, isExact, isLog, optionsOf, ruleOf } from "./rules";

export interface RowCheck {
  mismatches: Mismatch[];
  /** Columns that the oracle cannot judge. */
  unknown: string[];
  /** Every mismatch is a value that has not arrived, and none is a wrong value. */
  pending: boolean;
}

export function showWanted(table: string, column: string, expectation: Expectation, known: Known): Mismatch {
  const words = describeExpectation(expectation, known.bindings);
  const rule = ruleOf(expectation);
  if (!rule || !("row" in rule)) return { column, expected: words };
  const found = known.found.get(rule.row);
  if (found?.source === "unknown")
    return { column, expected: `${words}, which is not the demonstrated record` };
  const [row] = found?.rows ?? [];
  if (!row) return { column, expected: words };
  const when = found?.source === "recording" ? " when it was recorded" : "";
  return {
    column,
    expected: `${quote(maskCell(table, rule.column, cellOf(row, rule.column)))} (${words}${when})`,
  };
}

/** Whether the application maintains the field by itself. */
export function isUpkeep(expectation: Expectation): boolean {
  const rules = optionsOf(expectation);
  return rules.some((rule) => rule !== null && "is" in rule && (rule.is !== "changed" || rules.length > 1));
}

/** Compares a created or updated row with the change that the contract expects. */
export function checkRow(
  expected: ExpectedChange,
  table: TableInfo,
  before: Row | undefined,
  after: Row,
  known: Known & { noise: Noise },
): RowCheck {
  const fields = new Map(fieldsOf(expected));
  const check: RowCheck = { mismatches: [], unknown: [], pending: true };
  const fail = (mismatch: Mismatch) => {
    check.mismatches.push(mismatch);
    check.pending &&= cellOf(after, mismatch.column) === cellOf(before, mismatch.column);
  };
  for (const [column, expectation] of fields) {
    // Where rows have no fixed shape, an absent field is a dropped one unless the store would have made it up.
    const hidden = table.columns
      ? !table.columns.includes(column)
      : !Object.hasOwn(after, column) && isUpkeep(expectation);
    const field = {
      before: cellOf(before, column),
      after: cellOf(after, column),
      isText: isTextColumn(table, column),
      row: { before, after },
    };
    const answer = hidden ? "unknown" : meets(expectation, field, known);
    if (answer === "unknown") check.unknown.push(column);
    else if (!answer) fail(showWanted(table.name, column, expectation, known));
  }
  if (isLog(expected)) return check;
  const resaved = expected.kind === "update" ? (expected.resaved ?? []) : [];
  for (const column of changedColumns({ before, after })) {
    if (fields.has(column) || noisyColumns(known.noise, table.name).includes(column)) continue;
    if (table.computedColumns?.includes(column)) continue;
    const [old, now] = [cellOf(before, column), cellOf(after, column)];
    const allowed = before
      ? resaved.includes(column) && isResaved(old, now)
      : now === "" || table.key.includes(column);
    if (!allowed)
      fail({
        column,
        expected: before ? `it to stay ${quote(maskCell(table.name, column, old))}` : "no value",
      });
  }
  return check;
}

/** For each field that names its value, whether the row held that value before the write. */
export function heldBefore(expected: ExpectedChange, table: TableInfo, row: Row, known: Known): boolean[] {
  return fieldsOf(expected)
    .filter(([, expectation]) => isExact(expectation))
    .map(([column, expectation]) => {
      const cell = cellOf(row, column);
      return (
        meets(expectation, { before: cell, after: cell, isText: isTextColumn(table, column) }, known) === true
      );
    });
}
