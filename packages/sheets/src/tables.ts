import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { delimitedTables } from "./delimited";
import { jsonLinesTable } from "./json-lines";
import { LIMITS, messageOf, SheetError, type Table } from "./table";

/** The ways to read a file, by the ending of its name. */
export async function readTables(
  path: string,
  options: { encoding?: string; worksheet?: string },
): Promise<Table[]> {
  return tablesOf(path, await readBytes(path), options);
}

export async function tablesOf(
  name: string,
  bytes: Uint8Array,
  { encoding, worksheet }: { encoding?: string; worksheet?: string },
): Promise<Table[]> {
  const kind = extname(name).toLowerCase();
  if ([".xls", ".xlsb", ".ods", ".numbers"].includes(kind)) throw new SheetError("Save it as .xlsx or .csv.");
  if (kind === ".xlsx" || kind === ".xlsm") {
    const tables = await (await import("./xlsx")).worksheetTables(bytes);
    const chosen = tables.filter(
      (table) => worksheet === undefined || table.worksheet?.toLowerCase() === worksheet.toLowerCase(),
    );
    if (chosen.length > 0) return chosen;
    throw new SheetError(
      `It has no such worksheet. It has: ${tables.map((table) => table.worksheet).join(", ") || "none"}.`,
    );
  }
  const text = await decodeText(bytes, encoding);
  return [".jsonl", ".ndjson", ".json"].includes(kind)
    ? [jsonLinesTable(text)]
    : delimitedTables(text, kind === ".tsv");
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size > LIMITS.bytes)
      throw new Error(`It is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
    return await readFile(path);
  } catch (error) {
    throw new SheetError(messageOf(error));
  }
}

/** A byte-order mark goes before `encoding`. What is no text in it becomes U+FFFD. */
export async function decodeText(bytes: Uint8Array, encoding = "utf-8"): Promise<string> {
  // It is an ES module only, which the CommonJS build cannot require on every Node 20.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    throw new SheetError(
      `"${encoding}" is no encoding that Flow knows. Try utf-8, utf-16le or windows-1252.`,
    );
  }
}
