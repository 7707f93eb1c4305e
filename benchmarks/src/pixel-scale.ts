import { clinicArena, openPixelLab, otherEncounter, recordClinic, stageClinic } from "@flow/example-trials";
import { stepsOf } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { countFlag, median, printTable } from "./report";

const SCALES = [1, 2, 3];

/** Times the step that finds and opens a row, from pixels. The scales take turns, and no run remembers another's readings. */
export default async function pixelScale(): Promise<void> {
  const runs = countFlag("runs", 3);
  const lab = await openPixelLab();
  const { workflow: whole } = clinicArena(await recordClinic(lab), "mrn");
  const pick = stepsOf(whole).findIndex((step) => targetOf(step)?.record);
  const workflow = { ...whole, steps: whole.steps.slice(0, pick + 1), checkpoint: { checks: [] } };
  const { url, close } = await stageClinic({}, otherEncounter);
  const times = SCALES.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, deviceScaleFactor] of SCALES.entries()) {
      await lab.vision.release();
      const screen = { deviceScaleFactor };
      const result = await lab.replay(workflow, { url, params: otherEncounter, screen, timeoutMs: 60_000 });
      if (result.status !== "completed") throw new Error(result.message);
      times[at]?.push(result.steps[pick]?.durationMs ?? Number.NaN);
    }
  }
  await Promise.all([close(), lab.close()]);
  const medians = times.map(median);
  printTable(
    ["Device scale", "Finding and opening a row, ms", "Ratio"],
    medians.map((ms, at) => [SCALES[at] ?? "", Math.round(ms), `${(ms / (medians[0] ?? 0)).toFixed(2)}×`]),
  );
}
