import type { Bindings, Contract, Row, RowFilter, TableInfo } from "@flow/ir";
import { contractHoles, type ExpectedChange, fillTemplate, type Lookup, partsOf } from "@flow/ir/internal";
import { isActorName, isAmountName } from "../store/names";
import { referenceOf } from "../store/references";
import { cellOf, entryOf } from "../store/rows";
import { codesIn } from "../values/codes";
import type { Plan } from "./plan";
import { fieldsOf, isLog, linksOf, optionsOf, ruleOf, tableOf } from "./rules";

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

/** A chosen option is shared with others' work by its nature. */
export const isOption = (text: string, { keys }: Bindings) =>
  Object.entries(keys).some(([key, label]) => key.endsWith(".label") && label === text);

const isRecordKey = (part: string | object) =>
  typeof part !== "string" && "key" in part && !isOptionKey(String(part.key));

/** The fields outside logs that must hold a text, each with this run's. */
function textFields({ contract, bindings }: Bound) {
  return contract.changes
    .filter((change) => !isLog(change))
    .flatMap((change) =>
      fieldsOf(change).flatMap(([column, expectation]) => {
        const rule = ruleOf(expectation);
        if (!rule || !("equals" in rule)) return [];
        const text = fillTemplate(rule.equals, bindings) ?? "";
        return [
          { table: tableOf(contract, change), column, text, form: rule.form, parts: partsOf(rule.equals) },
        ];
      }),
    );
}

/** The fields that repeat a key of the picked record. */
export const keyedFields = (plan: Bound) =>
  textFields(plan).filter(({ form, parts }) => !form && parts.some(isRecordKey));

/** Where no record was picked from the screen, the fields whose typed value may name one. */
export function typedFields(plan: Bound) {
  if (contractHoles(plan.contract).some(isRecordKey)) return [];
  return textFields(plan).filter(
    ({ parts, text }) =>
      parts.some((it) => typeof it !== "string" && "param" in it) && !isOption(text, plan.bindings),
  );
}

export const typedCodes = (plan: Bound) =>
  typedFields(plan).filter(({ column, text }) => !isAmountName(column) && codesIn(text)[0] === text);

/** The rows of a table that a typed foreign key names, or that point where it does. */
function typedLinks(plan: Bound, table: TableInfo, tables: readonly TableInfo[]): RowFilter[] {
  return typedFields(plan).flatMap(({ table: name, column, text }) => {
    const holder = tables.find((it) => it.name === name);
    const target = holder && !isActorName(column) && referenceOf(holder, column, tables);
    if (!target) return [];
    const pointing = (table.columns ?? []).filter(
      (it) => referenceOf(table, it, tables)?.table === target.table,
    );
    return [...(table.name === target.table ? [target.to] : []), ...pointing].map((it) => ({
      column: it,
      values: [text],
    }));
  });
}

/** How the contract spells its subject in a column, which another table may have too: `patient_id`, `mrn`. */
function spellings(plan: Bound): RowFilter[] {
  const { contract, found } = plan;
  const names = subjectNames(contract);
  const valuesOf = (name: string, column: string) =>
    found.get(name)?.rows.flatMap((row) => cellOf(row, column) ?? []) ?? [];
  const records = contract.changes.filter((change) => !isLog(change));
  const linked = records
    .flatMap(firmLinksOf)
    .flatMap(({ column, row, to }) => (names.has(row) ? [{ column, values: valuesOf(row, to) }] : []));
  const keyed = [...keyedFields(plan), ...typedCodes(plan)].map(({ column, text }) => ({
    column,
    values: [text],
  }));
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
  return [
    ...filtersFor(subjectNames(plan.contract), plan, table, tables),
    ...spelled,
    ...typedLinks(plan, table, tables),
  ];
}

export const meetsAny = (filters: readonly RowFilter[], row: Row | undefined) =>
  filters.some(({ column, values }) => values.some((value) => value === cellOf(row, column)));
