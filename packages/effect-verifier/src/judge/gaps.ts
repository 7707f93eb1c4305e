import type { Row, TableInfo } from "@flow/ir";
import { type Expectation, type ExpectedChange, fillTemplate } from "@flow/ir/internal";
import { cellOf, entryOf } from "../store/rows";
import { storedMoment } from "../values/dates";
import { storedNumber } from "../values/numbers";
import { recordDigest } from "../values/record-digest";
import type { Plan } from "./plan";
import { fieldsOf, holesOf, isExact, isLog, keepsValue, linksOf, optionsOf, tableOf } from "./rules";
import { firmLinksOf, isOptionKey, subjectNames } from "./subject";
import type { Tally } from "./tally";

const mayVary = (expectation: Expectation) =>
  optionsOf(expectation).some((rule) => rule && ("follows" in rule || "computed" in rule));
const isMadeUp = (expectation: Expectation) =>
  optionsOf(expectation).some((rule) => rule && "is" in rule && rule.is !== "anything");

/** Whether a cell holds a number that is neither a time nor the row's key. */
export function isAmountIn(table: TableInfo, row: Row | undefined, column: string): boolean {
  const cell = cellOf(row, column) ?? "";
  return storedNumber(cell) !== undefined && !storedMoment(cell) && !table.key.includes(column);
}

function gapsIn(plan: Plan, tally: Tally, change: ExpectedChange, at: number): string[] {
  const name = tableOf(plan.contract, change);
  const table = plan.tables.get(name);
  if (!table) return [`the expected ${change.kind} in ${name}, which was not read`];
  const row = tally.written.get(change)?.after;
  if (!row && plan.present?.has(at)) return [`a new row in ${name}: one like it was already there`];
  return fieldsOf(change).flatMap(([column, expectation]) => {
    if (!tally.unknown.get(change)?.includes(column)) {
      return isAmountIn(table, row, column) && isMadeUp(expectation)
        ? `${name}.${column}, whose number is not checked`
        : [];
    }
    const link = linksOf(change).find(
      (it) => it.column === column && plan.found.get(it.row)?.source === "unknown",
    );
    if (link)
      return `whether ${name}.${column} names the right record: the oracle cannot look up ${link.row}`;
    return mayVary(expectation)
      ? `${name}.${column}, which is not checked: no example shows its value for these inputs`
      : `${name}.${column}, which the oracle does not show`;
  });
}

/** What a verdict leaves unchecked in the contract's own changes. */
export function gapsOf(plan: Plan, tally: Tally): string[] {
  return [...new Set(plan.contract.changes.flatMap((change, at) => gapsIn(plan, tally, change, at)))];
}

/** Why a write in which nothing is wrong still cannot be confirmed. */
export function whyUnconfirmed(
  { contract, bindings, found, tables }: Plan,
  tally: Tally,
): string | undefined {
  const [main] = contract.changes;
  if (!main) return undefined;
  const isUnseen = (column: string) => tally.unknown.get(main)?.includes(column) ?? false;
  const showsNone = (test: (expectation: Expectation) => boolean) => {
    const fields = fieldsOf(main).filter(([, expectation]) => expectation !== null && test(expectation));
    return fields.length > 0 && fields.every(([column]) => isUnseen(column));
  };
  if (!tables.has(tableOf(contract, main)) || showsNone(isExact) || showsNone(keepsValue))
    return "The oracle shows none of the values that the write is about.";

  const subjects = subjectNames(contract);
  const unreadable = [...subjects].find((name) => found.get(name)?.source === "unknown");
  if (unreadable !== undefined)
    return `The oracle cannot look up the subject, so the write may lie under another record. Let it read ${entryOf(contract.rows, unreadable)?.table}.`;
  const naming = [
    ...firmLinksOf(main).flatMap(({ row, column }) => (subjects.has(row) ? [column] : [])),
    ...fieldsOf(main).flatMap(([column, expectation]) =>
      holesOf(expectation).some((it) => typeof it !== "string" && "key" in it && !isOptionKey(it.key))
        ? [column]
        : [],
    ),
  ];
  if (naming.length > 0 && naming.every(isUnseen))
    return `The oracle does not show ${naming.join(", ")}, so the write may lie under another record.`;
  const { unfound } = contract;
  if (
    unfound &&
    unfound.digest !== recordDigest(unfound.keys.map((key) => fillTemplate([{ key }], bindings) ?? ""))
  )
    return "The contract does not follow the picked record, so the write may lie under another. Record the task with an oracle that reads that record.";

  // An older contract does not say that it is blind. It shows in a main change that is all made-up values.
  const isVague =
    Object.keys(bindings.params).length > 0 &&
    subjects.size === Number(main.kind !== "create") &&
    !Object.values(contract.rows ?? {}).some(({ where }) => where.some((it) => "shownAs" in it)) &&
    contract.changes.every(
      (it) => isLog(it) || (it.kind !== "delete" && fieldsOf(it).every(([, field]) => isMadeUp(field))),
    );
  return contract.blind || isVague
    ? "The contract checks none of the entered values. Record the task with an oracle that shows them."
    : undefined;
}
