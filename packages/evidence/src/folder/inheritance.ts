import type { KeyObject } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hashFile, listEntries } from "./entries";
import { type Entry, FILES, type Manifest, type Problem, RUN_FORMAT } from "./formats";
import { compareEntries, isSigned, readManifest, UNSIGNED } from "./manifest";

export const FRESH: Manifest = { format: RUN_FORMAT, finished: false, files: [], problems: [] };

/** What a run replaces when it ends. */
const REPLACED = [FILES.result, FILES.report, FILES.drift, FILES.patches];
const APPENDED = [FILES.events, FILES.screenshots];

/** The manifest with which a resumed run starts: the earlier hashes, and whatever no longer fits them. */
export async function inherit(dir: string, key?: KeyObject): Promise<Manifest> {
  const reading = readManifest(dir);
  const { manifest } = reading;
  if (manifest) {
    const present = await listEntries(dir);
    const problems = await problemsSince(dir, manifest, present);
    // Signing it now must not vouch for what anyone may have rewritten since.
    if (key && !isSigned(reading, key)) problems.push({ ...UNSIGNED, beforeResume: true });
    return { ...FRESH, files: manifest.finished ? present : manifest.files, problems };
  }
  // A run that was killed as it opened its folder has a header and nothing else.
  const killedAtOnce = reading.problem.kind === "removed" && !existsSync(join(dir, FILES.events));
  return killedAtOnce ? FRESH : { ...FRESH, problems: [{ ...reading.problem, beforeResume: true }] };
}

/** The manifest's own problems, and each change since that neither a run nor the runner would make. */
export async function problemsSince(
  dir: string,
  manifest: Manifest,
  present: readonly Entry[],
): Promise<Problem[]> {
  const running = !manifest.finished;
  async function isOrdinary({ file, kind }: Problem): Promise<boolean> {
    if (file === FILES.state || (running && (kind === "added" || REPLACED.includes(file)))) return true;
    if (file !== FILES.journal && !(running && APPENDED.includes(file))) return false;
    if (kind !== "changed") return kind === "added";
    const was = manifest.files.find((entry) => entry.file === file);
    const isFile = present.some((entry) => entry.file === file && entry.type === "file");
    return isFile && (await hashFile(join(dir, file), was?.bytes ?? 0)) === was?.sha256;
  }
  const problems = [...manifest.problems];
  for (const problem of compareEntries(manifest.files, present))
    if (!problems.some(({ file }) => file === problem.file) && !(await isOrdinary(problem)))
      problems.push({ ...problem, beforeResume: true });
  return problems;
}
