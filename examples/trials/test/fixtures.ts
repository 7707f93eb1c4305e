import { compile } from "@flow/compiler";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { writeBundle, writeRecording } from "@flow/ir/files";
import { test } from "vitest";
import { paramFlags } from "../src/cli";
import { otherEncounter, recordClinic, stageClinic } from "../src/clinic";
import { openLab } from "../src/lab";
import { openDesk } from "./desk";

/** Any line of a JavaScript stack trace. */
export const STACK = /^\s+at .*:\d+:\d+\)?$/m;
export const PASSWORD = "demo-pass-123";

/** The arguments that replay the desk's bundle for another patient, into `run`. */
export const replayOn = (clinic, ...more) => [
  ...["replay", "bundle", "--url", clinic.url, "--out", "run", ...paramFlags(otherEncounter)],
  ...more,
];

let recorded: ReturnType<typeof recordClinic> | undefined;

async function record() {
  const lab = await openLab();
  return recordClinic(lab).finally(lab.close);
}

/** The clinic's demonstration, which is recorded once for all the files that share a process. */
export async function clinicRecording() {
  recorded ??= record();
  return structuredClone(await recorded);
}

/** Each fixture is made only for the tests that name it. */
export const clinicTest = test
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  .extend("lab", { scope: "file" }, async ({}, { onCleanup }) => {
    const lab = await openLab();
    onCleanup(lab.close);
    return lab;
  })
  .extend("recording", { scope: "file" }, () => clinicRecording())
  .extend(
    "workflow",
    { scope: "file" },
    ({ recording }) => compile(recording, { params: demonstrated }).workflow,
  )
  /** A working folder that holds the clinic's `recording` and its `bundle`. */
  .extend("desk", async ({ recording, workflow }, { onCleanup }) => {
    const desk = openDesk();
    onCleanup(desk.close);
    await writeRecording(desk.path("recording"), recording);
    await writeBundle(desk.path("bundle"), workflow);
    return desk;
  })
  /** Starts a clinic that judges the other patient's encounter. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  .extend("stage", ({}, { onCleanup }) => {
    const clinics = [];
    onCleanup(() => Promise.all(clinics.map((clinic) => clinic.close())));
    return async (switches = {}) => {
      const clinic = await stageClinic(switches, otherEncounter);
      clinics.push(clinic);
      return clinic;
    };
  });
