import {
  type Contract,
  type ExpectedChange,
  fillTemplate,
  type Lookup,
  type RowFilter,
  type TableInfo,
  type Template,
} from "@flow/ir";
import { OracleError } from "../oracle-error";
import { matchesTable } from "../store/noise";
import { referenceOf } from "../store/references";
import { cellOf, entryOf, groupBy, isTextColumn } from "../store/rows";
import { isTelling, tidy } from "../values/text";
import type { Plan } from "./plan";
import { fieldsOf, isLog, linksOf, optionsOf, ruleOf, tableOf } from "./rules";

/** Limits an audit to these tables, to the subject's rows, or both. The contract's own tables are always read. */
export interface Scope {
  tables?: string[];
  subject?: boolean;
}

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

/** A column that may name one of several rows cannot say whose row this is. */
function firmLinksOf(change: ExpectedChange) {
  const firm = fieldsOf(change).filter(([, expectation]) => optionsOf(expectation).length === 1);
  return linksOf(change).filter((link) => firm.some(([column]) => column === link.column));
}

function isFoundBy(hole: "key" | "param", lookup?: Lookup): boolean {
  const hasHole = (text: Template) =>
    typeof text !== "string" && text.some((part) => typeof part !== "string" && hole in part);
  return lookup?.where.some((one) => "row" in one || ("shownAs" in one && hasHole(one.shownAs))) ?? false;
}

/** The rows that the write is about: those that it changes, and the records that its main change points to. */
function subjectNames({ rows, changes }: Contract): Set<string> {
  const changed = changes.flatMap((change) => (change.kind === "create" ? [] : [change.row]));
  const linked = changes.slice(0, 1).flatMap(firmLinksOf);
  // A row that keys find is a picked record, while an option or an author is shared with other people's work.
  const picked = linked.filter(({ row }) => isFoundBy("key", entryOf(rows, row)));
  const asked = linked.filter(({ row }) => isFoundBy("param", entryOf(rows, row)));
  const names = new Set([...changed, ...(picked.length > 0 ? picked : asked).map(({ row }) => row)]);
  for (const name of names)
    for (const one of entryOf(rows, name)?.where ?? []) if ("row" in one) names.add(one.row);
  return names;
}

function subjectFilters(
  { contract, found }: Bound,
  table: TableInfo,
  tables: readonly TableInfo[],
): RowFilter[] {
  const links = contract.changes
    .filter((change) => change.kind === "create" && change.table === table.name)
    .flatMap(firmLinksOf);
  return [...subjectNames(contract)].flatMap((name) => {
    const { rows = [], source } = found.get(name) ?? {};
    if (source === "unknown") return [];
    const home = entryOf(contract.rows, name)?.table;
    const own = home === table.name ? table.key.slice(0, 1).map((column) => ({ column, to: column })) : [];
    const declared = links.filter((link) => link.row === name);
    // Where the contract says which column names the subject, another that points to its table is the author's.
    const pointing =
      declared.length > 0
        ? declared
        : (table.columns ?? [])
            .flatMap((column) => referenceOf(table, column, tables) ?? [])
            .filter((reference) => reference.table === home);
    return [...own, ...pointing].map(({ column, to }) => ({
      column,
      values: rows.flatMap((row) => cellOf(row, to) ?? []),
    }));
  });
}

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
  const filters = subjectFilters(plan, table, tables);
  const changes = plan.contract.changes.filter((change) => tableOf(plan.contract, change) === table.name);
  for (const change of changes) {
    if (change.kind !== "create") {
      if (table.key.length === 0) return "all";
    } else if (
      !firmLinksOf(change).some(
        (link) =>
          subjectNames(plan.contract).has(link.row) && filters.some(({ column }) => column === link.column),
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
