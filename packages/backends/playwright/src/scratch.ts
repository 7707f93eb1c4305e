import { hash } from "node:crypto";
import { mkdtempSync, readlinkSync, rmdirSync, rmSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BrowserError, firstLine } from "./errors";

/** Containers may share a temporary folder, and a process id means something on one host alone. */
const prefix = () => `flow-browser-${hash("sha256", hostname()).slice(0, 8)}-`;
const PROFILE = "profile";

/** A folder for a browser's files, named after the process that it belongs to. */
export interface Scratch {
  profile: string;
  /** For downloads and traces. */
  artifacts: string;
  /** At once, since the process may be about to exit. */
  remove(): void;
}

export function makeScratch(): Scratch {
  try {
    const folder = mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`));
    return {
      profile: join(folder, PROFILE),
      artifacts: join(folder, "artifacts"),
      remove: () => remove(folder),
    };
  } catch (error) {
    throw new BrowserError(`The browser has no temporary folder: ${firstLine(error)}`);
  }
}

/** A socket's path has about 104 bytes, of which Chromium needs up to 46 below the temporary folder. */
const LONGEST_TMPDIR = 56;

/** The browser's variables. Chromium dies where its socket's path is too long, so the socket then goes elsewhere. */
export const browserEnvironment = (): NodeJS.ProcessEnv =>
  Buffer.byteLength(tmpdir()) > LONGEST_TMPDIR ? { ...process.env, TMPDIR: "/tmp" } : process.env;

/** Removes what the browsers of killed processes left. No one else's profile is touched. */
export async function removeOrphans(folder = tmpdir()): Promise<void> {
  const mark = prefix();
  // A folder that cannot be listed is no reason to fail a run.
  for (const name of await readdir(folder).catch(() => [])) {
    if (name.startsWith(mark) && hasEnded(Number.parseInt(name.slice(mark.length), 10)))
      remove(join(folder, name));
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ESRCH";
  }
}

function remove(folder: string): void {
  try {
    // Chromium keeps a socket and a link beside it in a folder of their own, which the profile points to.
    const outside = dirname(readlinkSync(join(folder, PROFILE, "SingletonSocket")));
    for (const name of ["SingletonSocket", "SingletonCookie"]) rmSync(join(outside, name), { force: true });
    rmdirSync(outside);
  } catch {
    // Not every browser has one.
  }
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // The next run tries again.
  }
}
