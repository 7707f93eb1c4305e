import { randomBytes } from "node:crypto";
import { mkdir, readdir, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "./errors";

/** Two that ask at the same moment both step back, and then one of them is first. */
const TRIES = 4;
const MAX_PAUSE_MS = 60;

const held = new Set<string>();

/**
 * Makes this process the only one in a folder, until it calls the function that it gets.
 * Each contender leaves a ticket and then looks for others, so two can never both find none.
 * A ticket goes stale only with its process: a lease would let a paused one wake up and write beside its successor.
 */
export async function lockFolder(dir: string): Promise<() => Promise<void>> {
  const lock = join(dir, "run.lock");
  const ticket = `${process.pid}-${randomBytes(4).toString("hex")}-${encodeURIComponent(hostname())}`;
  const release = async () => {
    held.delete(ticket);
    await rm(join(lock, ticket), { force: true });
    await rmdir(lock).catch(() => {
      // Someone else's ticket is in it.
    });
  };

  for (let tries = 1; ; tries++) {
    held.add(ticket);
    const holder = await enter(lock, ticket).catch((error) => {
      if (error.code === "ENOENT" && tries < TRIES) return "a process that was just leaving";
      throw new RunError(`Cannot use ${dir} for this run: ${messageOf(error)}`);
    });
    if (!holder) return release;
    await release();
    if (tries === TRIES)
      throw new RunError(`${dir} is in use by ${holder}. If that has ended, delete ${lock}.`);
    await sleep(Math.random() * MAX_PAUSE_MS);
  }
}

/** Says who else holds the lock. */
async function enter(lock: string, own: string): Promise<string | undefined> {
  await mkdir(lock, { recursive: true, mode: 0o700 });
  await writeFile(join(lock, own), "", { mode: 0o600 });
  for (const ticket of (await readdir(lock)).filter((name) => name !== own)) {
    const [, pid, host = ""] = /^(\d+)-[\da-f]+-(.*)$/.exec(ticket) ?? [];
    if (pid && host !== encodeURIComponent(hostname()))
      return `process ${pid} on ${decodeURIComponent(host)}`;
    if (pid && (await isAlive(Number(pid), ticket, lock))) return `process ${pid}`;
    await rm(join(lock, ticket), { force: true });
  }
  return undefined;
}

async function isAlive(pid: number, ticket: string, lock: string): Promise<boolean> {
  if (pid === process.pid) return held.has(ticket);
  // Process ids start over when the machine does.
  const made = await stat(join(lock, ticket)).then(
    (it) => it.mtimeMs,
    () => 0,
  );
  if (made < Date.now() - uptime() * 1000 - 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
