import type { KeyObject } from "node:crypto";
import { join, resolve } from "node:path";
import type { Camera, EventSink, RunResult } from "@flow/ir";
import type { Redactor } from "../redact/redactor";
import { renderReport } from "../report/report";
import { openAlbum } from "./album";
import { type Beginning, begin } from "./begin";
import { type Disk, jsonText, openDisk } from "./disk";
import { downloadPaths } from "./downloads";
import { driftSignals } from "./drift";
import { listEntries, sha256 } from "./entries";
import { openEventLog } from "./event-log";
import { FILES, type Manifest, RUN_FORMAT, type RunHeader } from "./formats";
import { problemsSince } from "./inheritance";
import { describeProblem, manifestText } from "./manifest";
import { keepPatches } from "./patches";

export interface RunFolderOptions {
  header: Omit<RunHeader, "format" | "kind" | "startedAt" | "params"> & {
    kind?: RunHeader["kind"];
    params: Readonly<Record<string, string | readonly string[]>>;
  };
  redactor: Redactor;
  /** Goes on in a folder that a run left. Its header stays. */
  resume?: boolean;
  /** The bundle's folder, where the command started the run. The report then gives its next command. */
  bundle?: string;
  /** Asks for a screenshot of every step. */
  everyStep?: boolean;
  /** A private Ed25519 key, which signs the manifest. */
  signKey?: KeyObject;
}

/** A folder that has been sealed. */
export interface Finished {
  /** The path of report.html. */
  report: string;
  /** The SHA-256 of manifest.json, or "" when that could not be written. */
  digest: string;
  /** What could not be kept, a sentence each. */
  problems: string[];
}

/** None of these throws. After `finish`, events and screenshots are dropped. */
export interface RunFolder {
  log: EventSink;
  camera: Camera;
  downloadPath(suggestedName: string): string;
  /** `beforeSeal` runs once the result is on disk, and may still change the runner's own files. */
  finish(result: RunResult, beforeSeal?: () => Promise<void>): Promise<Finished>;
}

/** Begins a run's evidence in a new or empty folder. With `resume`, it goes on in one that a run left. */
export async function openRunFolder(dir: string, options: RunFolderOptions): Promise<RunFolder> {
  const { redactor, resume = false, everyStep, signKey } = options;
  const beginning = await begin(dir, redactor.value(headerOf(options.header)), resume, signKey);
  const disk = openDisk(resolve(dir));
  disk.write(FILES.manifest, manifestText(beginning.manifest, signKey));
  const log = openEventLog(disk, redactor, beginning.header.workflow);
  const album = openAlbum(disk);
  let finished: Promise<Finished> | undefined;

  async function finish(real: RunResult, beforeSeal?: () => Promise<void>): Promise<Finished> {
    const result = redactor.value(real);
    const events = log.close();
    const header = closeHeader(disk, beginning, redactor);
    const drift = driftSignals(events);
    disk.write(FILES.result, jsonText(result));
    disk.write(FILES.drift, jsonText({ format: RUN_FORMAT, signals: drift }));
    const leftOut = await keepPatches(disk, log.earlier, real.patches, redactor);
    const notices = [...beginning.manifest.problems.map(describeProblem), ...disk.problems(), ...leftOut];
    const run = { header, events, result, drift, shots: album.shots, notices: redactor.value(notices) };
    await renderReport({ ...run, bundle: options.bundle }, disk.dir).then(
      (page) => disk.write(FILES.report, page),
      (error) => disk.fail(FILES.report, error),
    );
    await beforeSeal?.();
    const { digest, findings } = await seal(disk, beginning.manifest, signKey);
    return {
      report: join(dir, FILES.report),
      digest,
      problems: [...findings, ...disk.problems(), ...leftOut],
    };
  }

  return {
    log(event) {
      if (!finished) log.add(event);
    },
    camera: {
      everyStep,
      hides: redactor.hides,
      keep(capture, moment) {
        if (!finished) album.add(capture, moment, log.count());
      },
    },
    downloadPath: downloadPaths(disk, redactor),
    finish: (result, beforeSeal) => (finished ??= finish(result, beforeSeal)),
  };
}

function headerOf({
  kind = "replay",
  workflow,
  params,
  url,
  oracle,
  flowVersion,
}: RunFolderOptions["header"]): RunHeader {
  const { name, description, revision, sha256 } = workflow;
  const given = Object.entries(params).map(([key, value]) => [
    key,
    typeof value === "string" ? value : [...value],
  ]);
  return {
    format: RUN_FORMAT,
    kind,
    startedAt: new Date().toISOString(),
    workflow: { name, description, revision, sha256 },
    params: Object.fromEntries(given),
    url,
    oracle,
    flowVersion,
  };
}

/** A parameter with a harmless name may since have been typed into a telling field. */
function closeHeader(disk: Disk, { header, resumed }: Beginning, redactor: Redactor): RunHeader {
  const redacted = redactor.value(header);
  if (!resumed && jsonText(redacted) !== jsonText(header)) disk.write(FILES.header, jsonText(redacted));
  return redacted;
}

async function seal(
  disk: Disk,
  opened: Manifest,
  key?: KeyObject,
): Promise<{ digest: string; findings: string[] }> {
  try {
    const files = await listEntries(disk.dir);
    const problems = await problemsSince(disk.dir, opened, files);
    const text = manifestText({ format: RUN_FORMAT, finished: true, files, problems }, key);
    return {
      digest: disk.write(FILES.manifest, text) ? sha256(text) : "",
      findings: problems.map(describeProblem),
    };
  } catch (error) {
    disk.fail(FILES.manifest, error);
    return { digest: "", findings: [] };
  }
}
