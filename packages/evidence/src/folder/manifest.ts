import type { KeyObject } from "node:crypto";
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { isSignedBy, signatureOf } from "../signing/keys";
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

const hashOf = ({ format, finished, files, problems }: Manifest) =>
  sha256(JSON.stringify({ format, finished, files, problems }));

/** The manifest holds a hash of its own content, so that a change to any byte of it shows, and may hold that hash's signature. */
export function manifestText(manifest: Manifest, signer?: KeyObject | string): string {
  const { format, finished, files, problems } = manifest;
  const own = hashOf(manifest);
  const signature = typeof signer === "object" ? signatureOf("run", own, signer) : signer;
  return `${JSON.stringify({ format, finished, files, problems, sha256: own, signature }, null, 2)}\n`;
}

type Reading = { digest: string } & (
  | { manifest: Manifest; signature?: string }
  | { manifest?: undefined; problem: Problem }
);

export const UNSIGNED: Problem = { file: FILES.manifest, kind: "unsigned" };

export const isSigned = (reading: Reading, key: KeyObject) =>
  reading.manifest !== undefined && isSignedBy("run", hashOf(reading.manifest), reading.signature, key);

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
    const { sha256: _own, signature, ...content } = JSON.parse(bytes.toString());
    const manifest = Manifest.parse(content);
    return sha256(manifestText(manifest, signature)) === digest
      ? { digest, manifest, signature }
      : failed("changed", digest);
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

/** Compares a folder with its manifest, and the manifest with a `digest` that was kept, or with its signer's `key`. */
export async function verifyRunFolder(
  dir: string,
  options: { digest?: string; key?: KeyObject } = {},
): Promise<Verification> {
  const reading = readManifest(dir);
  const { digest, manifest } = reading;
  if (!manifest) {
    refuseForeignFolder(dir, reading.problem);
    return { ok: false, problems: [reading.problem], digest };
  }
  const earlier = manifest.problems.filter(({ kind }) => options.key || kind !== "unsigned");
  const problems: Problem[] = manifest.finished
    ? [...earlier, ...compareEntries(manifest.files, await listEntries(dir))]
    : [...earlier, { file: FILES.manifest, kind: "unfinished" }];
  if (options.key && !isSigned(reading, options.key)) problems.push(UNSIGNED);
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
  unsigned: "was not signed with that key",
  unfinished: "was never completed: the run is under way, or was killed",
};

/** A problem as a sentence. */
export function describeProblem({ file, kind, beforeResume }: Problem): string {
  return `${JSON.stringify(file)} ${FINDINGS[kind]}${beforeResume ? " before the resumed run ended" : ""}.`;
}
