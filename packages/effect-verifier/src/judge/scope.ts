import type { Contract, RowFilter, Scope, TableInfo } from "@flow/ir";
import { type ExpectedChange, fillTemplate } from "@flow/ir/internal";
import { OracleError } from "../oracle-error";
import { matchesTable } from "../store/noise";
import { groupBy, isTextColumn } from "../store/rows";
import { isTelling, tidy } from "../values/text";
import type { Plan } from "./plan";
import { fieldsOf, isLog, ruleOf, tableOf } from "./rules";
import { filtersFor, firmLinksOf, subjectNames } from "./subject";

export type { Scope };

/** A table to audit; with filters, only the rows that meet one of them. */
export interface Read {
  table: TableInfo;
  filters?: RowFilter[];
}

type Bound = Omit<Plan, "tables">;

/** Reads "subject", "encounters,billing" or "subject,encounters". */
export function parseScope(text: string): Scope {
  const names = text.split(",").map((name) => name.trim());
  if (names.includes(""))
    throw new OracleError(
      `A scope is "subject", table names, or both, with commas between them; got ${JSON.stringify(text)}.`,
    );
  const tables = [...new Set(names.filter((name) => name !== "subject"))];
  return { ...(tables.length > 0 && { tables }), ...(names.includes("subject") && { subject: true }) };
}

/** The subject, and every other row that the write changes. */
const scopedNames = (contract: Contract) =>
  new Set([
    ...subjectNames(contract),
    ...contract.changes.flatMap((it) => (it.kind === "create" ? [] : [it.row])),
  ]);

/** A new record has no row to go by, so its rows are those with the first entered text that it must hold. */
function valueFilter({ bindings }: Bound, table: TableInfo, change: ExpectedChange): RowFilter | undefined {
  for (const [column, expectation] of fieldsOf(change)) {
    const rule = ruleOf(expectation);
    if (!rule || !("equals" in rule) || rule.form || typeof rule.equals === "string") continue;
    const text = fillTemplate(rule.equals, bindings) ?? "";
    const mayBeRespelled = text.includes("\n") || (!isTextColumn(table, column) && /^[\d.-]+$/.test(text));
    if (isTelling(text) && !mayBeRespelled) return { column, values: [text, tidy(text)] };
  }
  return undefined;
}

/** Undefined when the table is left out, "all" when it is read whole. */
function filtersOf(
  plan: Bound,
  table: TableInfo,
  tables: readonly TableInfo[],
): RowFilter[] | "all" | undefined {
  const filters = filtersFor(scopedNames(plan.contract), plan, table, tables);
  const changes = plan.contract.changes.filter((change) => tableOf(plan.contract, change) === table.name);
  for (const change of changes) {
    if (change.kind !== "create") {
      if (table.key.length === 0) return "all";
    } else if (
      !firmLinksOf(change).some(
        (link) =>
          scopedNames(plan.contract).has(link.row) && filters.some(({ column }) => column === link.column),
      )
    ) {
      const filter = valueFilter(plan, table, change);
      if (!filter) return changes.every(isLog) ? undefined : "all";
      filters.push(filter);
    }
  }
  if (filters.length === 0) return undefined;
  return [...groupBy(filters, ({ column }) => column)].map(([column, same]) => ({
    column,
    values: [...new Set(same.flatMap(({ values }) => values))],
  }));
}

/** Which rows of which tables an audit reads. */
export function planReads(plan: Bound, tables: readonly TableInfo[], scope: Scope): Read[] {
  const named = plan.contract.changes.map((change) => ({
    name: tableOf(plan.contract, change),
    log: isLog(change),
  }));
  return tables.flatMap((table): Read[] => {
    const mentions = named.filter(({ name }) => name === table.name);
    if (table.lookupOnly || (mentions.length === 0 && matchesTable(plan.noise.tables, table.name))) return [];
    if (scope.tables && !matchesTable(scope.tables, table.name) && mentions.every(({ log }) => log))
      return [];
    const filters = scope.subject ? filtersOf(plan, table, tables) : "all";
    if (filters === undefined) return [];
    return [filters === "all" ? { table } : { table, filters }];
  });
}
