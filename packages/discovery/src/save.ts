import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { writeBundle, writeRecording } from "@flow/ir/files";
import { version } from "../package.json";
import type { Discovery } from "./session/options";

/** New folders under `dir` for a discovery: `evidence` is the session's option, and `save` keeps what it made. */
export function discoveryFolders(name: string, dir = ".") {
  const id = `${name}-${randomBytes(3).toString("hex")}`;
  const folder = join(dir, "recordings", id);
  return {
    evidence: { dir: join(dir, "runs", id), flowVersion: version },
    /** Says where each part is. The recording comes first: the bundle can be made from it again. */
    async save({ recording, workflow, notes, report }: Discovery, bundle: string): Promise<string[]> {
      if (recording) await writeRecording(folder, recording);
      if (workflow) await writeBundle(bundle, workflow);
      return [
        ...notes.map((note) => `To review: ${note}`),
        ...(workflow ? [`Bundle: ${bundle}`] : []),
        ...(recording ? [`Recording: ${folder}`] : []),
        `Report: ${report}`,
      ];
    },
  };
}
