import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";

const MAGIC = "SQLite format 3\0";

/**
 * By device and inode. POSIX drops all of a process's locks on a file when any descriptor of it is closed, and the
 * application may run in this process. So a database's one descriptor stays open until the file is deleted.
 */
const descriptors = new Map<string, number>();

export function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

/** A descriptor of the database that is now at this path. */
export function sourceFile(path: string): { id: string; file: number } {
  const stats = statSync(path, { bigint: true });
  if (!stats.isFile()) throw new Error("it is not a file");
  const id = `${stats.dev}:${stats.ino}`;
  const known = descriptors.get(id);
  if (known !== undefined) return { id, file: known };
  releaseSources();
  const file = openSync(path, "r");
  // A database without a table may have no bytes.
  if (!MAGIC.startsWith(readAt(file, 0, MAGIC.length).toString("latin1"))) {
    closeSync(file);
    throw new Error("the file is not a database");
  }
  descriptors.set(id, file);
  return { id, file };
}

/** Closes the descriptors whose closing can cost nobody a lock. */
export function releaseSources(): void {
  for (const [id, file] of descriptors)
    if ((process.platform === "win32" || fstatSync(file).nlink === 0) && descriptors.delete(id))
      closeSync(file);
}

/** Lends a journal or a log, on which SQLite holds no lock. Gives undefined when there is none. */
export function withSideFile<T>(path: string, use: (file: number) => T): T | undefined {
  let file: number;
  try {
    file = openSync(path, "r");
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return undefined;
    throw error;
  }
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}
