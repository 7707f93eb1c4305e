import { createHash } from "node:crypto";
import { mkdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FormatError } from "./parse";
import { base64Of, cropsOf, inlinePng, MAX_PNG_LENGTH, type Pictured, picturesOf } from "./picture";

const nameOf = (bytes: Uint8Array) =>
  `pictures/${createHash("sha256").update(bytes).digest("hex").slice(0, 20)}.png`;

/** Writes each crop as a file of the folder, and puts that file's name in its place. */
export async function storeCrops(dir: string, steps: Pictured): Promise<void> {
  for (const crop of [...picturesOf(steps).flatMap(cropsOf), ...steps.flatMap(({ shot }) => shot ?? [])]) {
    const base64 = base64Of(crop.png);
    if (base64 === undefined) continue;
    const bytes = Buffer.from(base64, "base64");
    crop.png = nameOf(bytes);
    await mkdir(join(dir, "pictures"), { recursive: true, mode: 0o700 });
    await writeFile(join(dir, crop.png), bytes, { flag: "wx", mode: 0o600 }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "EEXIST") throw error;
      },
    );
  }
}

/** Puts each crop in the place of its file's name. A missing one keeps its name, since only a run from pixels needs it. */
export async function loadCrops(dir: string, steps: Pictured): Promise<void> {
  for (const crop of picturesOf(steps).flatMap(cropsOf)) {
    if (crop.png === undefined || base64Of(crop.png) !== undefined) continue;
    const path = join(await realpath(dir), crop.png);
    const real = await realpath(path).catch(() => undefined);
    if (real === undefined) continue;
    const file = await stat(real);
    if (real !== path || !file.isFile()) throw new FormatError(`${path} is a link or a folder, not a crop.`);
    const bytes = file.size <= MAX_PNG_LENGTH ? await readFile(path) : undefined;
    if (!bytes || nameOf(bytes) !== crop.png)
      throw new FormatError(`${path} is damaged: its content does not have the hash in its name.`);
    crop.png = inlinePng(bytes.toString("base64"));
  }
}
