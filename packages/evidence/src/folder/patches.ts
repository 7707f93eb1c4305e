import type { Patch, RunEvent } from "@flow/ir";
import { writePatches } from "@flow/ir/internal/files";
import type { Redactor } from "../redact/redactor";
import { MARKS } from "../redact/spans";
import type { Disk } from "./disk";
import { FILES } from "./formats";

/**
 * Writes patches.json, with those from before a resume, whose steps may not run again.
 * A redacted patch would break its bundle, so it is left out; the result says which were.
 */
export async function keepPatches(
  disk: Disk,
  earlier: readonly RunEvent[],
  patches: readonly Patch[],
  redactor: Redactor,
): Promise<string[]> {
  const proposed = [
    ...earlier.flatMap((event) => (event.type === "patch-proposed" ? [event.patch] : [])),
    ...patches,
  ];
  const superseded = (patch: Patch) =>
    !patches.includes(patch) && patches.some(({ step, of }) => step === patch.step && of === patch.of);
  const distinct = new Map(
    proposed.filter((patch) => !superseded(patch)).map((patch) => [JSON.stringify(patch), patch]),
  );
  const whole: Patch[] = [];
  const leftOut = new Set<string>();
  for (const [text, patch] of distinct) {
    if (text.search(MARKS) < 0 && JSON.stringify(redactor.value(patch)) === text) whole.push(patch);
    else
      leftOut.add(
        `The patch for step ${patch.step} holds sensitive text, and was left out of ${FILES.patches}.`,
      );
  }
  if (whole.length === 0) disk.remove(FILES.patches);
  else await writePatches(disk.dir, whole).catch((error) => disk.fail(FILES.patches, error));
  return [...leftOut];
}
