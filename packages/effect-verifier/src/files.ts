import { createHash, randomUUID } from "node:crypto";
import { createReadStream, type Dirent } from "node:fs";
import { lstat, readdir, readFile, readlink } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import type { Oracle, Row } from "@flow/ir";
import { OracleError } from "./oracle-error";
import { unreachable } from "./oracles/driver";
import { fileRows, isTable, loadSheets } from "./oracles/file-rows";
import { blobCell } from "./values/secrets";

const MAX_ENTRIES = 100_000;
/** A larger file is compared by its digest, not by its lines. */
const MAX_TEXT_BYTES = 8 << 20;
const MAX_TABLE_BYTES = 64 << 20;
/** Some file systems keep times this coarsely, so a younger file may change again and keep its time. */
const TIME_GRAIN_MS = 2_000;

/** Caches and session files vanish between being listed and being read. */
function unlessGone<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return fallback;
    throw error;
  };
}

/** Every folder with its files and links. Links are not followed, and sockets and devices hold no records. */
async function listFolders(root: string): Promise<Map<string, Dirent[]>> {
  const folders = new Map<string, Dirent[]>([[".", []]]);
  let count = 0;
  for (const [folder, files] of folders) {
    const listing = readdir(join(root, folder), { withFileTypes: true });
    const entries = await (folder === "." ? listing : listing.catch(unlessGone([])));
    count += entries.length;
    if (count > MAX_ENTRIES)
      throw new OracleError(
        `${root} holds more than ${MAX_ENTRIES} files. Point the oracle at the folder with the records.`,
      );
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      if (entry.isDirectory()) folders.set(posix.join(folder, entry.name), []);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(entry);
    }
  }
  return folders;
}

async function readEntry(path: string, entry: Dirent, encoding?: string): Promise<Row[]> {
  if (entry.isSymbolicLink()) return [{ file: entry.name, link: await readlink(path) }];
  if ((await lstat(path)).size <= (isTable(entry.name) ? MAX_TABLE_BYTES : MAX_TEXT_BYTES))
    return fileRows(entry.name, await readFile(path), encoding);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return [{ file: entry.name, text: blobCell(hash.digest("hex")) }];
}

/** Reads a folder of files. Each folder is a table, and each line or record of its files a row. */
export function filesOracle(directory: string, { encoding }: { encoding?: string } = {}): Oracle {
  const root = resolve(directory);
  const name = `files:${directory}`;
  return {
    name,
    tablesAppear: true,
    blindSpots: ["the order of lines, file times and permissions, and what links point to"],
    async look(use) {
      const { decodeText } = await loadSheets();
      try {
        // An unknown encoding is refused whatever the folder holds.
        if (encoding !== undefined) await decodeText(new Uint8Array(), encoding);
        const folders = await listFolders(root);
        return await use({
          tables: [...folders.keys()].map((folder) => ({ name: folder, key: [], fileColumn: "file" })),
          async *read(table) {
            for (const entry of folders.get(table.name) ?? [])
              yield await readEntry(join(root, table.name, entry.name), entry, encoding).catch(
                unlessGone([]),
              );
          },
        });
      } catch (error) {
        throw unreachable(name, error);
      }
    },
    async version() {
      const hash = createHash("sha256");
      for (const [folder, entries] of await listFolders(root))
        for (const entry of entries) {
          const { ctimeMs, size, ino } = await lstat(join(root, folder, entry.name));
          if (Date.now() - ctimeMs < TIME_GRAIN_MS) return randomUUID();
          hash.update(JSON.stringify([folder, entry.name, ctimeMs, size, ino]));
        }
      return hash.digest("hex");
    },
    close: async () => {},
  };
}
