import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type RecordOptions, record, recordOn } from "@flow/backend-playwright";
import { createRedactor } from "@flow/evidence";
import type { Recording } from "@flow/ir";
import { readRecording, writeBundle, writeRecording } from "@flow/ir/files";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { RunError } from "../errors";
import type { RunSession } from "../options";
import { loadFootageReader, readFootageLazily } from "../pixels";
import { withSecretLogin } from "./access";
import { withOracle } from "./oracle";
import type { CompileCall, Loaded, RecordCall, RuntimeConfig } from "./settings";
import { requireStorageState } from "./surface";
import type { Wiring } from "./wiring";

/** Masks in a demonstration's pictures what a run's would: secrets, and what is sensitive by its shape or its label. */
export function maskingOf(patterns: readonly RegExp[] = []): NonNullable<RecordOptions["masking"]> {
  return (steps) => {
    const fills = steps.filter((step) => step.action === "fill");
    const secrets = fills.flatMap(({ secret, text }) => (secret && text.length > 1 ? text : []));
    const redactor = createRedactor({ secrets, patterns });
    redactor.value(
      fills.map(({ target: { sight }, text }) => ({ label: sight.name ?? sight.label ?? "", value: text })),
    );
    return redactor.hides;
  };
}

export async function recordAt(
  wiring: Wiring,
  start: string | RunSession,
  settings: RuntimeConfig & RecordCall,
): Promise<Recording> {
  const {
    out,
    script,
    pixels: only,
    storageState,
    saveStorageState,
    cdp,
    headed,
    onReady,
    onStep,
  } = settings;
  if (out !== undefined) await requireEmptyFolder(out);
  if (saveStorageState && existsSync(saveStorageState))
    throw new RunError(`${saveStorageState} already exists, and Flow overwrites nothing. Name a new file.`);
  await requireStorageState(storageState);
  const masking = maskingOf(settings.redact);
  const pixels = { read: only ? await loadFootageReader() : readFootageLazily, only };

  const recording = await wiring.call(settings.signal, (signal) =>
    withOracle(settings, async (oracle) => {
      const watcher = oracle && (await (await import("@flow/effect-verifier")).watchChanges(oracle));
      const options = { script, watcher, signal, onReady, onStep, pictures: true, pixels, masking };
      if (typeof start === "string") {
        // A person needs a window, which the shared browser may not have.
        const browser = script && !cdp ? await wiring.browser.get() : undefined;
        const { network, locale, timeZone } = settings;
        return record(withSecretLogin(start, settings), {
          ...options,
          network,
          locale,
          timeZone,
          browser,
          cdp,
          headed,
          storageState,
          saveStorageState,
        });
      }
      if (!start.page) throw new RunError("Only a session that has a browser's page can be recorded.");
      return recordOn(start.page, undefined, options);
    }),
  );
  if (out !== undefined) await writeRecording(out, recording);
  return recording;
}

/** The name that a bundle takes from its folder. */
export function bundleName(folder: string): string {
  const words = basename(resolve(folder).replace(/[\\/]workflow\.json$/, ""))
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{N}_.-]*/gu);
  return words?.join("-").slice(0, 64) ?? "workflow";
}

export async function compileFrom(
  given: string | Recording | readonly (string | Recording)[],
  { out, name = out && bundleName(out), ...options }: CompileCall,
): Promise<Loaded & { notes: string[] }> {
  const { compile } = await import("@flow/compiler");
  const recordings = await Promise.all(
    [given].flat().map((it) => (typeof it === "string" ? readRecording(it) : it)),
  );
  const compiled = compile(recordings, { ...options, name });
  if (out !== undefined) await writeBundle(out, compiled.workflow);
  return { ...compiled, bundle: out };
}
