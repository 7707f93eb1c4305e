import { mkdir, readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { FormatError } from "./parse";
import { PATCHES_FORMAT, type Patch } from "./patch";
import type { Pictured } from "./picture";
import { storeCrops } from "./picture-files";
import { replaceFile } from "./replace-file";
import { messageOf } from "./text";

/** A file or folder that cannot be read or written. The message says why. */
export class FileError extends Error {
  override name = "FileError";
}

/** Far above any real task, and low enough to refuse a wrong file before it fills the memory. */
const MAX_BYTES = 64 * 1024 * 1024;

/** Passes when the folder is empty or not there yet. It creates nothing. */
export async function requireEmptyFolder(dir: string): Promise<void> {
  const entries = await readdir(dir).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw new FileError(
      `Cannot use ${dir} as a folder: ${error.code === "ENOTDIR" ? "it is a file" : error.message}.`,
    );
  });
  if (entries.length > 0) {
    throw new FileError(
      `${dir} already holds files, and Flow overwrites nothing. Name a new or empty folder.`,
    );
  }
}

/** Any other file of JSON, within the same limit. `kind` names it in errors. */
export async function readJsonFile(path: string, kind: string): Promise<unknown> {
  const [data] = await readJson(path, basename(path), kind);
  return data;
}

export async function readJson(
  dir: string,
  name: string,
  kind: string,
): Promise<[data: unknown, path: string]> {
  const path = dir.endsWith(name) ? dir : join(dir, name);
  const refuse = (error: NodeJS.ErrnoException) => {
    const missing = error.code === "ENOENT" || error.code === "ENOTDIR";
    throw new FileError(
      missing ? `No ${kind} at ${dir}: ${path} does not exist.` : `Cannot read ${path}: ${error.message}`,
    );
  };
  if ((await stat(path).catch(refuse)).size > MAX_BYTES) {
    throw new FileError(`${path} is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB.`);
  }
  const bytes = await readFile(path).catch(refuse);
  try {
    return [JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)), path];
  } catch (error) {
    throw new FormatError(`${path} is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

/** The crops of `steps`, which are a part of the data, become files beside it. */
export async function writeJson(
  dir: string,
  name: string,
  data: unknown,
  steps: Pictured = [],
): Promise<void> {
  const path = join(dir, name);
  const { default: stringify } = await import("json-stringify-pretty-compact");
  try {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    await storeCrops(dir, steps);
    await replaceFile(path, `${stringify(data, { maxLength: 110 })}\n`);
  } catch (error) {
    throw new FileError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Writes what `readPatches` reads. */
export async function writePatches(dir: string, patches: readonly Patch[]): Promise<void> {
  await writeJson(dir, "patches.json", { format: PATCHES_FORMAT, patches });
}
