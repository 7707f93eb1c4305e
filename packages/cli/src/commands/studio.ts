import { once } from "node:events";
import { readBundle, readRecording } from "@flow/ir/files";
import { linkRecording } from "@flow/mend/sources";
import { openStudio } from "@flow/studio";
import { configOf, type RunFlags } from "../settings";
import { interruptible, print, tell, UsageError } from "../terminal";

interface Options extends RunFlags {
  port?: number;
  runs?: string;
  recording?: string;
}

export async function studioCommand(
  bundle: string,
  { port, runs, recording, ...flags }: Options,
): Promise<number> {
  if (recording !== undefined) {
    const [{ provenance }, { recordedAt }] = await Promise.all([
      readBundle(bundle),
      readRecording(recording),
    ]);
    if (provenance.recordedAt !== recordedAt)
      throw new UsageError(`${bundle} was not compiled from ${recording}.`);
    await linkRecording(bundle, recording);
  }
  const { approve, ...config } = configOf(flags);
  const studio = await openStudio(bundle, { ...config, port, runs }).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall === "listen" || error.code === "ERR_SOCKET_BAD_PORT"
      ? new UsageError(`Cannot listen on port ${port}: ${error.message}`)
      : error;
  });
  await interruptible(async (signal) => {
    print(`Open ${studio.link}`);
    tell("Ctrl-C ends the studio, and drops what is not saved.");
    await once(signal, "abort");
    await studio.close();
  });
  return 0;
}
