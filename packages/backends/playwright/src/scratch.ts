import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { mkdtemp, readdir } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";

/** Containers may share a temporary folder, and a process id means something on one host alone. */
const prefix = () => `flow-browser-${hash("sha256", hostname()).slice(0, 8)}-`;
const PLAYWRIGHTS = "playwright_chromiumdev_profile-";

/** A browser's files on disk, each named after the process that they belong to. */
export interface Scratch {
  /** For downloads and traces. */
  artifactsDir: string;
  /** Playwright names the profile's folder itself, so this has Chromium put the owner's name inside it. */
  flag: string;
  /** At once, since the process may be about to exit. */
  remove(): void;
}

export async function makeScratch(): Promise<Scratch> {
  const name = `${prefix()}${process.pid}`;
  const artifactsDir = await mkdtemp(join(tmpdir(), `${name}-`));
  return { artifactsDir, flag: `--profile-directory=${name}`, remove: () => remove(artifactsDir) };
}

/** Removes what the browsers of killed processes left. No one else's profile is touched. */
export async function removeOrphans(folder = tmpdir()): Promise<void> {
  const mark = prefix();
  const isOrphan = (name: string) =>
    name.startsWith(mark) && hasEnded(Number.parseInt(name.slice(mark.length), 10));
  for (const name of await namesIn(folder)) {
    const marks = name.startsWith(PLAYWRIGHTS) ? await namesIn(join(folder, name)) : [name];
    if (marks.some(isOrphan)) remove(join(folder, name));
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ESRCH";
  }
}

// What belongs to another user cannot be read, and is no reason to fail a run.
const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // The next run tries again.
  }
}
