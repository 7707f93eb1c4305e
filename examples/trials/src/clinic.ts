import { compile } from "@flow/compiler";
import { sqliteOracle } from "@flow/effect-verifier/sqlite";
import { type ClinicOptions, drifts, judge, snapshot, startClinic } from "@flow/example-clinic";
import demo, { addEncounter, demonstrated } from "@flow/example-clinic/demo.mjs";
import type { Recording } from "@flow/ir";
import { type Arena, screenConditions } from "./arena";
import type { Lab } from "./lab";
import { wordlessEncounter } from "./languages/demonstrations";
import { reworded } from "./languages/reworded";
import { reword, type Wording } from "./languages/wording";

/** Another patient, next to a look-alike, with other values. */
export const otherEncounter = {
  mrn: "P1003",
  type: "First consultation",
  fee: "85.00",
  note: "Pressure is down.",
};
const NAMES = { demonstrated: "Jane Sample", other: "Philip Turner" };

export async function recordClinic(lab: Lab, wording?: Wording): Promise<Recording> {
  const clinic = await reworded(await startClinic(), wording);
  const oracle = await sqliteOracle(clinic.dbPath);
  try {
    return await lab.record(clinic.url, wording ? wordlessEncounter : demo, oracle);
  } finally {
    await oracle.close();
    await clinic.close();
  }
}

/** A clinic with its ground truth for one encounter. */
export async function stageClinic(options: ClinicOptions, encounter: typeof demonstrated) {
  const clinic = await startClinic({ ...options, target: encounter.mrn });
  const before = snapshot(clinic.dbPath);
  return { ...clinic, judge: () => judge(before, { ...encounter, sendSummary: true }).state };
}

/** The recorded patient with no parameters, or another one who is asked for by MRN or by name. */
export function clinicArena(
  recording: Recording,
  by: "recording" | "mrn" | "name",
  wording?: Wording,
): Arena {
  const encounter = by === "recording" ? demonstrated : otherEncounter;
  const paramsOf = ({ mrn, ...entries }: typeof demonstrated, name: string): Record<string, string> =>
    by === "recording"
      ? {}
      : { ...entries, type: reword(entries.type, wording), [by]: by === "mrn" ? mrn : name };
  return {
    name: by === "recording" ? "clinic, recorded patient" : `clinic, another by ${by}`,
    workflow: compile(recording, {
      params: paramsOf(demonstrated, NAMES.demonstrated),
      unique: by === "name" ? [by] : [],
    }).workflow,
    conditions: [
      ...drifts.map((drift) => ({
        ...drift,
        expect: drift.onlyByName && by !== "name" ? ("correct" as const) : drift.expect,
      })),
      ...screenConditions,
    ],
    async stage(names) {
      const drift = drifts.map((it) => it.name).filter((name) => names.includes(name));
      const clinic = await reworded(await stageClinic({ drift }, encounter), wording);
      return {
        ...clinic,
        params: paramsOf(encounter, NAMES.other),
        script: (page) => addEncounter(page, encounter),
      };
    },
  };
}
