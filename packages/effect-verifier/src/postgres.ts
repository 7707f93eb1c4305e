import { checkServerIdentity } from "node:tls";
import type { Oracle, TableInfo } from "@flow/ir";
import type { Client } from "pg";
import { tablesOf } from "./oracles/catalog";
import {
  ANSWER_TIMEOUT_MS,
  CONNECT_TIMEOUT_MS,
  loadDriver,
  parseAddress,
  unreachable,
} from "./oracles/driver";
import { digestsOf, readOrigins } from "./oracles/postgres-rows";
import { type Column, readCatalog, readStanding, readTable } from "./oracles/postgres-tables";
import { connectFirst, securePostgres, type Transport } from "./oracles/tls";
import { groupBy } from "./store/rows";

/** One snapshot, in which values are spelled and unordered rows come in the same way for every role and zone. */
const BEGIN = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL extra_float_digits = 1;
SET LOCAL synchronize_seqscans = off; SET LOCAL jit = off`;

function blindSpotsOf(catalog: readonly Column[]): string[] {
  return [...groupBy(catalog, ({ table }) => table)].flatMap(([table, columns]) => {
    const closed = columns.filter(({ readable }) => !readable).map(({ column }) => `${table}.${column}`);
    if (closed.length > 0)
      return [`${closed.length === columns.length ? table : closed.join(", ")}, which the role may not read`];
    return columns.some(({ filtered }) => filtered)
      ? [`the rows of ${table} that row security hides from the role`]
      : [];
  });
}

/** Reads every schema of a PostgreSQL database, in a read-only transaction. */
export async function postgresOracle(address: string): Promise<Oracle> {
  const { url, name, secrets } = parseAddress(address, ["postgres:", "postgresql:"]);
  const { default: pg } = await loadDriver("pg", () => import("pg"));
  const secured = securePostgres(url);
  let blindSpots: string[] = [];

  async function connect(transport: Transport): Promise<Client> {
    const client = new pg.Client({
      connectionString: secured.address,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: ANSWER_TIMEOUT_MS,
      ssl: transport && {
        ...transport,
        rejectUnauthorized: transport.checks !== "nothing",
        checkServerIdentity: (_, certificate) =>
          transport.checks === "identity" ? checkServerIdentity(secured.host, certificate) : undefined,
      },
    });
    // The query in flight reports the same error.
    client.on("error", () => {});
    try {
      await client.connect();
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  /** A connection for each look, so that one that broke during the write is never asked about it. */
  async function connected<T>(use: (client: Client) => Promise<T>, signal?: AbortSignal): Promise<T> {
    let client: Client | undefined;
    const end = () => client?.end();
    try {
      signal?.addEventListener("abort", end);
      client = await connectFirst(secured, connect);
      signal?.throwIfAborted();
      return await use(client);
    } catch (error) {
      throw unreachable(name, error, secrets);
    } finally {
      signal?.removeEventListener("abort", end);
      await end();
    }
  }

  return {
    name,
    get blindSpots() {
      return blindSpots;
    },
    look: (use, signal) =>
      connected(async (client) => {
        await client.query(BEGIN);
        const catalog = await readCatalog(client);
        const { isReplica, foreign, version } = await readStanding(client);
        blindSpots = [...blindSpotsOf(catalog), ...foreign.map((table) => `the foreign table ${table}`)];
        const readable = catalog.filter((column) => column.readable);
        const byTable = groupBy(readable, ({ table }) => table);
        const columnsOf = ({ name }: TableInfo) => byTable.get(name) ?? [];
        let cursors = 0;
        return use({
          tables: tablesOf(readable),
          read: (table, filter) => readTable(client, `rows_${cursors++}`, table, columnsOf(table), filter),
          mayLag: isReplica,
          digests: digestsOf(client, columnsOf, version),
          origins: (table, rows) => readOrigins(client, table, columnsOf(table), rows),
        });
      }, signal),
    version: () =>
      connected(async (client) =>
        JSON.stringify((await client.query("SELECT pg_current_snapshot()::text")).rows),
      ),
    close: async () => {},
  };
}
