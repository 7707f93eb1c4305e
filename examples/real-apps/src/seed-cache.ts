import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder, seedFile } from "./paths";
import { run } from "./processes";
import type { Recipe } from "./recipe";

/** Fills the folder from a seeded copy, which is made anew when a package, the recipe or its seed changes. */
export async function seedFromCache(name: string, recipe: Recipe, dir: string): Promise<void> {
  const copy = join(cacheFolder, await fingerprint(name, recipe));
  if (existsSync(copy)) return cp(copy, dir, { recursive: true });

  await recipe.seed(dir);
  await mkdir(cacheFolder, { recursive: true });
  const draft = await mkdtemp(`${copy}-draft-`);
  await cp(dir, draft, { recursive: true });
  try {
    await rename(draft, copy);
  } catch (error) {
    // Another process may have finished the same copy first.
    await rm(draft, { recursive: true });
    if (!existsSync(copy)) throw error;
  }
}

async function fingerprint(name: string, recipe: Recipe): Promise<string> {
  const versions = await run("dpkg-query", ["--show", ...recipe.packages]);
  const hash = createHash("sha256").update(versions.stdout).update(String(recipe.seed));
  for (const file of await readdir(seedFile(""))) {
    if (file.startsWith(name)) hash.update(await readFile(seedFile(file)));
  }
  return hash.digest("hex").slice(0, 16);
}
