import type { Cell, Row, RowFilter, TableInfo } from "@flow/ir";
import type { Client } from "pg";
import { z } from "zod";
import { blobCell } from "../values/secrets";
import { BATCH_ROWS, quoteName } from "./driver";

const nameOf = (relation: string) =>
  `CASE WHEN pg_table_is_visible(${relation}.oid) THEN ${relation}.relname::text ELSE ${relation}.oid::regclass::text END`;

const CATALOG = `
SELECT ${nameOf("c")} AS table, n.nspname AS schema, c.relname AS relation, c.relkind = 'p' AS partitioned,
  a.attname AS column, coalesce(base.typname, t.typname) AS type, t.typcategory IN ('S', 'E') AS "isText",
  has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, a.attnum, 'SELECT') AS readable,
  row_security_active(c.oid) AS filtered, a.attgenerated <> '' AS "isComputed",
  has_table_privilege(c.oid, 'SELECT') AS "whollyReadable",
  coalesce((SELECT array_position(conkey, a.attnum) FROM pg_constraint WHERE conrelid = c.oid AND contype = 'p'), 0) AS "keyPosition",
  (SELECT coalesce(json_agg(json_build_object('table', ${nameOf("p")}, 'to', pa.attname)), '[]')
    FROM pg_constraint f JOIN pg_class p ON p.oid = f.confrelid AND NOT p.relispartition
    JOIN pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = f.confkey[array_position(f.conkey, a.attnum)]
    WHERE f.conrelid = c.oid AND f.contype = 'f') AS references
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
JOIN pg_type t ON t.oid = a.atttypid LEFT JOIN pg_type base ON base.oid = t.typbasetype
WHERE c.relkind IN ('r', 'p') AND NOT c.relispartition AND n.nspname <> 'information_schema' AND n.nspname !~ '^pg_'
ORDER BY 1, a.attnum`;

const Column = z.object({
  table: z.string(),
  schema: z.string(),
  relation: z.string(),
  partitioned: z.boolean(),
  column: z.string(),
  type: z.string(),
  isText: z.boolean(),
  readable: z.boolean(),
  filtered: z.boolean(),
  isComputed: z.boolean(),
  /** Only then may the role ask where a row lies, and who wrote it. */
  whollyReadable: z.boolean(),
  keyPosition: z.number(),
  references: z.array(z.object({ table: z.string(), to: z.string() })),
});
export type Column = z.infer<typeof Column>;

export async function readCatalog(client: Client): Promise<Column[]> {
  return z.array(Column).parse((await client.query(CATALOG)).rows);
}

const STANDING = `
SELECT pg_is_in_recovery() OR EXISTS (SELECT FROM pg_subscription_rel) AS "isReplica",
  current_setting('server_version_num')::int AS version,
  array(SELECT ${nameOf("c")} FROM pg_class c WHERE c.relkind = 'f' AND NOT c.relispartition ORDER BY 1) AS foreign`;
const Standing = z.object({ isReplica: z.boolean(), version: z.number(), foreign: z.array(z.string()) });

export async function readStanding(client: Client): Promise<z.infer<typeof Standing>> {
  return Standing.parse((await client.query(STANDING)).rows[0]);
}

export const relationOf = ({ schema, relation }: Column) => `${quoteName(schema)}.${quoteName(relation)}`;

/** ONLY keeps the rows of an inheriting table from being counted twice. */
export const sourceOf = (column: Column) =>
  `${column.partitioned ? "" : "ONLY "}${relationOf(column)} AS source`;

export function rowOf(columns: readonly Column[], cells: readonly Cell[]): Row {
  return Object.fromEntries(
    columns.map(({ column, type }, index) => {
      const cell = cells[index] ?? null;
      return [column, cell !== null && type === "bytea" ? blobCell(cell) : cell];
    }),
  );
}

export function asText({ column, type }: Column): string {
  if (type === "bytea") return `encode(sha256(${quoteName(column)}), 'hex')`;
  if (type === "money") return `${quoteName(column)}::numeric::text`;
  return `${quoteName(column)}${type === "bool" ? "::int" : ""}::text`;
}

/** Compares in the column's own type where it can, so that an index is used. */
export function conditionOf(column: Column, values: readonly string[]): { sql: string; values: string[] } {
  const typed = (type: string, fits: (value: string) => boolean) => ({
    sql: `${quoteName(column.column)} = ANY($1::${type}[])`,
    values: values.filter(fits),
  });
  if (/^int[248]$/.test(column.type))
    return typed(
      "int8",
      (value) => /^-?\d+$/.test(value) && BigInt.asIntN(64, BigInt(value)) === BigInt(value),
    );
  if (column.type === "uuid") return typed("uuid", (value) => z.guid().safeParse(value).success);
  return {
    sql: `${asText(column)} = ANY($1::text[])`,
    values: values.filter((value) => !value.includes("\0")),
  };
}

export async function* readTable(
  client: Client,
  cursor: string,
  table: TableInfo,
  columns: readonly Column[],
  filter?: RowFilter,
): AsyncGenerator<Row[]> {
  const [first] = columns;
  if (!first) return;
  const filtered = columns.find(({ column }) => column === filter?.column);
  const condition = filter && filtered && conditionOf(filtered, filter.values);
  const order =
    table.key.length > 0
      ? ` ORDER BY ${table.key.map((column) => `source.${quoteName(column)}`).join(", ")}`
      : "";
  const select = `SELECT ${columns.map(asText).join(", ")} FROM ${sourceOf(first)}${condition ? ` WHERE ${condition.sql}` : ""}${order}`;
  await client.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${select}`, condition ? [condition.values] : []);
  for (let more = true; more; ) {
    const { rows } = await client.query<Cell[]>({
      text: `FETCH ${BATCH_ROWS} FROM ${cursor}`,
      rowMode: "array",
    });
    yield rows.map((cells) => rowOf(columns, cells));
    more = rows.length === BATCH_ROWS;
  }
}
