import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type RecordOptions, record } from "@flow/backend-playwright";
import { watchChanges } from "@flow/effect-verifier";
import { requireEmptyFolder, writeRecording } from "@flow/ir/files";
import { loadFootageReader, readFootageLazily } from "@flow/runner";
import { withOracle } from "../oracle";
import { interruptible, print, tell, UsageError } from "../terminal";

interface Options extends Pick<RecordOptions, "storageState" | "saveStorageState" | "cdp" | "headed"> {
  out: string;
  script?: string;
  oracle?: string[];
  pixels?: boolean;
}

export async function recordCommand(
  url: string,
  { out, script: path, oracle: spec, pixels: only, ...browser }: Options,
): Promise<number> {
  await requireEmptyFolder(out);
  if (browser.saveStorageState && existsSync(browser.saveStorageState)) {
    throw new UsageError(
      `${browser.saveStorageState} already exists, and Flow overwrites nothing. Name a new file.`,
    );
  }
  const script = path === undefined ? undefined : await loadScript(path);
  const camera = {
    pictures: true,
    pixels: { read: only ? await loadFootageReader() : readFootageLazily, only },
  };
  const onReady = () =>
    tell(
      script
        ? `Recording ${path}…`
        : "Recording. Do the task in the window, wait for its result, then close the window.",
    );
  const recording = await withOracle(spec, async (oracle) => {
    const watcher = oracle && (await watchChanges(oracle));
    return interruptible((signal) =>
      record(url, { ...browser, ...camera, script, watcher, signal, onReady }),
    );
  });
  await writeRecording(out, recording);
  print(`Recorded ${recording.steps.length} actions in ${out}.`);
  return 0;
}

async function loadScript(path: string): Promise<RecordOptions["script"]> {
  if (!existsSync(path)) throw new UsageError(`There is no script at ${path}.`);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error: Error) => {
    throw new UsageError(`Cannot load ${path}: ${error.message}`);
  });
  if (typeof module.default === "function") return module.default;
  throw new UsageError(`${path} must have a default export like: export default async (page) => { … }`);
}
