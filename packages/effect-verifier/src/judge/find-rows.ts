import type { Bindings, Cell, Contract, Row, RowFilter, StoreView, TableInfo } from "@flow/ir";
import { type Condition, fillTemplate, type Lookup } from "@flow/ir/internal";
import { OracleError } from "../oracle-error";
import { best, cellOf, entryOf, readRows } from "../store/rows";
import { daysIn } from "../values/dates";
import { recordDigest } from "../values/record-digest";
import { probesFor, REORDERED, shownScorer } from "./shown";

/** More matches than this are no subject, and would only fill memory. */
const MAX_MATCHES = 10_000;

/** What a lookup found. Where the oracle lacks its table, only the demonstration's row is known. */
export type Found =
  { source: "store" | "recording"; rows: Row[] } | { source: "unknown"; rows: []; otherThan?: Row };

interface Test {
  score(row: Row): number;
  /** Whether a score shows that the row is meant, and not just mentioned in a longer text. */
  convinces(score: number): boolean;
  filter?: RowFilter;
}

function testOf(
  condition: Condition,
  found: ReadonlyMap<string, Found>,
  bindings: Bindings,
): Test | undefined {
  if ("shownAs" in condition) {
    const text = fillTemplate(condition.shownAs, bindings);
    if (text === undefined) return undefined;
    const scorer = shownScorer(text);
    const [column] = condition.columns;
    const searchable = column !== undefined && /[\p{L}\p{N}]/u.test(text) && daysIn(text).length === 0;
    return {
      score: (row) => scorer(condition.columns.map((name) => cellOf(row, name))),
      convinces: (score) => score >= REORDERED || condition.partial === true,
      filter: searchable ? { column, values: probesFor(text) } : undefined,
    };
  }
  if ("equals" in condition && condition.tieBreak) return undefined;
  if ("row" in condition && found.get(condition.row)?.source === "unknown") return undefined;
  const cells = new Set<Cell>(
    "row" in condition
      ? found.get(condition.row)?.rows.flatMap((row) => cellOf(row, condition.to) ?? [])
      : [condition.equals],
  );
  return {
    score: (row) => Number(cells.has(cellOf(row, condition.column))),
    convinces: () => true,
    filter: cells.has(null)
      ? undefined
      : { column: condition.column, values: [...cells].filter((cell) => cell !== null) },
  };
}

async function search(
  view: StoreView,
  table: TableInfo,
  tests: readonly Test[],
  filter?: RowFilter,
): Promise<Row[]> {
  let top = 0;
  let matches: Row[] = [];
  for await (const rows of readRows(view, table, filter && [filter]))
    for (const row of rows) {
      if (
        !tests.every((test) => test.score(row) > 0) ||
        !tests.some((test) => test.convinces(test.score(row)))
      )
        continue;
      const total = tests.reduce((sum, test) => sum + test.score(row), 0);
      if (total > top) [top, matches] = [total, []];
      if (total === top && matches.push(row) > MAX_MATCHES)
        throw new OracleError(`More than ${MAX_MATCHES} rows of ${table.name} match the contract's lookup.`);
    }
  return matches;
}

function narrow(lookup: Lookup, table: TableInfo, rows: Row[]): Row[] {
  const agreement = (row: Row) =>
    lookup.where.filter((one) => "equals" in one && cellOf(row, one.column) === one.equals).length;
  const preferred = best(rows, agreement);
  return lookup.newest ? best(preferred, (row) => Number(cellOf(row, table.key[0] ?? "")) || 0) : preferred;
}

/** The texts on which a lookup depends, its own and those of the rows that it goes through. */
export function shownTexts(lookups: Contract["rows"], name: string, bindings: Bindings): string[] {
  return (entryOf(lookups, name)?.where ?? []).flatMap((condition) => {
    if ("row" in condition) return shownTexts(lookups, condition.row, bindings);
    return "shownAs" in condition ? [fillTemplate(condition.shownAs, bindings) ?? ""] : [];
  });
}

function recall({ recorded }: Lookup, shown: readonly string[]): Found {
  if (!recorded) return { source: "unknown", rows: [] };
  const digest = "digest" in recorded ? recorded.digest : recordDigest(recorded.shown);
  if (digest === recordDigest(shown)) return { source: "recording", rows: [recorded.row] };
  return { source: "unknown", rows: [], otherThan: shown.includes("") ? undefined : recorded.row };
}

/** Finds each of a contract's named rows, as they are before the write. */
export async function findRows(
  view: StoreView,
  contract: Contract,
  bindings: Bindings,
): Promise<Map<string, Found>> {
  const found = new Map<string, Found>();
  for (const [name, lookup] of Object.entries(contract.rows ?? {})) {
    const table = view.tables.find((one) => one.name === lookup.table);
    if (!table) {
      found.set(name, recall(lookup, shownTexts(contract.rows, name, bindings)));
      continue;
    }
    const tests = lookup.where.flatMap((condition) => testOf(condition, found, bindings) ?? []);
    const filter = tests.find((test) => test.filter)?.filter;
    let rows = filter ? await search(view, table, tests, filter) : [];
    // The store may spell the text in another way than the screen, which only a full read can see.
    if (rows.length === 0 && tests.length > 0) rows = await search(view, table, tests);
    found.set(name, { source: "store", rows: narrow(lookup, table, rows) });
  }
  return found;
}

/** The rows that a write found, and as unknown ones those that it will create. */
export function withUnmade({ changes }: Contract, found: Iterable<[string, Found]>): Map<string, Found> {
  const unmade = changes.flatMap((it): [string, Found][] =>
    it.kind === "create" && it.name ? [[it.name, { source: "unknown", rows: [] }]] : [],
  );
  return new Map([...unmade, ...found]);
}
