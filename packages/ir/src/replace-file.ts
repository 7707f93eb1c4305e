import { writeFileSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import stubborn from "stubborn-fs";

/** Windows refuses to replace a file for as long as a reader, an indexer or a virus scanner has it open. */
const PATIENCE = { timeout: 3000 };

/** With `durable`, the new content survives a power cut once the call has ended. */
interface Options {
  durable?: boolean;
}

/** Writes a file whole or not at all, for its owner alone. */
export async function replaceFile(path: string, data: string | Uint8Array, { durable }: Options = {}) {
  const partial = `${path}.partial`;
  try {
    await writeFile(partial, data, { mode: 0o600, flush: durable });
    await stubborn.retry.rename(PATIENCE)(partial, path);
  } catch (error) {
    await stubborn.attempt.unlink(partial);
    throw error;
  }
  // Windows cannot open a folder, and its renames are durable by themselves.
  if (!durable || process.platform === "win32") return;
  const folder = await open(dirname(path), "r");
  await folder.sync().finally(() => folder.close());
}

/** As `replaceFile`, for a caller that must keep the order of events. With `durable`, only the content is flushed. */
export function replaceFileSync(path: string, data: string | Uint8Array, { durable }: Options = {}): void {
  const partial = `${path}.partial`;
  try {
    writeFileSync(partial, data, { mode: 0o600, flush: durable });
    stubborn.retry.renameSync(PATIENCE)(partial, path);
  } catch (error) {
    stubborn.attempt.unlinkSync(partial);
    throw error;
  }
}
