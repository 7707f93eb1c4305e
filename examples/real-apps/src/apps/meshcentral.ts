import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fetchFromNpm } from "../fetch";
import { homeOf, seedFile } from "../paths";
import { postgresServer, psql, seedPostgres } from "../postgres";
import { run } from "../processes";
import type { Recipe } from "../recipe";

const HOME = homeOf("meshcentral-1.1.55");
const server = (dir: string) => [
  `${HOME}/node_modules/meshcentral/meshcentral.js`,
  "--datapath",
  join(dir, "data"),
];

/** Plain HTTP on loopback, with nothing that scans the network, listens elsewhere or calls another host. */
async function configure(dir: string, database: number, port: number): Promise<void> {
  const settings = {
    postgres: { host: "127.0.0.1", port: database, user: "owner", password: "unused", database: "app" },
    port,
    portBind: "127.0.0.1",
    exactPorts: true,
    tlsOffload: "127.0.0.1",
    redirPort: 0,
    mpsPort: 0,
    amtScanner: false,
    meshScanner: false,
    amtManager: false,
    selfUpdate: false,
    autoBackup: false,
    agentTimeStampServer: false,
    noAgentUpdate: 1,
    fastCert: true,
    filesPath: join(dir, "files"),
  };
  await mkdir(join(dir, "data"), { recursive: true });
  await writeFile(
    join(dir, "data/config.json"),
    JSON.stringify({ settings, domains: { "": { allowedOrigin: "127.0.0.1" } } }),
  );
}

export const meshcentral: Recipe = {
  packages: ["postgresql"],
  // It installs whatever it misses as it starts, so its optional parts are named here.
  fetch: () => fetchFromNpm(HOME, ["meshcentral@1.1.55", "pg@8.16.3", "otplib@12.0.1"]),
  startPath: "/",
  store: { kind: "postgres" },
  cached: true,
  seed: (cwd) =>
    seedPostgres(cwd, async (database) => {
      await configure(cwd, database, 0);
      for (const args of [
        ["--createaccount", "demo", "--pass", "demo-pass-123"],
        ["--adminaccount", "demo"],
      ]) {
        await run(process.execPath, [...server(cwd), ...args], { cwd });
      }
      psql(cwd, `\\i '${seedFile("meshcentral-users.sql")}'`);
    }),
  async servers(dir, port) {
    const database = await postgresServer(dir);
    await configure(dir, database.port, port);
    return [database, { port, command: [process.execPath, ...server(dir)] }];
  },
};
