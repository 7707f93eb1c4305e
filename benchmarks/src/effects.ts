import type { WriteFault } from "@flow/example-clinic";
import { ARMS, clinicArena, effectTrial, isFinished, openLab, recordClinic } from "@flow/example-trials";
import { busyEffects } from "./effects-busy";
import { countFlag, inParallel, printTable } from "./report";

const FAULTS: WriteFault[] = [
  "none",
  "phantom",
  "partial",
  "extra-field",
  "duplicate",
  "wrong-record",
  "lost-update",
  "collateral",
  "rejected",
  "expired",
  "timeout",
  "late",
];

/** With `--stores` only the engines' arms, and with `--clinic` only the browser's. */
export default async function effects(): Promise<void> {
  const runs = countFlag("runs", 9);
  if (!process.argv.includes("--stores")) await clinicEffects(runs);
  if (!process.argv.includes("--clinic")) await busyEffects(runs);
}

async function clinicEffects(runs: number): Promise<void> {
  const lab = await openLab();
  const { workflow } = clinicArena(await recordClinic(lab), "mrn");
  const cases = FAULTS.flatMap((fault) =>
    ARMS.flatMap((arm) => Array.from({ length: runs }, () => ({ fault, arm }))),
  );
  const trials = await inParallel(cases, async (it) => ({
    ...it,
    ...(await effectTrial(lab, workflow, it.fault, it.arm)),
  }));
  await lab.close();

  type Trial = (typeof trials)[number];
  const silent = (trial: Trial) => isFinished(trial.result) && trial.state !== "intended";
  const needless = (trial: Trial) => !isFinished(trial.result) && trial.state === "intended";
  const cell = (of: Trial[]) => {
    const words = of.map((trial) => (silent(trial) ? "missed" : trial.result.status));
    return [...new Set(words)]
      .map((word) => `${word} ${words.filter((it) => it === word).length}`)
      .join(", ");
  };
  const total = (counts: (trial: Trial) => boolean) =>
    ARMS.map(
      (arm) => `${trials.filter((it) => it.arm === arm && counts(it)).length} of ${FAULTS.length * runs}`,
    );
  printTable(
    ["Fault", "Screen alone", "REST, one collection", "SQL, everything"],
    [
      ...FAULTS.map((fault) => [
        fault,
        ...ARMS.map((arm) => cell(trials.filter((it) => it.fault === fault && it.arm === arm))),
      ]),
      ["Silent wrong effects", ...total(silent)],
      ["Needless aborts", ...total(needless)],
      ["Sent twice", ...total((trial) => trial.saves > 1)],
    ],
  );
}
