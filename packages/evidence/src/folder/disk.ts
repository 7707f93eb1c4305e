import { appendFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { replaceFileSync } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";

export type Disk = ReturnType<typeof openDisk>;

/** Writes that never throw: what fails is noted, and the run goes on. */
export function openDisk(dir: string) {
  const failures = new Map<string, string>();
  const fail = (file: string, error: unknown) =>
    failures.set(file, `Cannot write ${file}: ${messageOf(error)}`);

  /** Whole or not at all. */
  function write(file: string, data: string | Uint8Array): boolean {
    const path = join(dir, file);
    try {
      if (file.includes("/")) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      replaceFileSync(path, data);
      failures.delete(file);
      return true;
    } catch (error) {
      fail(file, error);
      return false;
    }
  }

  function remove(file: string): void {
    if (existsSync(join(dir, file))) attempt(file, () => rmSync(join(dir, file)));
  }

  function attempt(file: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      fail(file, error);
    }
  }

  return {
    dir,
    write,
    remove,
    attempt,
    fail,
    /** After a failure nothing more is appended, so that only the last line can be torn. */
    append(file: string, line: string): void {
      if (!failures.has(file)) attempt(file, () => appendFileSync(join(dir, file), line, { mode: 0o600 }));
    },
    problems: () => [...failures.values()],
  };
}

export const jsonText = (data: unknown) => `${JSON.stringify(data, null, 2)}\n`;
export const jsonLine = (data: unknown) => `${JSON.stringify(data)}\n`;
export const serial = (number: number) => `${number}`.padStart(4, "0");
