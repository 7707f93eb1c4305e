import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { listEntries, sha256 } from "./entries";
import { type Entry, FILES, Manifest, type Problem } from "./formats";
import { readBytes, readHeader } from "./read";

/** Whether a run folder is as it was sealed. */
export interface Verification {
  ok: boolean;
  problems: Problem[];
  /** The SHA-256 of manifest.json, or "" without one. Kept elsewhere, it exposes a manifest that was made anew. */
  digest: string;
}

/** The manifest holds a hash of its own content, so that a change to any byte of it shows. */
export function manifestText({ format, finished, files, problems }: Manifest): string {
  const content = { format, finished, files, problems };
  return `${JSON.stringify({ ...content, sha256: sha256(JSON.stringify(content)) }, null, 2)}\n`;
}

type Reading = { digest: string } & ({ manifest: Manifest } | { manifest?: undefined; problem: Problem });

export function readManifest(dir: string): Reading {
  const path = join(dir, FILES.manifest);
  const failed = (kind: Problem["kind"], digest = "") => ({
    digest,
    problem: { file: FILES.manifest, kind },
  });
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return failed(stats ? "changed" : "removed");
  const bytes = readBytes(path);
  const digest = sha256(bytes);
  try {
    const { sha256: _own, ...content } = JSON.parse(bytes.toString());
    const manifest = Manifest.parse(content);
    return sha256(manifestText(manifest)) === digest ? { digest, manifest } : failed("changed", digest);
  } catch {
    return failed("changed", digest);
  }
}

export function compareEntries(listed: readonly Entry[], present: readonly Entry[]): Problem[] {
  const unseen = new Map(listed.map((entry) => [entry.file, entry]));
  const problems: Problem[] = [];
  for (const { file, type, sha256 } of present) {
    const was = unseen.get(file);
    unseen.delete(file);
    if (!was) problems.push({ file, kind: "added" });
    else if (type === "unreadable") problems.push({ file, kind: "unreadable" });
    else if (was.type !== type || was.sha256 !== sha256) problems.push({ file, kind: "changed" });
  }
  return [...problems, ...[...unseen.keys()].map((file): Problem => ({ file, kind: "removed" }))];
}

/** Compares a folder with its manifest, and the manifest with `digest` where one was kept. */
export async function verifyRunFolder(dir: string, options: { digest?: string } = {}): Promise<Verification> {
  const reading = readManifest(dir);
  const { digest, manifest } = reading;
  if (!manifest) {
    refuseForeignFolder(dir, reading.problem);
    return { ok: false, problems: [reading.problem], digest };
  }
  const problems: Problem[] = manifest.finished
    ? [...manifest.problems, ...compareEntries(manifest.files, await listEntries(dir))]
    : [...manifest.problems, { file: FILES.manifest, kind: "unfinished" }];
  if (options.digest !== undefined && options.digest.toLowerCase() !== digest)
    problems.push({ file: FILES.manifest, kind: "changed" });
  return { ok: problems.length === 0, problems, digest };
}

/** A folder that no run made, or that a newer Flow made, is an error and not a finding. */
function refuseForeignFolder(dir: string, { kind }: Problem): void {
  const hasHeader = existsSync(join(dir, FILES.header));
  if (hasHeader || (kind === "removed" && !existsSync(join(dir, FILES.events)))) readHeader(dir);
}

const FINDINGS = {
  changed: "was changed",
  added: "was added",
  removed: "was removed",
  unreadable: "cannot be read",
  unfinished: "was never completed: the run is under way, or was killed",
};

/** A problem as a sentence. */
export function describeProblem({ file, kind, beforeResume }: Problem): string {
  return `${JSON.stringify(file)} ${FINDINGS[kind]}${beforeResume ? " before the resumed run ended" : ""}.`;
}
