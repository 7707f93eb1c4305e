import type { Cell, Row, RowFilter, TableInfo } from "@flow/ir";
import type Database from "libsql";
import { z } from "zod";
import { digestBlob } from "../../values/secrets";
import { BATCH_ROWS, quoteName } from "../driver";

/** SQLite functions take at most 127 arguments. */
const COLUMNS_PER_CALL = 100;

/** Of one length, and long on purpose: JSON.parse interns strings of up to ten characters, which costs 70 MB a million rows. */
const TAGS = { text: "text-value:", real: "real-value:", blob: "blob-value:" };

/** How `table_xinfo` marks a generated column that is computed on reading, and one that is stored. */
const [VIRTUAL, STORED] = [2, 3];

const Listed = z.array(z.object({ name: z.string(), type: z.string(), wr: z.number() }));
const Columns = z.array(z.object({ name: z.string(), type: z.string(), pk: z.number(), hidden: z.number() }));
const ForeignKeys = z.array(
  z.object({ table: z.string(), from: z.string(), to: z.string().nullable(), seq: z.number() }),
);

/** How a table with row ids lies in the file. */
export interface Layout {
  /** A name of the row id that no column has taken. */
  rowid: string;
  rowidIsKey: boolean;
  stored: string[];
}

export interface Schema {
  tables: TableInfo[];
  layouts: Map<string, Layout>;
  blindSpots: string[];
  encoding: string;
}

export function readSchema(db: Database.Database): Schema {
  const listed = Listed.parse(
    db
      .prepare(
        "SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY name",
      )
      .all(),
  );
  const columnsOf = db.prepare("SELECT name, type, pk, hidden FROM pragma_table_xinfo(?)");
  const keysOf = db.prepare("SELECT * FROM pragma_foreign_key_list(?)");
  const blindSpots = listed
    .filter(({ type }) => type === "virtual")
    .map(({ name }) => `the virtual table ${name}`);
  const layouts = new Map<string, Layout>();
  /** The application may have given its own connection functions and collations. */
  const isReadable = (what: string, sql: string) => {
    try {
      return db.prepare(sql) !== undefined;
    } catch {
      blindSpots.push(`${what}, which only the application's own code can read`);
      return false;
    }
  };
  const names = (columns: readonly { name: string }[]) => columns.map(({ name }) => name);
  const tables = listed
    .filter(
      ({ name, type, wr }) =>
        type === "table" && (!wr || isReadable(name, `SELECT 1 FROM ${quoteName(name)}`)),
    )
    .map(({ name, wr }) => {
      const all = Columns.parse(columnsOf.all(name));
      const columns = all.filter(
        (it) =>
          it.hidden !== VIRTUAL ||
          isReadable(`${name}.${it.name}`, `SELECT ${quoteName(it.name)} FROM ${quoteName(name)}`),
      );
      const key = columns.filter(({ pk }) => pk > 0).sort((one, other) => one.pk - other.pk);
      const computed = columns.filter(({ hidden }) => hidden === VIRTUAL || hidden === STORED);
      const rowid = ["_rowid_", "rowid", "oid"].find(
        (it) => !all.some((one) => one.name.toLowerCase() === it),
      );
      if (!wr && rowid)
        layouts.set(name, {
          rowid,
          rowidIsKey: key.length === 1 && /^integer$/i.test(key[0]?.type ?? ""),
          stored: names(all.filter(({ hidden }) => hidden !== VIRTUAL)),
        });
      return {
        name,
        columns: names(columns),
        key: names(key),
        textColumns: names(columns.filter(({ type }) => /char|clob|text/i.test(type))),
        ...(computed.length > 0 && { computedColumns: names(computed) }),
      };
    });
  const same = (one: string, other: string | null) => one.toLowerCase() === other?.toLowerCase();
  const referencesOf = (name: string) =>
    ForeignKeys.parse(keysOf.all(name)).flatMap((key) => {
      const parent = tables.find((table) => same(table.name, key.table));
      const to = parent?.columns.find((column) => same(column, key.to)) ?? parent?.key[key.seq];
      return parent && to !== undefined ? [{ column: key.from, table: parent.name, to }] : [];
    });
  return {
    tables: tables.map((table) => ({ ...table, references: referencesOf(table.name) })),
    layouts,
    blindSpots,
    encoding: String(db.prepare("PRAGMA encoding").raw().all().flat()[0]),
  };
}

/** The driver aborts the process on text that is not UTF-8, and cuts text at a NUL, so rows travel as JSON in hex. */
function selection(columns: readonly string[]): string {
  const tagged = columns
    .map((column) => quoteName(column))
    .map(
      (name) =>
        `CASE typeof(${name}) WHEN 'real' THEN '${TAGS.real}' || quote(${name}) WHEN 'blob' THEN '${TAGS.blob}' || hex(${name}) ELSE '${TAGS.text}' || ${name} END`,
    );
  const calls = Array.from({ length: Math.ceil(tagged.length / COLUMNS_PER_CALL) }, (_, index) =>
    tagged.slice(index * COLUMNS_PER_CALL, (index + 1) * COLUMNS_PER_CALL),
  );
  return calls.map((call) => `hex(json_array(${call.join(", ")}))`).join(", ");
}

/** One buffer serves every row: a buffer for each would outweigh the rows until it is collected. */
function hexDecoder(encoding: string): (hex: string) => string {
  const decoder = new TextDecoder(encoding);
  let scratch = Buffer.alloc(0);
  return (hex) => {
    if (scratch.length < hex.length) scratch = Buffer.alloc(hex.length * 2);
    return decoder.decode(scratch.subarray(0, scratch.write(hex, "hex")));
  };
}

function untag(tagged: Cell | undefined): Cell {
  if (!tagged) return null;
  const value = tagged.slice(TAGS.text.length);
  if (tagged.startsWith(TAGS.text)) return value;
  return tagged.startsWith(TAGS.real) ? String(Number(value)) : digestBlob(Buffer.from(value, "hex"));
}

/** Any column may hold a value as text or as a number, so a filter asks for both. */
function filterJson({ values }: RowFilter): string {
  const numbers = values.filter((value) => /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]\d+)?$/.test(value));
  return `[${[...values.map((value) => JSON.stringify(value)), ...numbers].join()}]`;
}

export function* readTable(
  prepare: (sql: string) => Database.Statement,
  encoding: string,
  table: TableInfo,
  filter?: RowFilter,
): Generator<Row[]> {
  const columns = table.columns ?? [];
  const usable = filter && columns.includes(filter.column) ? filter : undefined;
  const select = `SELECT ${selection(columns)} FROM ${quoteName(table.name)}`;
  const search = (column: string) => prepare(`${select} WHERE ${column} IN (SELECT value FROM json_each(?))`);
  let statement: Database.Statement;
  try {
    statement = usable ? search(quoteName(usable.column)) : prepare(select);
  } catch (error) {
    // The column's own collation lets an index be used, and may be one that only the application has.
    if (!usable) throw error;
    statement = search(`${quoteName(usable.column)} COLLATE BINARY`);
  }
  const values = usable ? [filterJson(usable)] : [];
  const decode = hexDecoder(encoding);
  // Copying a row that already has every column is fast, and makes "__proto__" a column like any other.
  const blank: Row = Object.fromEntries(columns.map((column) => [column, null]));
  let batch: Row[] = [];
  let finished = false;
  try {
    for (const parts of statement.iterate(values)) {
      const row = { ...blank };
      let index = 0;
      for (const part of Array.isArray(parts) ? parts : [])
        for (const tagged of JSON.parse(decode(part))) row[columns[index++] ?? ""] = untag(tagged);
      if (batch.push(row) < BATCH_ROWS) continue;
      yield batch;
      batch = [];
    }
    finished = true;
    yield batch;
  } finally {
    // A statement that is left half read keeps its lock, and `get` is the driver's only way to reset one.
    if (!finished) statement.get(values);
  }
}
