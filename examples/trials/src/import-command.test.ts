import { startClinic } from "@flow/example-clinic";
import { expect, onTestFinished, test } from "vitest";
import { clinicRecorderFile } from "../../../packages/discovery/test/clinic-recorder-file";
import { openDesk } from "../test/desk";

test("flow import performs a Recorder file only with --yes, and gives a recording that compiles", async () => {
  const [clinic, desk] = [await startClinic(), openDesk()];
  for (const it of [clinic, desk]) onTestFinished(it.close);
  desk.write("task.json", JSON.stringify(clinicRecorderFile(clinic.url)));
  const command = ["import", "task.json", "--out", "recording"];

  const refused = await desk.flow(command);
  expect([refused.stderr, clinic.counts().saves]).toEqual([expect.stringContaining("pass --yes"), 0]);
  const imported = await desk.flow([...command, "--yes"]);
  expect([imported.code, clinic.counts().saves], imported.stderr).toEqual([0, 1]);
  expect(imported.stderr).toContain("holds a password in plain text");
  const compiled = await desk.flow(["compile", "recording", "--out", "bundle"]);
  expect(compiled.code, compiled.stderr).toBe(0);
  expect(desk.read("bundle/workflow.json")).not.toContain("demo-pass-123");
});
