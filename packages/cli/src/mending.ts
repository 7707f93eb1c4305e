import { asRevision } from "@flow/compiler";
import { readRunFolder } from "@flow/evidence";
import type { Workflow } from "@flow/ir";
import { readBundle, writeRecording } from "@flow/ir/files";
import type { Mended } from "@flow/mend";
import { keepRecording, linkRecording, readSources, valuesFrom } from "@flow/mend/sources";
import { readState } from "@flow/runner";
import { quoted, saveRevision } from "./changes";
import type { RunFlags } from "./settings";
import { EXIT, print, tell } from "./terminal";

/** Saves the recording, and the bundle with its new steps. */
export async function saveMended(
  bundle: string,
  before: Workflow,
  mended: Mended,
  out?: string,
): Promise<number> {
  if (out !== undefined) await writeRecording(out, mended.recording);
  const folder = out ?? (await keepRecording(mended.recording, before, await readSources(bundle)));
  if ("refusal" in mended) {
    tell(`${mended.refusal}\n${bundle} is unchanged. The recording is in ${folder}.`);
    return EXIT.usage;
  }
  if (mended.notes.length > 0) print(`To review:\n${mended.notes.map((note) => `  ${note}`).join("\n")}\n`);
  await saveRevision(bundle, before, asRevision(before, mended.workflow));
  await linkRecording(bundle, folder, mended.actions);
  return 0;
}

/**
 * The lines that give the command to record again the step at which the run in `out` halted. It takes the
 * demonstration's test record, where that is known.
 */
export async function mendAdvice(bundle: string, out: string, flags: RunFlags): Promise<string[]> {
  const state = await readState(out);
  if (!state || state.kept?.override) return [];
  const { header, result } = await readRunFolder(out);
  if (result?.status !== "halted") return [];
  const step = result.stop.step?.id ?? "end";
  const known = valuesFrom(await readBundle(bundle), await readSources(bundle));
  // Those of the run's header are redacted.
  const { params, url } = header;
  const values = Object.entries(params).flatMap(([name, value]) =>
    Object.hasOwn(known, name) ? [] : [value].flat().flatMap((it) => ["--param", `${name}=${it}`]),
  );
  // An address may hold a password.
  const open = (flags.oracle ?? []).filter((it) => !/:\/\/.*[@?]/.test(it));
  const oracles = open.flatMap((it) => ["--oracle", it]);
  const signedIn = flags.storageState ? ["--storage-state", flags.storageState] : [];
  const words = [
    "--from",
    bundle,
    "--at",
    step,
    ...(url ? ["--url", url] : []),
    ...oracles,
    ...signedIn,
    ...values,
  ];
  const rest = open.length < (flags.oracle?.length ?? 0) ? " # and your --oracle" : "";
  return [
    "If the application has changed, this records the step again, and really performs the task:",
    `  flow record ${words.map(quoted).join(" ")}${rest}`,
  ];
}
