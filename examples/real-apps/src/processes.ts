import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Server } from "./recipe";

/** Debian's modules are installed for Debian's Python, whichever one is first on PATH. */
export const PYTHON = "/usr/bin/python3";

/** A first start makes certificates or loads thousands of modules, on a machine that may be busy. */
const START_TIMEOUT_MS = 300_000;
const POLL_MS = 50;
const LOG_TAIL_CHARACTERS = 2_000;

/**
 * Runs the server, and kills the whole process group when it ends or when standard input closes. That
 * input is a pipe from this process, so no server outlives it, even if it is killed.
 */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) & "$@" </dev/null 3<&-; kill -KILL 0';

export const run = promisify(execFile);

const NOBODY = process.getuid?.() === 0 ? 65534 : undefined;

/** For a program that refuses to run as root. */
export const unprivileged = (...command: [string, ...string[]]): [string, ...string[]] =>
  NOBODY ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", ...command] : command;

/** Gives a folder to the user of `unprivileged`. */
export async function disown(dir: string): Promise<void> {
  if (NOBODY) await run("chown", ["-hR", `${NOBODY}:${NOBODY}`, dir]);
}

/** Resolves, once the server accepts connections, to the function that stops it. */
export async function startServer(dir: string, { command, port, env }: Server): Promise<() => Promise<void>> {
  const logPath = join(dir, `server-${port}.log`);
  const log = openSync(logPath, "w");
  const child = spawn("sh", ["-c", TETHER, "sh", ...command], {
    cwd: dir,
    env: { ...process.env, ...env },
    detached: true,
    stdio: ["pipe", log, log],
  });
  closeSync(log);
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    child.stdin?.destroy();
    await exited;
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await accepts(port))) {
    if (child.signalCode !== null || child.exitCode !== null || Date.now() > deadline) {
      await stop();
      const output = readFileSync(logPath, "utf8").slice(-LOG_TAIL_CHARACTERS);
      throw new Error(`${command.join(" ")} did not start listening on port ${port}. It said:\n${output}`);
    }
    await sleep(POLL_MS);
  }
  return stop;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
