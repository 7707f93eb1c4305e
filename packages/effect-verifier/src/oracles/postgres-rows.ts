import type { Cell, Row, TableInfo } from "@flow/ir";
import type { RowDigests, RowOrigin } from "@flow/ir/internal";
import type { Client } from "pg";
import { z } from "zod";
import { cellOf, identityOf } from "../store/rows";
import { LARGE_TABLE_BYTES, quoteName } from "./driver";
import { asText, type Column, conditionOf, relationOf, rowOf, sourceOf } from "./postgres-tables";

/** Blocks that one query digests: 4 MB of rows, so that no answer is large or slow. */
const CHUNK_BLOCKS = 512;
/** From this version on, a range of blocks is read without a scan of the whole table. */
const RANGE_SCANS = 140_000;
/** Without that, a table is digested in this many scans. */
const WHOLE_SCANS = 4;

const SIZE = `SELECT coalesce(max(pg_relation_size(relid)), 0) / current_setting('block_size')::float8 AS blocks,
  coalesce(sum(pg_table_size(relid)), 0)::float8 AS bytes
FROM (SELECT relid FROM pg_partition_tree($1::regclass) UNION SELECT $1::regclass) AS parts`;
const Size = z.object({ blocks: z.number(), bytes: z.number() });

const isInteger = ({ type }: Column) => /^int[248]$/.test(type);

/** A type's own hash spares spelling the value. That of `numeric` ignores the sign, so it is not among them. */
const HASHES = new Map([
  ["int2", "hashint2extended(%"],
  ["int4", "hashint4extended(%"],
  ["int8", "hashint8extended(%"],
  ["bool", "hashint4extended(%::int"],
  ["uuid", "uuid_hash_extended(%"],
  ["timestamp", "timestamp_hash_extended(%"],
  ["timestamptz", "timestamp_hash_extended(%::timestamp"],
]);

/** Each column has a seed of its own, so that two values cannot swap places unseen. */
function hashOf(columns: readonly Column[], seed: number): string {
  const hashes = columns.map(({ column, type }, at) => {
    const call = (HASHES.get(type) ?? 'hashtextextended(%::text COLLATE "C"').replace("%", () =>
      quoteName(column),
    );
    return `coalesce(${call}, ${Math.trunc(seed) + at + 1}), 0)`;
  });
  return `(${[...hashes, "0::int8"].join(" # ")})`;
}

const keyColumns = (table: TableInfo, columns: readonly Column[]) =>
  table.key.flatMap((name) => columns.filter(({ column }) => column === name));

/** The key where that is one integer, and else a hash of it. */
function idOf(key: readonly Column[]): { sql: string; isKey: boolean } {
  const [first, second] = key;
  if (first && !second && isInteger(first)) return { sql: quoteName(first.column), isKey: true };
  return {
    sql: hashOf(
      key.map((it) => (it.type === "uuid" ? it : { ...it, type: "text" })),
      0,
    ),
    isKey: false,
  };
}

/** The server hashes each row where it lies, in no order, so it sorts nothing. */
export function digestsOf(
  client: Client,
  columnsOf: (table: TableInfo) => readonly Column[],
  version: number,
): RowDigests {
  const sizeOf = async (column: Column) =>
    Size.parse((await client.query(SIZE, [relationOf(column)])).rows[0]);
  const idIn = (table: TableInfo) => idOf(keyColumns(table, columnsOf(table)));
  return {
    async suits(table) {
      const [first] = columnsOf(table);
      return first?.whollyReadable === true && (await sizeOf(first)).bytes > LARGE_TABLE_BYTES;
    },
    async of(table, { ignored, seed }) {
      const [first] = columnsOf(table);
      if (!first) return [];
      const { sql: id, isKey } = idIn(table);
      const hashed = columnsOf(table).filter(
        ({ column }) => !ignored.includes(column) && !(isKey && table.key.includes(column)),
      );
      const text = `SELECT encode(string_agg(int8send(${id}) || int8send(${hashOf(hashed, seed)}), ''), 'hex')
        FROM ${sourceOf(first)} WHERE ctid >= $1::tid AND ctid < $2::tid`;
      const { blocks } = await sizeOf(first);
      const step = version >= RANGE_SCANS ? CHUNK_BLOCKS : Math.ceil((blocks + 1) / WHOLE_SCANS);
      const chunks: Uint8Array[] = [];
      for (let from = 0; from < blocks; from += step) {
        const values = [`(${from},0)`, `(${from + step},0)`];
        const { rows } = await client.query<Cell[]>({ text, values, rowMode: "array" });
        chunks.push(Buffer.from(rows[0]?.[0] ?? "", "hex"));
      }
      return chunks;
    },
    async rows(table, ids) {
      const columns = columnsOf(table);
      if (!columns[0] || ids.length === 0) return new Map();
      const id = idIn(table).sql;
      const { rows } = await client.query<Cell[]>({
        text: `SELECT ${id}::text, ${columns.map(asText).join(", ")} FROM ${sourceOf(columns[0])} WHERE ${id} = ANY($1::int8[])`,
        values: [ids.map(String)],
        rowMode: "array",
      });
      return new Map(rows.map(([found, ...cells]) => [BigInt(found ?? 0), rowOf(columns, cells)]));
    },
    idIsKey: (table) => idIn(table).isKey,
  };
}

export async function readOrigins(
  client: Client,
  table: TableInfo,
  columns: readonly Column[],
  wanted: readonly Row[],
): Promise<(RowOrigin | undefined)[]> {
  const key = keyColumns(table, columns);
  const [first] = key;
  if (!first?.whollyReadable || wanted.length === 0) return [];
  const { sql, values } = conditionOf(
    first,
    wanted.flatMap((row) => cellOf(row, first.column) ?? []),
  );
  const { rows } = await client.query<Cell[]>({
    text: `SELECT xmin::text, cmin::text, ${key.map(asText).join(", ")} FROM ${sourceOf(first)} WHERE ${sql}`,
    values: [values],
    rowMode: "array",
  });
  const origins = new Map(
    rows.map(([transaction, statement, ...cells]) => [
      identityOf(table, rowOf(key, cells)),
      { transaction: String(transaction), statement: Number(statement) },
    ]),
  );
  return wanted.map((row) => origins.get(identityOf(table, row)));
}
