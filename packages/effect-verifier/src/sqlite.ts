import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Oracle, Row, StoreView, TableInfo } from "@flow/ir";
import type { RowDigests } from "@flow/ir/internal";
import type Database from "libsql";
import { LARGE_TABLE_BYTES, loadDriver, unreachable } from "./oracles/driver";
import { Trees } from "./oracles/sqlite/digests";
import { Mirror } from "./oracles/sqlite/mirror";
import { releaseSources, sourceFile } from "./oracles/sqlite/source-file";
import { readSchema, readTable, type Schema } from "./oracles/sqlite/tables";

interface Connection {
  mirror: Mirror;
  db: Database.Database;
  statements: Map<string, Database.Statement>;
  schema?: Schema & { definition: string };
}

function prepare({ db, statements }: Connection, sql: string): Database.Statement {
  const statement = statements.get(sql) ?? db.prepare(sql).raw();
  statements.set(sql, statement);
  return statement;
}

const firstCell = (connection: Connection, sql: string, ...values: string[]) =>
  prepare(connection, sql).all(values).flat()[0];

function digestsOf(connection: Connection, { layouts }: Schema, read: StoreView["read"]): RowDigests {
  const rootOf = ({ name }: TableInfo) =>
    Number(
      firstCell(connection, "SELECT rootpage FROM sqlite_schema WHERE type = 'table' AND name = ?", name),
    );
  const layoutOf = ({ name }: TableInfo) => {
    const layout = layouts.get(name);
    if (!layout) throw new Error(`${name} no longer has row ids`);
    return layout;
  };
  return {
    async suits(table) {
      if (!layouts.has(table.name)) return false;
      const trees = new Trees(connection.mirror.file);
      let bytes = 0;
      for (const leaf of trees.leaves(rootOf(table))) {
        bytes += leaf.length;
        if (bytes > LARGE_TABLE_BYTES) return true;
      }
      return false;
    },
    of(table, { ignored, seed }) {
      const { stored } = layoutOf(table);
      const skipped = stored.flatMap((column, at) => (ignored.includes(column) ? [at] : []));
      return new Trees(connection.mirror.file).digests(rootOf(table), skipped, seed);
    },
    async rows(table, ids) {
      const { rowid } = layoutOf(table);
      const found = new Map<bigint, Row>();
      const withId = { ...table, columns: [...(table.columns ?? []), rowid] };
      for await (const rows of read(withId, { column: rowid, values: ids.map(String) }))
        for (const { [rowid]: id, ...row } of rows) found.set(BigInt(id ?? 0), row);
      return found;
    },
    idIsKey: (table) => layoutOf(table).rowidIsKey,
  };
}

/** Reads a SQLite file through a private copy, so that it takes no lock on the file and creates none beside it. */
export async function sqliteOracle(path: string): Promise<Oracle> {
  const { default: Driver } = await loadDriver("libsql", () => import("libsql"));
  const absolute = resolve(path);
  const name = `sqlite:${path}`;
  let connection: Connection | undefined;
  let opened = 0;
  let queue: Promise<unknown> = Promise.resolve();
  try {
    sourceFile(absolute);
  } catch (error) {
    throw unreachable(name, error);
  }

  function connect(): Connection {
    const mirror = new Mirror(absolute);
    try {
      const db = new Driver(`${pathToFileURL(mirror.path).href}?mode=ro`);
      mirror.unlink();
      opened++;
      return { mirror, db, statements: new Map() };
    } catch (error) {
      mirror.close();
      throw error;
    }
  }

  /** The copy shows one moment, so its users take turns. */
  function inTurn<T>(use: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const result = queue
      .then(async () => {
        connection ??= connect();
        await connection.mirror.refresh(signal);
        return use(connection);
      })
      .catch((error) => Promise.reject(unreachable(name, error)));
    queue = result.catch(() => {});
    return result;
  }

  function look<T>(open: Connection, use: (view: StoreView) => Promise<T>): Promise<T> {
    const definition = String(firstCell(open, "SELECT hex(group_concat(sql, ';')) FROM sqlite_schema"));
    const schema =
      open.schema?.definition === definition ? open.schema : { ...readSchema(open.db), definition };
    if (schema !== open.schema) open.statements.clear();
    open.schema = schema;
    const read: StoreView["read"] = (table, filter) =>
      readTable((sql) => prepare(open, sql), schema.encoding, table, filter);
    return use({ tables: schema.tables, read, digests: digestsOf(open, schema, read) });
  }

  return {
    name,
    get blindSpots() {
      return connection?.schema?.blindSpots;
    },
    look: (use, signal) => inTurn((open) => look(open, use), signal),
    version: () => inTurn(async ({ mirror }) => `${opened}:${mirror.generation}`),
    close: () =>
      queue.then(() => {
        connection?.db.close();
        connection?.mirror.close();
        connection = undefined;
        releaseSources();
      }),
  };
}
