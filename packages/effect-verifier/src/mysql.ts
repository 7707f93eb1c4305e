import { createConnection } from "node:net";
import type { Oracle } from "@flow/ir";
import type { Connection } from "mysql2";
import { OracleError } from "./oracle-error";
import { tablesOf } from "./oracles/catalog";
import { CONNECT_TIMEOUT_MS, loadDriver, parseAddress, unreachable } from "./oracles/driver";
import { isReplica, readCatalog, readTable } from "./oracles/mysql-tables";
import { connectFirst, secureMysql, type Transport } from "./oracles/tls";

const DEFAULT_PORT = 3306;

const BEGIN = [
  "SET time_zone = '+00:00'",
  "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
  "START TRANSACTION READ ONLY, WITH CONSISTENT SNAPSHOT",
];

/** Reads one MySQL or MariaDB database, in a read-only transaction. */
export async function mysqlOracle(address: string): Promise<Oracle> {
  const { url, name, secrets } = parseAddress(address, ["mysql:", "mariadb:"]);
  if (url.pathname.length < 2)
    throw new OracleError(`${name} names no database. Add it after the host: mysql://host/database.`);
  const { default: mysql } = await loadDriver("mysql2", () => import("mysql2"));
  const secured = secureMysql(url);

  function connect(transport: Transport): Promise<Connection> {
    const connection = mysql.createConnection({
      uri: secured.address,
      connectTimeout: CONNECT_TIMEOUT_MS,
      charset: "utf8mb4",
      ...(transport && {
        ssl: {
          ...transport,
          rejectUnauthorized: transport.checks !== "nothing",
          verifyIdentity: transport.checks === "identity",
        },
        // TLS takes the name that it checks from the socket, which knows none for an address in digits.
        stream: () =>
          Object.assign(createConnection(Number(url.port || DEFAULT_PORT), secured.host), {
            _host: secured.host,
          }),
      }),
    });
    return new Promise<Connection>((resolve, reject) => {
      connection.on("error", reject).on("connect", () => resolve(connection));
    }).catch((error) => {
      connection.destroy();
      throw error;
    });
  }

  return {
    name,
    blindSpots: [`other databases on the server, and tables that the account may not read`],
    // A connection for each look, so that one that broke during the write is never asked about it.
    async look(use, signal) {
      let opened: Connection | undefined;
      let abort = () => {};
      try {
        const connection = await connectFirst(secured, connect);
        opened = connection;
        // A stream of rows does not end by itself when its connection is lost.
        const lost = new Promise<never>((_, reject) => {
          connection.on("error", reject);
          abort = () => reject(signal?.reason);
          signal?.addEventListener("abort", abort);
        });
        const read = async () => {
          signal?.throwIfAborted();
          const mayLag = await isReplica(connection);
          for (const sql of BEGIN) await connection.promise().query({ sql, timeout: CONNECT_TIMEOUT_MS });
          const catalog = await readCatalog(connection);
          return use({
            tables: tablesOf(catalog),
            mayLag,
            read: (table, filter) =>
              readTable(
                connection,
                table,
                catalog.filter((column) => column.table === table.name),
                filter,
              ),
          });
        };
        const result = await Promise.race([read(), lost]);
        connection.end();
        return result;
      } catch (error) {
        opened?.destroy();
        throw unreachable(name, error, secrets);
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    },
    close: async () => {},
  };
}
