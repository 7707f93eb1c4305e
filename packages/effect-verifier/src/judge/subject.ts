import {
  type Contract,
  type ExpectedChange,
  fillTemplate,
  type Lookup,
  partsOf,
  type Row,
  type RowFilter,
  type TableInfo,
} from "@flow/ir";
import { referenceOf } from "../store/references";
import { cellOf, entryOf } from "../store/rows";
import type { Plan } from "./plan";
import { fieldsOf, isLog, linksOf, optionsOf, ruleOf } from "./rules";

type Bound = Omit<Plan, "tables">;

/** A column that may name one of several rows cannot say whose row this is. */
export function firmLinksOf(change: ExpectedChange) {
  const firm = fieldsOf(change).filter(([, expectation]) => optionsOf(expectation).length === 1);
  return linksOf(change).filter((link) => firm.some(([column]) => column === link.column));
}

/** The key under which a run keeps what a chosen option submits or says. */
export const isOptionKey = (key: string) => /\.(code|label)$/.test(key);

function isFoundBy(hole: "key" | "param", lookup?: Lookup): boolean {
  const hasHole = (part: string | object) =>
    typeof part !== "string" && hole in part && !("key" in part && isOptionKey(String(part.key)));
  return (
    lookup?.where.some((one) => "row" in one || ("shownAs" in one && partsOf(one.shownAs).some(hasHole))) ??
    false
  );
}

/** The rows that the write is about: the one that it changes, and the records that it was asked to act on. */
export function subjectNames({ rows, changes }: Contract): Set<string> {
  const changed = changes.flatMap((change) => (change.kind === "create" ? [] : [change.row]));
  const linked = changes.filter((change, at) => at === 0 || !isLog(change)).flatMap(firmLinksOf);
  const named = [...changed, ...linked.map(({ row }) => row)];
  // A row that keys find is a picked record, while an option or an author is shared with other people's work.
  const picked = named.filter((row) => isFoundBy("key", entryOf(rows, row)));
  const asked = named.filter((row) => isFoundBy("param", entryOf(rows, row)));
  const names = new Set([
    ...(changes[0]?.kind === "create" ? [] : changed.slice(0, 1)),
    ...(picked.length > 0 ? picked : asked),
  ]);
  for (const name of names)
    for (const one of entryOf(rows, name)?.where ?? []) if ("row" in one) names.add(one.row);
  return names;
}

/** The rows of a table that are these named rows, or point to them. */
export function filtersFor(
  names: ReadonlySet<string>,
  { contract, found }: Bound,
  table: TableInfo,
  tables: readonly TableInfo[],
): RowFilter[] {
  const links = contract.changes
    .filter((change) => change.kind === "create" && change.table === table.name)
    .flatMap(firmLinksOf);
  return [...names].flatMap((name) => {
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

/** How the contract spells its subject in a column, which another table may have too: `patient_id`, `mrn`. */
function spellings({ contract, found, bindings }: Bound): RowFilter[] {
  const names = subjectNames(contract);
  const valuesOf = (name: string, column: string) =>
    found.get(name)?.rows.flatMap((row) => cellOf(row, column) ?? []) ?? [];
  const records = contract.changes.filter((change) => !isLog(change));
  const linked = records
    .flatMap(firmLinksOf)
    .flatMap(({ column, row, to }) => (names.has(row) ? [{ column, values: valuesOf(row, to) }] : []));
  const keyed = records.flatMap(fieldsOf).flatMap(([column, expectation]) => {
    const rule = ruleOf(expectation);
    if (!rule || !("equals" in rule) || rule.form) return [];
    const isKey = partsOf(rule.equals).some(
      (it) => typeof it !== "string" && "key" in it && !isOptionKey(it.key),
    );
    return isKey ? [{ column, values: [fillTemplate(rule.equals, bindings) ?? ""] }] : [];
  });
  const identified = [...names].flatMap((name) => {
    const { table, where: [first] = [] } = entryOf(contract.rows, name) ?? {};
    const [column, second] = first && "columns" in first ? first.columns : [];
    const values = column === undefined || second !== undefined || !table ? [] : valuesOf(name, column);
    // A bare number, as a key is, means another thing in each table.
    return column !== undefined &&
      values.length > 0 &&
      values.every((it) => /\d/.test(it) && !/^\d{1,4}$/.test(it))
      ? [{ column, values }]
      : [];
  });
  return [...linked, ...keyed, ...identified];
}

/** The columns by which a table's rows may touch the subject, each with the values that do. */
export function tiesOf(plan: Bound, table: TableInfo, tables: readonly TableInfo[]): RowFilter[] {
  const isOwnKey = (column: string) => table.key.length === 1 && table.key[0] === column && column === "id";
  const spelled = spellings(plan).filter(
    ({ column }) => table.columns?.includes(column) && !isOwnKey(column),
  );
  return [...filtersFor(subjectNames(plan.contract), plan, table, tables), ...spelled];
}

export const meetsAny = (filters: readonly RowFilter[], row: Row | undefined) =>
  filters.some(({ column, values }) => values.some((value) => value === cellOf(row, column)));
