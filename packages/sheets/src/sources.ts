import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { messageOf } from "@flow/ir/internal/text";
import { delimitedSources } from "./delimited";
import { jsonLinesSource } from "./json-lines";
import { LIMITS, SheetError, type Source } from "./table";
import type { Tab } from "./xlsx";

/** The ways to read a file, by the ending of its name. */
export async function sourcesOf(
  name: string,
  bytes: Uint8Array,
  { encoding, takes = () => true }: { encoding?: string; takes?: (tab: Tab) => boolean },
): Promise<Source[]> {
  const kind = extname(name).toLowerCase();
  if ([".xls", ".xlsb", ".ods", ".numbers"].includes(kind)) throw new SheetError("Save it as .xlsx or .csv.");
  if (kind === ".xlsx" || kind === ".xlsm") return (await import("./xlsx")).worksheetSources(bytes, takes);
  const text = await decodeText(bytes, encoding);
  return [".jsonl", ".ndjson", ".json"].includes(kind)
    ? [jsonLinesSource(text)]
    : delimitedSources(text, kind === ".tsv");
}

export async function readBytes(path: string): Promise<Uint8Array> {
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
