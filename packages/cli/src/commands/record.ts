import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { RecordOptions } from "@flow/backend-playwright";
import { configOf, withRuntime } from "../settings";
import { print, tell, UsageError } from "../terminal";
import type { FromOptions } from "./record-from";

interface Options extends Partial<FromOptions> {
  script?: string;
  saveStorageState?: string;
}

export async function recordCommand(url: string | undefined, options: Options): Promise<number> {
  const { out, script: path, saveStorageState } = options;
  const script = path === undefined ? undefined : await loadScript(path);
  const { from } = options;
  if (from !== undefined) {
    if (url !== undefined || saveStorageState)
      throw new UsageError("--from starts where its bundle does, or at --url, and saves no sign-in.");
    return (await import("./record-from")).recordFrom({ ...options, from }, script);
  }
  const stray = (["at", "until", "param"] as const).find((flag) => options[flag] !== undefined);
  if (stray) throw new UsageError(`--${stray} goes with --from <bundle>.`);
  if (url === undefined || out === undefined)
    throw new UsageError(
      "Give the address at which the task starts and --out <dir>, or --from <bundle> and --at <step>.",
    );
  const onReady = () =>
    tell(
      script
        ? `Recording ${path}…`
        : "Recording. Do the task in the window, wait for its result, then close the window.",
    );
  const { steps } = await withRuntime(configOf(options), (runtime) =>
    runtime.record(url, { out, script, saveStorageState, onReady }),
  );
  print(`Recorded ${steps.length} actions in ${out}.`);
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
