import { readFileSync, statSync } from "node:fs";
import { mkdir, readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { withHoldsInShort } from "./holds";
import type { Override } from "./override";
import { FormatError, parseOverride, parsePatches, parseRecording, parseWorkflow } from "./parse";
import { PATCHES_FORMAT, type Patch } from "./patch";
import type { Pictured } from "./picture";
import { loadCrops, storeCrops } from "./picture-files";
import type { Recording } from "./recording";
import { replaceFile } from "./replace-file";
import { everyStep, revised, type Workflow } from "./workflow";

export { replaceFile, replaceFileSync } from "./replace-file";

/** A file or folder that cannot be read or written. The message says why. */
export class FileError extends Error {
  override name = "FileError";
}

/** Far above any real task, and low enough to refuse a wrong file before it fills the memory. */
const MAX_BYTES = 64 * 1024 * 1024;

/** Reads and checks the workflow in a bundle's folder, with its crops. */
export async function readBundle(dir: string): Promise<Workflow> {
  const [data, path] = await readJson(dir, "workflow.json", "bundle");
  const workflow = parseWorkflow(data, path);
  await loadCrops(dirname(path), everyStep(workflow));
  return workflow;
}

/** Reads and checks the recording in a folder, with its crops. */
export async function readRecording(dir: string): Promise<Recording> {
  const [data, path] = await readJson(dir, "recording.json", "recording");
  const recording = parseRecording(data, path);
  await loadCrops(dirname(path), recording.steps);
  return recording;
}

/** The patches that a run left in its folder. */
export async function readPatches(dir: string): Promise<Patch[]> {
  return parsePatches(...(await readJson(dir, "patches.json", "run folder"))).patches;
}

/** Reads and checks an override file. */
export async function readOverride(path: string): Promise<Override> {
  return parseOverride(...(await readJson(dirname(path), basename(path), "override")));
}

/** Writes a file that `readOverride` reads. */
export async function writeOverride(path: string, override: Override): Promise<void> {
  await writeJson(dirname(path), basename(path), parseOverride(override));
}

/** Refuses a folder that holds files, unless `replace` is set. The revision that it replaces is kept. */
export async function writeBundle(dir: string, workflow: Workflow, options: { replace?: boolean } = {}) {
  if (!options.replace) await requireEmptyFolder(dir);
  const [folder, copy] = [dir.replace(/workflow\.json$/, ""), withHoldsInShort(parseWorkflow(workflow))];
  if (options.replace) await keepRevision(folder);
  await writeJson(folder, "workflow.json", copy, everyStep(copy));
}

/** As it stands in its file, since a run knows its workflow by a digest. */
async function keepRevision(folder: string): Promise<void> {
  const [data] = await readJson(folder, "workflow.json", "bundle").catch(() => []);
  const revision = typeof data === "object" && data !== null && "revision" in data && data.revision;
  if (Number.isInteger(revision)) await writeJson(join(folder, "revisions"), `${revision}.json`, data);
}

/** The earlier revisions that a bundle keeps, the latest first. Each is read only when it is asked for. */
export async function* earlierRevisions(dir: string): AsyncGenerator<Workflow> {
  const folder = dir.replace(/workflow\.json$/, "");
  const names = await readdir(join(folder, "revisions")).catch(() => []);
  const numbers = names.flatMap((name) => (/^\d+\.json$/.test(name) ? Number.parseInt(name, 10) : []));
  for (const number of numbers.sort((one, other) => other - one)) {
    const workflow = parseWorkflow(
      ...(await readJson(join(folder, "revisions"), `${number}.json`, "revision")),
    );
    await loadCrops(folder, everyStep(workflow));
    yield workflow;
  }
}

/** Writes the next revision, unless the bundle is no longer the one that it was made from. */
export async function reviseBundle(dir: string, from: Workflow, next: Workflow): Promise<void> {
  if (JSON.stringify(await readBundle(dir)) !== JSON.stringify(from))
    throw new FileError(`${dir} was changed by something else meanwhile, so nothing was saved.`);
  await writeBundle(dir, next, { replace: true });
}

/** The revision that takes back the bundle's last change that is not yet undone, if it keeps the one before that. */
export async function undoneRevision(dir: string, current: Workflow): Promise<Workflow | undefined> {
  const contentOf = ({ revision, provenance }: Workflow) => provenance.restores ?? revision;
  for await (const earlier of earlierRevisions(dir)) {
    if (earlier.revision >= contentOf(current)) continue;
    const { revision, provenance } = revised(current, `Undid revision ${contentOf(current)}.`);
    return { ...earlier, revision, provenance: { ...provenance, restores: contentOf(earlier) } };
  }
  return undefined;
}

/** Refuses a folder that holds files. */
export async function writeRecording(dir: string, recording: Recording): Promise<void> {
  await requireEmptyFolder(dir);
  const copy = parseRecording(recording);
  await writeJson(dir, "recording.json", copy, copy.steps);
}

/** Writes what `readPatches` reads. */
export async function writePatches(dir: string, patches: readonly Patch[]): Promise<void> {
  await writeJson(dir, "patches.json", { format: PATCHES_FORMAT, patches });
}

/** Passes when the folder is empty or not there yet. It creates nothing. */
export async function requireEmptyFolder(dir: string): Promise<void> {
  const entries = await readdir(dir).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw new FileError(
      `Cannot use ${dir} as a folder: ${error.code === "ENOTDIR" ? "it is a file" : error.message}.`,
    );
  });
  if (entries.length > 0) {
    throw new FileError(
      `${dir} already holds files, and Flow overwrites nothing. Name a new or empty folder.`,
    );
  }
}

/** Any other file of JSON, within the same limit. `kind` names it in errors. */
export async function readJsonFile(path: string, kind: string): Promise<unknown> {
  const [data] = await readJson(path, basename(path), kind);
  return data;
}

async function readJson(dir: string, name: string, kind: string): Promise<[data: unknown, path: string]> {
  const path = dir.endsWith(name) ? dir : join(dir, name);
  const refuse = (error: NodeJS.ErrnoException) => {
    const missing = error.code === "ENOENT" || error.code === "ENOTDIR";
    throw new FileError(
      missing ? `No ${kind} at ${dir}: ${path} does not exist.` : `Cannot read ${path}: ${error.message}`,
    );
  };
  if ((await stat(path).catch(refuse)).size > MAX_BYTES) {
    throw new FileError(`${path} is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB.`);
  }
  const bytes = await readFile(path).catch(refuse);
  try {
    return [JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)), path];
  } catch (error) {
    throw new FormatError(`${path} is not JSON in UTF-8: ${error instanceof Error ? error.message : error}`);
  }
}

/** The crops of `steps`, which are a part of the data, become files beside it. */
async function writeJson(dir: string, name: string, data: unknown, steps: Pictured = []): Promise<void> {
  const path = join(dir, name);
  const { default: stringify } = await import("json-stringify-pretty-compact");
  try {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    await storeCrops(dir, steps);
    await replaceFile(path, `${stringify(data, { maxLength: 110 })}\n`);
  } catch (error) {
    throw new FileError(`Cannot write ${path}: ${error instanceof Error ? error.message : error}`);
  }
}

const MAX_SECRET_BYTES = 1 << 20;

/** An environment variable, or the text of the file that <name>_FILE names, as container platforms mount secrets. */
export function readVariable(name: string): string | undefined {
  const [value, path] = [process.env[name], process.env[`${name}_FILE`]];
  if (!path) return value || undefined;
  if (value) throw new FileError(`Both ${name} and ${name}_FILE are set. Set only one.`);
  try {
    if (statSync(path).size > MAX_SECRET_BYTES)
      throw Object.assign(new Error(), { code: "larger than 1 MiB" });
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16, and an editor ends the line.
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
    return text.replace(/(\r?\n)+$/, "") || undefined;
  } catch (error) {
    // The path may be the secret itself, in the wrong variable.
    const cause = error instanceof Error && "code" in error ? error.code : "unreadable";
    throw new FileError(`Cannot read the file that ${name}_FILE names: ${cause}.`);
  }
}
