import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import { join } from "node:path";
import getPort from "get-port";
import { disown, run, unprivileged } from "./processes";
import type { Server } from "./recipe";

// One server for one application, in the folder `pg`. It has the database `app`, the superuser `owner` and a `reader`.

function program(name: string, ...args: string[]): [string, ...string[]] {
  const newest = Math.max(...readdirSync("/usr/lib/postgresql").map(Number));
  return unprivileged(`/usr/lib/postgresql/${newest}/bin/${name}`, ...args);
}

async function handOver(dir: string): Promise<void> {
  await chmod(join(dir, "pg"), 0o700);
  await disown(dir);
}

const settings = (port: number) =>
  `-h 127.0.0.1 -p ${port} -F -c unix_socket_directories= -c dynamic_shared_memory_type=mmap`;

/** Makes the server's folder, and runs the server while `fill` puts the application's data in. */
export async function seedPostgres(dir: string, fill: (port: number) => Promise<unknown>): Promise<void> {
  const call = (name: string, ...args: string[]) => {
    const [command, ...rest] = program(name, "-D", "pg", ...args);
    return run(command, rest, { cwd: dir });
  };
  await mkdir(join(dir, "pg"));
  await handOver(dir);
  await call("initdb", "-U", "owner", "--auth=trust", "--no-sync", "--locale=C.UTF-8", "--wal-segsize=1");
  const port = await getPort({ host: "127.0.0.1" });
  await call("pg_ctl", "-l", "pg/log", "-o", settings(port), "start");
  try {
    psql(dir, "CREATE ROLE reader LOGIN IN ROLE pg_read_all_data", "postgres");
    await fill(port);
  } finally {
    await call("pg_ctl", "stop");
  }
}

export async function postgresServer(dir: string): Promise<Server> {
  await handOver(dir);
  const port = await getPort({ host: "127.0.0.1" });
  return { port, command: program("postgres", "-D", "pg", ...settings(port).split(" ")) };
}

/** The fourth line of this file is the running server's port. */
const portOf = (dir: string) => readFileSync(join(dir, "pg/postmaster.pid"), "utf8").split("\n")[3] ?? "";

export const readerUrl = (dir: string) => `postgres://reader@127.0.0.1:${portOf(dir)}/app`;

export function psql(dir: string, sql: string, database = "app"): string {
  const args = [
    "-XAtq",
    "-v",
    "ON_ERROR_STOP=1",
    "-h",
    "127.0.0.1",
    "-p",
    portOf(dir),
    "-U",
    "owner",
    database,
  ];
  return execFileSync("psql", args, { input: sql, encoding: "utf8" });
}
