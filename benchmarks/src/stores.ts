import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import mysql from "mysql2/promise";
import pg from "pg";
import { startMariadb, startPostgres } from "../../packages/effect-verifier/test/servers";

export type Exec = (sql: string) => Promise<unknown>;

/** An empty database on a real engine. */
export interface Store {
  /** What `--oracle` would say. */
  spec: string;
  /** A further client. */
  connect(): Promise<Exec>;
  close(): Promise<void>;
}

async function sqlite(): Promise<Store> {
  const folder = mkdtempSync(join(tmpdir(), "flow-store-"));
  const db = new Database(join(folder, "app.db"));
  db.exec("PRAGMA journal_mode = wal; PRAGMA synchronous = off; PRAGMA temp_store = file");
  return {
    spec: `sqlite:${join(folder, "app.db")}`,
    // Its writers take turns in any case.
    connect: async () => async (sql) => db.exec(sql),
    async close() {
      db.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function served(
  spec: string,
  stop: () => Promise<void>,
  open: () => Promise<{ query: Exec; end(): Promise<void> }>,
): Store {
  const clients: Awaited<ReturnType<typeof open>>[] = [];
  return {
    spec,
    async connect() {
      const client = await open();
      clients.push(client);
      return (sql) => client.query(sql);
    },
    close: () => Promise.all(clients.map((client) => client.end())).then(stop, stop),
  };
}

async function postgres(): Promise<Store> {
  const { url, stop, folder: host, port } = await startPostgres();
  return served(url, stop, async () => {
    const client = new pg.Client({ host, port, user: "admin", database: "postgres" });
    await client.connect();
    return client;
  });
}

async function mariadb(): Promise<Store> {
  const { url, stop, folder, admin } = await startMariadb();
  await admin.query("CREATE DATABASE app");
  return served(url, stop, () =>
    mysql.createConnection({
      socketPath: `${folder}/socket`,
      user: "root",
      database: "app",
      multipleStatements: true,
    }),
  );
}

export const ENGINES = { SQLite: sqlite, PostgreSQL: postgres, MariaDB: mariadb };
