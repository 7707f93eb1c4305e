import { requireBrowser } from "@flow/backend-playwright/internal";
import { watchChanges } from "@flow/effect-verifier";
import { writeRecording } from "@flow/ir/files";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { requireStorageState, withOracle } from "@flow/runner/internal";
import { loadDiscovery } from "../discovery";
import type { RunFlags } from "../settings";
import { confirm, interruptible, isInteractive, print, tell, UsageError } from "../terminal";

export async function importCommand(path: string, options: RunFlags & { out: string }): Promise<number> {
  const { out, url, storageState, headed, timeout } = options;
  const { importRecording, readRecorderFile } = await loadDiscovery("flow import");
  const file = await readRecorderFile(path);
  await requireEmptyFolder(out);
  await requireStorageState(storageState);
  for (const note of file.notes) tell(note);

  const warning = `Importing performs "${file.title}" once on ${new URL(url ?? file.url).origin}, with whatever it writes.`;
  const confirmed = options.yes || (isInteractive() && (await confirm(`${warning} Go ahead?`)));
  if (!confirmed) throw new UsageError(`${warning} Nothing was done. To go ahead, pass --yes.`);
  requireBrowser(options);

  const recording = await withOracle(options, async (oracle) => {
    const watcher = oracle && (await watchChanges(oracle));
    const settings = {
      ...{ url, network: options.network, locale: options.locale, timeZone: options.timeZone },
      storageState,
      headed,
      watcher,
      pictures: true,
      timeoutMs: timeout && timeout * 1000,
    };
    return interruptible((signal) => importRecording(file, { ...settings, signal }));
  });
  await writeRecording(out, recording);
  print(`Recorded ${recording.steps.length} actions in ${out}.`);
  if (recording.steps.some((step) => step.action === "fill" && step.secret))
    tell(`${path} holds a password in plain text. The recording does not.`);
  return 0;
}
