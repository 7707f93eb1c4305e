import type { ChangeWatcher, Oracle, Row, StoreView } from "@flow/ir";
import type { ObservedChange, RowChange, StoredRow } from "@flow/ir/internal";
import { lookAt, versionOf } from "../oracle-error";
import { diffCopies, pairSimilar } from "../store/diff";
import { originsOf } from "../store/origins";
import { readRows } from "../store/rows";
import { copyTable, type TableCopy } from "../store/table-copy";
import { digestBlob, hashColumns, maskRow } from "../values/secrets";
import { distinctColumns, followedColumns, relatedRows, sampleOf } from "./context";
import { busyTables } from "./idle";
import { locateRows } from "./locate";

/** A recording lists this many changed rows of a table for one step. */
const MAX_ROWS_PER_TABLE = 500;
/** A longer cell is a document, and is recorded as its digest. */
const MAX_CELL_CHARS = 65_536;

type Copies = ReadonlyMap<string, TableCopy>;

async function copyStore(view: StoreView, previous?: Copies): Promise<Copies> {
  const copies = new Map<string, TableCopy>();
  for (const table of view.tables)
    copies.set(
      table.name,
      await copyTable(table, readRows(view, table), { previous: previous?.get(table.name) }),
    );
  return copies;
}

/** Makes the rows of these tables fit for a recording. */
function recorder(copies: Copies): (table: string, row: Row) => Row {
  const secret = new Map<string, string[]>();
  return (table, row) => {
    const copy = copies.get(table);
    if (copy && !secret.has(table))
      secret.set(table, copy.table.fileColumn ? [] : hashColumns(sampleOf(copy)));
    const cells = Object.entries(row).map(([column, cell]) => [
      column,
      cell && cell.length > MAX_CELL_CHARS ? digestBlob(Buffer.from(cell)) : cell,
    ]);
    return maskRow(table, Object.fromEntries(cells), secret.get(table));
  };
}

function recordableRows(copies: Copies, rows: readonly StoredRow[]): StoredRow[] {
  const recordable = recorder(copies);
  return rows.map(({ table, row }) => ({ table, row: recordable(table, row) }));
}

async function observe(view: StoreView, before: Copies, after: Copies): Promise<ObservedChange> {
  const changed = [...new Map([...before, ...after]).values()].flatMap(({ table }) => {
    const empty = { table, pages: [], ignored: [] };
    const copy = after.get(table.name) ?? empty;
    const rows = table.lookupOnly
      ? []
      : pairSimilar(table, diffCopies(before.get(table.name) ?? empty, copy));
    return rows.length > 0 ? [{ table, copy, rows }] : [];
  });
  const at = new Date().toISOString();
  if (changed.length === 0) return { at, rows: [], tables: [] };
  const rows = changed.flatMap((one) => one.rows.slice(0, MAX_ROWS_PER_TABLE));
  const related = await relatedRows(view, rows);
  const parents = view.tables.filter(({ name }) => related.some(({ table }) => table === name));
  const recordable = recorder(after);
  const origins = await originsOf(view, rows);
  const omitted = changed.filter((one) => one.rows.length > MAX_ROWS_PER_TABLE);
  return {
    at,
    rows: rows.map((change): RowChange => {
      const { table, before, after } = change;
      const origin = origins.get(change);
      return {
        table,
        ...(before && { before: recordable(table, before) }),
        ...(after && { after: recordable(table, after) }),
        ...(origin && { origin }),
      };
    }),
    tables: [...new Set([...changed.map(({ table }) => table), ...parents])],
    related: recordableRows(after, related),
    distinct: Object.fromEntries(changed.map(({ table, copy }) => [table.name, distinctColumns(copy)])),
    follows: Object.fromEntries(changed.map(({ table, copy }) => [table.name, followedColumns(copy)])),
    ...(omitted.length > 0 && {
      omitted: Object.fromEntries(
        omitted.map((one) => [one.table.name, one.rows.length - MAX_ROWS_PER_TABLE]),
      ),
    }),
  };
}

/** Follows a store through a demonstration. It holds a compressed copy of the store in memory meanwhile. */
export async function watchChanges(oracle: Oracle): Promise<ChangeWatcher> {
  // The version is read before the rows, so a write between the two shows as a newer version next time.
  let version = await versionOf(oracle);
  const first = await lookAt(oracle, (view) => copyStore(view));
  let latest = first;
  let queue: Promise<unknown> = Promise.resolve();

  async function next(): Promise<ObservedChange> {
    const current = await versionOf(oracle);
    if (current !== undefined && current === version)
      return { at: new Date().toISOString(), rows: [], tables: [] };
    const { copies, change } = await lookAt(oracle, async (view) => {
      const copies = await copyStore(view, latest);
      return { copies, change: await observe(view, latest, copies) };
    });
    [version, latest] = [current, copies];
    return change;
  }

  function inTurn(): Promise<ObservedChange> {
    const change = queue.then(next, next);
    queue = change;
    return change;
  }

  const steps: string[][] = [];
  return {
    async changes() {
      const change = await inTurn();
      steps.push([...new Set(change.rows.map(({ table }) => table))]);
      return change;
    },
    async locate(texts) {
      const busy = await busyTables(inTurn, steps);
      return {
        rows: recordableRows(first, locateRows(first.values(), texts)),
        tables: [...latest.values()].map(({ table }) => table),
        ...(busy.length > 0 && { busy }),
      };
    },
  };
}
