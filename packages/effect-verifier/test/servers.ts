import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mysql from "mysql2/promise";
import pg from "pg";

export const READER_PASSWORD = "r3ad/only:p@ss";
export const READER = `reader:${encodeURIComponent(READER_PASSWORD)}@127.0.0.1`;
const START_MS = 60_000;

/** No server runs as root. */
const NOBODY = 65534;
export const account = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

type Command = [program: string, args: string[]];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await new Promise((resolve) => server.close(resolve));
  return typeof address === "object" && address ? address.port : 0;
}

/** A certificate that signs itself, for 127.0.0.1 alone. */
const certify = (folder: string): Command => [
  "openssl",
  [
    ..."req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=server".split(" "),
    ...[
      "-addext",
      "subjectAltName=IP:127.0.0.1",
      "-keyout",
      `${folder}/key.pem`,
      "-out",
      `${folder}/cert.pem`,
    ],
  ],
];

/** Runs the commands, of which the last is the server, in a new folder, and connects to it. */
export async function start<Admin>(
  commands: (folder: string, port: number) => Command[],
  connect: (folder: string, port: number) => Promise<Admin>,
  stopSignal: NodeJS.Signals,
) {
  const folder = mkdtempSync(join(tmpdir(), "flow-server-"));
  if (account) chownSync(folder, NOBODY, NOBODY);
  const options = { ...account, cwd: folder, env: { PATH: "/usr/sbin:/usr/bin:/bin", LC_ALL: "C.UTF-8" } };
  const port = await freePort();
  const all = [certify(folder), ...commands(folder, port)];
  for (const command of all.slice(0, -1)) execFileSync(...command, { ...options, stdio: "pipe" });
  const child = spawn(...(all.at(-1) ?? certify(folder)), { ...options, stdio: "ignore" });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill(stopSignal);
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  for (const deadline = Date.now() + START_MS; ; await sleep(100))
    try {
      return { port, folder, certificate: `${folder}/cert.pem`, admin: await connect(folder, port), stop };
    } catch (error) {
      if (Date.now() < deadline && child.exitCode === null) continue;
      await stop();
      throw error;
    }
}

/** With `primary`, a standby of that server. */
export async function startPostgres(primary?: { folder: string; port: number }) {
  const bin = `/usr/lib/postgresql/${Math.max(...readdirSync("/usr/lib/postgresql").map(Number))}/bin`;
  const server = await start(
    (folder, port) => [
      primary
        ? [
            `${bin}/pg_basebackup`,
            `-D data -U admin -h ${primary.folder} -p ${primary.port} -R -N -c fast`.split(" "),
          ]
        : [
            `${bin}/initdb`,
            "-D data -U admin --auth-local=trust --auth-host=scram-sha-256 --no-sync".split(" "),
          ],
      [
        `${bin}/postgres`,
        [
          ...["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", folder, "-F", "-l"],
          ...[
            "timezone=Asia/Tokyo",
            `ssl_cert_file=${folder}/cert.pem`,
            `ssl_key_file=${folder}/key.pem`,
          ].flatMap((it) => ["-c", it]),
        ],
      ],
    ],
    async (host, port) => {
      const client = new pg.Client({ host, port, user: "admin", database: "postgres" });
      await client.connect();
      return client;
    },
    "SIGQUIT",
  );
  const { admin, port, stop } = server;
  if (!primary)
    await admin.query(`CREATE ROLE reader LOGIN PASSWORD '${READER_PASSWORD}' IN ROLE pg_read_all_data`);
  return { ...server, url: `postgres://${READER}:${port}/postgres`, stop: () => admin.end().finally(stop) };
}

export async function startMariadb() {
  const settings =
    "--no-defaults --innodb-log-file-size=4M --innodb-buffer-pool-size=16M --innodb-flush-log-at-trx-commit=0".split(
      " ",
    );
  const server = await start(
    (folder, port) => [
      [
        "mariadb-install-db",
        [
          ...settings,
          `--datadir=${folder}/data`,
          "--auth-root-authentication-method=normal",
          "--skip-test-db",
        ],
      ],
      [
        "mariadbd",
        [
          ...settings,
          ...[
            `--datadir=${folder}/data`,
            `--socket=${folder}/socket`,
            "--bind-address=127.0.0.1",
            `--port=${port}`,
          ],
          ...[`--ssl-cert=${folder}/cert.pem`, `--ssl-key=${folder}/key.pem`],
          ...["--default-time-zone=+09:00", "--character-set-server=utf8mb4"],
        ],
      ],
    ],
    (folder) =>
      mysql.createConnection({ socketPath: `${folder}/socket`, user: "root", multipleStatements: true }),
    "SIGKILL",
  );
  const { admin, port, stop } = server;
  await admin.query(
    `CREATE USER reader@'127.0.0.1' IDENTIFIED BY '${READER_PASSWORD}'; GRANT SELECT ON app.* TO reader@'127.0.0.1'`,
  );
  return { ...server, url: `mysql://${READER}:${port}/app`, stop: () => admin.end().finally(stop) };
}
