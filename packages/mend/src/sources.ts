import { hash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { actionsOf, valuesIn } from "@flow/compiler/internal";
import type { Recording, Workflow } from "@flow/ir";
import { readRecording, writeRecording } from "@flow/ir/files";
import { readJsonFile, replaceFile } from "@flow/ir/internal/files";
import { z } from "zod";

const FORMAT = 2;

const Link = z.object({
  /** From the bundle's folder. */
  path: z.string(),
  /** Of its recording.json. So a bundle can name no file but one that its author had. */
  sha256: z.string(),
  actions: z.record(z.string(), z.int()),
});
const Links = z.object({ format: z.literal(FORMAT), recordings: z.array(Link) });

/** A recording that some of a bundle's steps came from. */
export interface Source {
  folder: string;
  recording: Recording;
  /** By step id, the index of the recorded action. */
  actions: Readonly<Record<string, number>>;
}

const folderOf = (path: string) => path.replace(/(workflow|recording)\.json$/, "");
const pathIn = (bundle: string) => join(folderOf(bundle), "sources.json");
const digestOf = (folder: string) =>
  readFile(join(folder, "recording.json")).then(
    (bytes) => hash("sha256", bytes),
    () => undefined,
  );

/** A list that is missing or damaged only costs the pictures and the demonstrated values. */
async function linksOf(bundle: string) {
  const data = await readJsonFile(pathIn(bundle), "list of recordings").catch(() => undefined);
  return Links.safeParse(data).data?.recordings ?? [];
}

/** Notes beside a bundle which recording its steps came from. Without `actions`, it was compiled from that. */
export async function linkRecording(
  bundle: string,
  folder: string,
  actions?: Source["actions"],
): Promise<void> {
  const link = {
    path: relative(folderOf(bundle), folderOf(folder)).replaceAll("\\", "/"),
    sha256: await digestOf(folderOf(folder)),
    actions: actions ?? actionsOf(await readRecording(folder)),
  };
  const others = (await linksOf(bundle)).filter(({ sha256 }) => sha256 !== link.sha256);
  await replaceFile(
    pathIn(bundle),
    `${JSON.stringify({ format: FORMAT, recordings: actions ? [...others, link] : [link, ...others] })}\n`,
  );
}

/** The bundle's recordings that are still where they were, the oldest first. */
export async function readSources(bundle: string): Promise<Source[]> {
  const found = (await linksOf(bundle)).map(async ({ path, sha256, actions }) => {
    const folder = resolve(folderOf(bundle), path);
    const recording = existsSync(folder) && (await readRecording(folder).catch(() => undefined));
    return recording && (await digestOf(folder)) === sha256 ? [{ folder, recording, actions }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** The demonstrated value of each parameter that the recordings show. */
export function valuesFrom(workflow: Workflow, sources: readonly Source[]): Record<string, string> {
  const values = sources.flatMap(({ recording, actions }) =>
    Object.entries(valuesIn(workflow, recording, actions)),
  );
  return Object.fromEntries(values.filter(([name]) => Object.hasOwn(workflow.params, name)));
}

/** Saves a further recording beside the bundle's first one, or else under "recordings", and gives its folder. */
export async function keepRecording(
  recording: Recording,
  { name }: Workflow,
  [first]: readonly Source[],
): Promise<string> {
  const parent = first ? relative(".", dirname(first.folder)) : "recordings";
  const folder = join(parent, `${name}-steps-${randomBytes(3).toString("hex")}`);
  await writeRecording(folder, recording);
  return folder;
}
