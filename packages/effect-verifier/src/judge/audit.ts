import { randomInt } from "node:crypto";
import type { Row, RowFilter, StoreView, TableInfo } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { OracleError } from "../oracle-error";
import { diffCopies } from "../store/diff";
import { diffDigests } from "../store/digests";
import { identityOf, readRows } from "../store/rows";
import { type CopyOptions, copyTable, DIGEST_COLUMN, type TableCopy, thinLine } from "../store/table-copy";
import type { Read } from "./scope";

/** Stands for the key of a row that is gone, where only a hash of that key was kept. */
const UNKNOWN_KEY = "(unknown)";

/** What a baseline knows of one table. */
export interface Audit extends Read {
  /** The table's rows, or those that meet the filters. */
  copy: TableCopy;
  /** Which of its rows touch the subject. */
  ties?: RowFilter[];
  /** Those rows, where the copy kept only their digests. */
  near?: Row[];
  /** Of a large table, a digest of every row. The copy then holds only the rows that the write may be about. */
  digests?: { seed: number; chunks: Uint8Array[] };
}

export interface AuditOptions extends Pick<CopyOptions, "budget" | "signal"> {
  ignored: readonly string[];
  ties: RowFilter[];
  /** The rows whose old values are needed. Undefined when all are. */
  needed?: RowFilter[];
}

export async function auditTable(view: StoreView, read: Read, options: AuditOptions): Promise<Audit> {
  const { table, filters } = read;
  const { ignored, ties, needed, budget, signal } = options;
  if (!filters && needed && table.key.length > 0 && (await view.digests?.suits(table))) {
    const seed = randomInt(2 ** 30);
    const chunks = (await view.digests?.of(table, { ignored, seed })) ?? [];
    const copy = await copyTable(table, readRows(view, table, needed), { ignored, signal });
    return { table, filters: needed, copy, ties, digests: { seed, chunks } };
  }
  const copy = await copyTable(table, readRows(view, table, filters), { budget, ignored, signal });
  if (!copy.pages.some((page) => page.thin)) return { ...read, copy, ties };
  const near: Row[] = [];
  for await (const rows of readRows(view, table, ties)) for (const row of rows) near.push(row);
  return { ...read, copy, ties, near };
}

/** What changed in a table since its audit. `live` is the table now, unless it is gone. */
export async function changesIn(
  view: StoreView,
  audit: Audit,
  live: TableInfo | undefined,
  signal?: AbortSignal,
): Promise<RowChange[]> {
  const { copy, filters, near = [], digests } = audit;
  const now = live
    ? await copyTable(live, readRows(view, live, filters), { previous: copy, signal })
    : { ...copy, pages: [] };
  const whole = new Map(near.map((row) => [thinLine(copy, row), row]));
  const changes = diffCopies(copy, now).map((change) => {
    const before = whole.size > 0 && whole.get(JSON.stringify(change.before));
    return before ? { ...change, before } : change;
  });
  return live && digests ? withDigested(view, live, { ...digests, ignored: copy.ignored }, changes) : changes;
}

/** Adds what the digests show to the changes of the rows that were kept whole. */
async function withDigested(
  { digests }: StoreView,
  table: TableInfo,
  { seed, chunks, ignored }: NonNullable<Audit["digests"]> & Pick<TableCopy, "ignored">,
  kept: readonly RowChange[],
): Promise<RowChange[]> {
  if (!digests) throw new OracleError(`The baseline of ${table.name} was taken with another kind of oracle.`);
  const { gone, come } = diffDigests(table.name, chunks, await digests.of(table, { ignored, seed }));
  const known = new Map(
    kept.flatMap((change) => (change.before ? [[identityOf(table, change.before), change]] : [])),
  );
  const forgotten = (id: bigint, row?: Row): Row => ({
    ...Object.fromEntries(
      table.key.map((column) => [
        column,
        row?.[column] ?? (digests.idIsKey(table) ? String(id) : UNKNOWN_KEY),
      ]),
    ),
    [DIGEST_COLUMN]: String(id),
  });
  const rows = await digests.rows(table, [...come]);
  if (rows.size < come.size) throw new OracleError(`Some changed rows of ${table.name} could not be read.`);

  /** Known rows whose old id is among those that are gone, though nothing says which it is. */
  let accounted = 0;
  const changes = [...rows].map(([id, after]): RowChange => {
    const old = known.get(identityOf(table, after))?.before;
    known.delete(identityOf(table, after));
    const existed = gone.delete(id);
    if (old && !existed) accounted++;
    const before = old ?? (existed ? forgotten(id, after) : undefined);
    return { table: table.name, ...(before && { before }), after };
  });
  for (const [identity, { after }] of known) {
    const id = after ? undefined : [...gone].find((it) => identityOf(table, forgotten(it)) === identity);
    if (id !== undefined) gone.delete(id);
    else if (!after) accounted++;
  }
  const deleted = [...gone].slice(accounted).map((id) => ({ table: table.name, before: forgotten(id) }));
  return [...changes, ...known.values(), ...deleted];
}
