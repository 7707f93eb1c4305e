import type { KeyObject } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FileError } from "@flow/ir/files";
import { messageOf } from "@flow/ir/internal/text";
import { jsonText } from "./disk";
import { FILES, type Manifest, type RunHeader } from "./formats";
import { FRESH, inherit } from "./inheritance";
import { readHeader } from "./read";

export interface Beginning {
  header: RunHeader;
  manifest: Manifest;
  resumed: boolean;
}

/** Takes a new folder by writing its header, or takes up one that a run left. */
export async function begin(
  dir: string,
  header: RunHeader,
  resume: boolean,
  key?: KeyObject,
): Promise<Beginning> {
  const path = join(dir, FILES.header);
  if (resume && existsSync(path)) {
    const earlier = readHeader(dir);
    const manifest = await inherit(dir, key);
    // A run that was killed may have left the half of a file.
    for (const file of Object.values(FILES)) rmSync(join(dir, `${file}.partial`), { force: true });
    return { header: earlier, manifest, resumed: true };
  }
  const taken = new FileError(
    `${dir} already holds files, and Flow never mixes two runs. Name a new or empty folder.`,
  );
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    if (readdirSync(dir).some((name) => name !== FILES.lock)) throw taken;
    // Of two runs that were given the same folder at once, only one can create this.
    writeFileSync(path, jsonText(header), { flag: "wx", mode: 0o600 });
  } catch (error) {
    const lostRace = error instanceof Error && "code" in error && error.code === "EEXIST" && existsSync(path);
    throw error === taken || lostRace
      ? taken
      : new FileError(`Cannot use ${dir} for this run: ${messageOf(error)}`);
  }
  return { header, manifest: FRESH, resumed: false };
}
