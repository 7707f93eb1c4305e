import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { withHoldsInShort } from "./holds";
import { FileError, readJson, requireEmptyFolder, writeJson } from "./json-file";
import type { Override } from "./override";
import { parseOverride, parsePatches, parseRecording, parseWorkflow } from "./parse";
import type { Patch } from "./patch";
import { loadCrops } from "./picture-files";
import type { Recording } from "./recording";
import { everyStep, revised, type Workflow } from "./workflow";

export { FileError } from "./json-file";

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
