import { setTimeout as sleep } from "node:timers/promises";
import { restOracle } from "@flow/effect-verifier/rest";
import { sqliteOracle } from "@flow/effect-verifier/sqlite";
import type { Clinic, WriteFault } from "@flow/example-clinic";
import type { Oracle, RunResult, Workflow } from "@flow/ir";
import { otherEncounter, stageClinic } from "./clinic";
import type { Lab, StoreState } from "./lab";

export const ARMS = ["screen", "rest", "sql"] as const;
export type Arm = (typeof ARMS)[number];

/** Longer than the two seconds by which the late fault commits. */
const TIMEOUT_MS = 3000;
const LATE_MS = 2200;

async function oracleFor(arm: Arm, clinic: Clinic): Promise<Oracle | undefined> {
  if (arm === "screen") return undefined;
  if (arm === "sql") return sqliteOracle(clinic.dbPath);
  return restOracle({
    baseUrl: `${clinic.url}/api/`,
    auth: { bearer: clinic.apiToken },
    collections: { encounters: {}, patients: { lookupOnly: true } },
  });
}

export interface EffectTrial {
  result: RunResult;
  /** What the database holds, read with plain SQL. */
  state: StoreState;
  /** How many times the save was sent. */
  saves: number;
}

/** One run of the clinic's workflow, for another patient, against a server with one fault. */
export async function effectTrial(
  lab: Lab,
  workflow: Workflow,
  fault: WriteFault,
  arm: Arm,
): Promise<EffectTrial> {
  const clinic = await stageClinic({ fault }, otherEncounter);
  const oracle = await oracleFor(arm, clinic);
  try {
    const result = await lab.replay(workflow, {
      url: clinic.url,
      // The API takes a type by its code.
      params: workflow.secrets.API_TOKEN ? { ...otherEncounter, type: "NEW" } : otherEncounter,
      secrets: { PASSWORD: "demo-pass-123", API_TOKEN: clinic.apiToken },
      oracle,
      timeoutMs: TIMEOUT_MS,
    });
    if (fault === "late" && arm === "screen") await sleep(LATE_MS);
    return { result, state: clinic.judge(), saves: clinic.counts().saves };
  } finally {
    await oracle?.close();
    await clinic.close();
  }
}
