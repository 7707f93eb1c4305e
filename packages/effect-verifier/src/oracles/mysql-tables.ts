import type { Cell, Row, RowFilter, TableInfo } from "@flow/ir";
import type { Connection } from "mysql2";
import { z } from "zod";
import { groupBy } from "../store/rows";
import { blobCell } from "../values/secrets";
import type { CatalogColumn } from "./catalog";
import { ANSWER_TIMEOUT_MS, BATCH_ROWS, quoteName } from "./driver";

const COLUMNS = `SELECT table_name, column_name, data_type, extra FROM information_schema.columns
WHERE table_schema = DATABASE() ORDER BY table_name, ordinal_position`;
const TABLES = `SELECT table_name FROM information_schema.tables
WHERE table_schema = DATABASE() AND table_type IN ('BASE TABLE', 'SYSTEM VERSIONED')`;
const KEYS = `SELECT table_name, column_name, constraint_name, CAST(ordinal_position AS CHAR), referenced_table_name, referenced_column_name
FROM information_schema.key_column_usage WHERE table_schema = DATABASE()`;

const BINARY = /blob|binary|geometry|point|linestring|polygon|vector/;

export interface Column extends CatalogColumn {
  type: string;
}

export async function readCatalog(connection: Connection): Promise<Column[]> {
  const ask = async (sql: string) =>
    z
      .array(z.array(z.coerce.string().nullable()))
      .parse((await connection.promise().query({ sql, rowsAsArray: true, timeout: ANSWER_TIMEOUT_MS }))[0]);
  const tables = new Set((await ask(TABLES)).flat());
  const keys = groupBy(await ask(KEYS), (key) => JSON.stringify(key.slice(0, 2)));
  return (await ask(COLUMNS)).flatMap(([table, column, type, extra]) => {
    if (!table || !column || !type || !tables.has(table)) return [];
    const own = keys.get(JSON.stringify([table, column])) ?? [];
    return {
      table,
      column,
      type,
      isText: /char|text|enum/.test(type),
      isComputed: /(VIRTUAL|STORED) GENERATED/.test(extra ?? ""),
      keyPosition: Number(own.find((key) => key[2] === "PRIMARY")?.[3] ?? 0),
      references: own.flatMap(([, , , , parent, to]) => (parent && to ? [{ table: parent, to }] : [])),
    };
  });
}

/** Whether the server replicates another. An account that may not ask still sees the marks of a replica. */
export async function isReplica(connection: Connection): Promise<boolean> {
  const finds = (sql: string) =>
    connection
      .promise()
      .query({ sql, timeout: ANSWER_TIMEOUT_MS })
      .then(
        ([rows]) => Array.isArray(rows) && rows.length > 0,
        // Engines and versions differ in which of these they have.
        (error) => (error.fatal || !error.sqlState ? Promise.reject(error) : undefined),
      );
  if (await finds("SELECT 1 FROM DUAL WHERE @@read_only OR @@innodb_read_only")) return true;
  const configured =
    (await finds("SHOW ALL SLAVES STATUS")) ??
    (await finds("SHOW REPLICA STATUS")) ??
    (await finds("SELECT 1 FROM performance_schema.replication_connection_status WHERE @@server_uuid <> ''"));
  if (configured !== undefined) return configured;
  const marks = [
    "SHOW GLOBAL STATUS WHERE Variable_name IN ('Slave_running', 'Slaves_running') AND Value NOT IN ('OFF', '0')",
    "SELECT 1 FROM DUAL WHERE @@gtid_slave_pos <> ''",
    "SELECT 1 FROM DUAL WHERE NOT GTID_SUBSET(@@global.gtid_executed, CONCAT(@@server_uuid, ':1-9223372036854775806'))",
  ];
  for (const sql of marks) if (await finds(sql)) return true;
  return false;
}

function asText({ column, type }: Column): string {
  const name = quoteName(column, "`");
  return BINARY.test(type) ? `SHA2(${name}, 256)` : `CAST(${name}${type === "bit" ? " + 0" : ""} AS CHAR)`;
}

/** Text outside ASCII may not fit the column's character set, and comparing it would then be an error. */
function canSearch({ type, isText }: Column, values: readonly string[]): boolean {
  return (
    values.length > 0 &&
    (isText || type.endsWith("int")) &&
    values.every((value) => /^\p{ASCII}*$/u.test(value))
  );
}

export async function* readTable(
  connection: Connection,
  table: TableInfo,
  columns: readonly Column[],
  filter?: RowFilter,
): AsyncGenerator<Row[]> {
  const filtered = columns.find(({ column }) => column === filter?.column);
  const values = filter && filtered && canSearch(filtered, filter.values) ? [...filter.values] : [];
  const where =
    filtered && values.length > 0
      ? ` WHERE ${quoteName(filtered.column, "`")} IN (${values.map(() => "?").join()})`
      : "";
  const order =
    table.key.length > 0 ? ` ORDER BY ${table.key.map((column) => quoteName(column, "`")).join(", ")}` : "";
  const sql = `SELECT ${columns.map(asText).join(", ")} FROM ${quoteName(table.name, "`")}${where}${order}`;
  const stream: AsyncIterable<Cell[]> = connection
    .execute({ sql, rowsAsArray: true, timeout: ANSWER_TIMEOUT_MS }, values)
    .stream();
  let batch: Row[] = [];
  for await (const cells of stream) {
    const entries = columns.map(({ column, type }, index) => {
      const cell = cells[index] ?? null;
      return [column, cell !== null && BINARY.test(type) ? blobCell(cell) : cell];
    });
    if (batch.push(Object.fromEntries(entries)) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
