import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { ensureDebian } from "../../../scripts/debian.mjs";
import { readerUrl } from "./postgres";
import { startServer } from "./processes";
import { type AppName, recipeOf } from "./recipes";
import { seedFromCache } from "./seed-cache";

export interface App {
  name: AppName;
  /** Where the task starts. */
  url: string;
  /** A temporary folder with all of the application's data, removed on close. */
  dir: string;
  /** The system of record: `sqlite:<path>`, `files:<dir>` or a `postgres://` URL. */
  oracle: string;
  close(): Promise<void>;
}

/** Installs the application's Debian packages where it can, and says why it cannot run here. */
export function whyUnavailable(name: AppName): string | undefined {
  const { needsRoot, packages } = recipeOf(name);
  if (needsRoot && process.getuid?.() !== 0) return `Running ${name} needs root.`;
  return ensureDebian(packages);
}

/** `alter` may change the seeded data before any server has read it. */
export async function startApp(name: AppName, alter?: (dir: string) => void): Promise<App> {
  const reason = whyUnavailable(name);
  if (reason) throw new Error(`Cannot start ${name}. ${reason}`);

  const recipe = recipeOf(name);
  await recipe.fetch?.();
  const dir = await mkdtemp(join(tmpdir(), `flow-${name}-`));
  const stops: (() => Promise<void>)[] = [];
  const close = async () => {
    await Promise.all(stops.map((stop) => stop()));
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    await (recipe.cached ? seedFromCache(name, recipe, dir) : recipe.seed(dir));
    alter?.(dir);
    const port = await getPort({ host: "127.0.0.1" });
    for (const server of await recipe.servers(dir, port)) stops.push(await startServer(dir, server));
    const { store } = recipe;
    const oracle = store.kind === "postgres" ? readerUrl(dir) : `${store.kind}:${join(dir, store.path)}`;
    return { name, url: `http://127.0.0.1:${port}${recipe.startPath}`, dir, oracle, close };
  } catch (error) {
    await close();
    throw error;
  }
}
