import type { Contract, Oracle, Row, StoreView } from "@flow/ir";
import type { Baseline, BaselineOptions } from "../judge/baseline";
import type { Found } from "../judge/find-rows";
import { withoutSkipped } from "../judge/left-out";
import { lookAt } from "../oracle-error";
import { MAX_DIFFERING_ROWS, tooManyDiffer } from "../store/digests";
import { NO_NOISE } from "../store/noise";
import { best, readRows } from "../store/rows";
import { copyTable, DIGEST_COLUMN, NEAR_COLUMN } from "../store/table-copy";
import { HASH_CHARS, type Hasher, hasher, type SavedBaseline, type SavedRow } from "./format";
import { rowHashes } from "./row-hashes";

/** Stands for an old value of which only the hash is left. */
const FORGOTTEN = "(an earlier value)";
const KEPT_BYTES = 8 << 20;

type Read = SavedBaseline["reads"][number];

/** A saved baseline, ready for `judgeEffect`. What has not changed since is read from the store again. */
export function restoreBaseline(
  oracle: Oracle,
  whole: Contract,
  saved: SavedBaseline,
  options: Omit<BaselineOptions, "scope"> & { key: string },
): Promise<Baseline> {
  const { bindings = { params: {}, keys: {} }, noise = NO_NOISE, others, signal, key } = options;
  const contract = withoutSkipped(whole, bindings);
  const named = Object.values(saved.found).flatMap((it) => (it.source === "store" ? it.saved : []));
  const restored = new Map<SavedRow, Row>();

  async function restore(view: StoreView): Promise<Baseline> {
    const budget = { bytes: KEPT_BYTES };
    const reads: Baseline["reads"] = [];
    for (const read of saved.reads) {
      const { table, filters, ignored } = read;
      const own = Object.entries(saved.found).flatMap(([name, it]) =>
        it.source === "store" && contract.rows?.[name]?.table === table.name ? it.saved : [],
      );
      const rows = oldRows(view, read, { own, restored, hash: hasher(key) });
      const digests = read.digests && {
        ...read.digests,
        chunks: read.digests.chunks.map((it) => Buffer.from(it, "base64")),
      };
      const near: Row[] = [];
      const copy = await copyTable(table, noting(rows, near), { budget, ignored, signal });
      reads.push({ table, filters, copy, near, digests });
    }
    for (const row of named) if (!restored.has(row)) restored.set(row, row.kept);
    const found = Object.entries(saved.found).map(([name, it]): [string, Found] => [
      name,
      it.source === "store" ? { source: "store", rows: it.saved.map((row) => restored.get(row) ?? {}) } : it,
    ]);
    const tables = new Map(saved.reads.map(({ table }) => [table.name, table]));
    const { scope, present, covered, notCovered } = saved;
    return {
      oracle,
      plan: { contract, bindings, noise, found: new Map(found), tables },
      scope,
      reads,
      present: new Set(present),
      others,
      covered,
      notCovered,
    };
  }
  return lookAt(oracle, restore, signal);
}

/** Keeps the stand-ins that are marked as the subject's, since a copy that is thinned loses the mark. */
async function* noting(batches: AsyncIterable<Row[]>, near: Row[]): AsyncGenerator<Row[]> {
  for await (const rows of batches) {
    near.push(...rows.filter((row) => NEAR_COLUMN in row));
    yield rows;
  }
}

/** The table as it was: its unchanged rows, then a stand-in for each that has changed or gone. */
async function* oldRows(
  view: StoreView,
  read: Read,
  { own, restored, hash }: { own: readonly SavedRow[]; restored: Map<SavedRow, Row>; hash: Hasher },
): AsyncGenerator<Row[]> {
  const unseen = new Map<string, number>();
  for (let at = 0; at < read.rows.length; at += 2 * HASH_CHARS) {
    const hashes = read.rows.slice(at, at + 2 * HASH_CHARS);
    unseen.set(hashes, (unseen.get(hashes) ?? 0) + 1);
  }
  const live = view.tables.find(({ name }) => name === read.table.name);
  const differing = new Map<string, Row>();
  for await (const rows of live ? readRows(view, live, read.filters) : []) {
    yield rows.filter((row) => {
      const hashes = rowHashes(read, row, hash);
      const count = unseen.get(hashes) ?? 0;
      if (count === 0) differing.set(hashes.slice(0, HASH_CHARS), row);
      else unseen.set(hashes, count - 1);
      for (const saved of own) if (saved.whole === hashes) restored.set(saved, row);
      return count > 0;
    });
    if (differing.size > MAX_DIFFERING_ROWS) throw tooManyDiffer(read.table.name);
  }

  for (const [hashes, count] of unseen) {
    if (count === 0) continue;
    const now = differing.get(hashes.slice(0, HASH_CHARS));
    const named = own.filter((it) => it.whole === hashes);
    const [saved] = named;
    const keyless = read.table.key.length === 0 ? [...differing.values()] : [];
    const gone = Object.fromEntries(read.table.key.map((column) => [column, `${FORGOTTEN} ${hashes}`]));
    const old = saved
      ? oldRow(
          { ...saved, kept: Object.assign({}, ...named.map((it) => it.kept)) },
          now ? [now] : keyless,
          hash,
        )
      : {
          ...(now ?? gone),
          [DIGEST_COLUMN]: hashes,
          ...((read.near?.includes(hashes) ?? true) && { [NEAR_COLUMN]: "" }),
        };
    for (const it of named) restored.set(it, old);
    yield Array.from({ length: count }, () => old);
  }
}

/** A named row's old values, from whichever of the rows now in the store agrees with most of its hashes. */
function oldRow({ kept, hashes }: SavedRow, successors: readonly Row[], hash: Hasher): Row {
  const columns = Object.entries(hashes);
  const held = (column: string, saved: string, cell: string | null | undefined) =>
    typeof cell === "string" && hash(column + cell) === saved;
  const [now = {}] = best(
    successors,
    (row) => columns.filter(([column, saved]) => held(column, saved, row[column])).length,
  );
  const cells = columns.map(([column, saved]) => [
    column,
    [now[column], ""].find((cell) => held(column, saved, cell)) ?? FORGOTTEN,
  ]);
  return {
    ...Object.fromEntries(Object.keys(now).map((column) => [column, null])),
    ...Object.fromEntries(cells),
    ...kept,
  };
}
