import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "@flow/compiler";
import { readRunFolder, verifyRunFolder } from "@flow/evidence";
import { stepsOf } from "@flow/ir";
import { readBundle, readRecording } from "@flow/ir/files";
import { runBatch } from "@flow/runner/batch";
import { expect, onTestFinished, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";

const fixture = (name) => fileURLToPath(new URL(`../../format-2/${name}`, import.meta.url));
const [url] = workflow.origins;

test("a recording of format 2 opens, and compiles with the fields of its write", async () => {
  const compiled = compile(await readRecording(fixture("recording")), { params: { mrn: "P1001" } }).workflow;
  const [write, ...others] = stepsOf(compiled).filter((step) => step.risk === "write");
  expect([write.id, others]).toEqual(["s11", []]);
  expect(write.requests[0].fields).toContainEqual({ name: "note", from: ["s9"] });
});

test("a bundle of format 2 opens and runs", async () => {
  const clinic = scriptedClinic();
  const result = await clinic.replay(
    { url, oracle: clinic.oracles.sql },
    await readBundle(fixture("bundle")),
  );
  expect([result.status, await clinic.judge()], result.message).toEqual(["verified", "intended"]);
});

test("a run folder of format 2 opens, and is as its run left it", async () => {
  expect((await readRunFolder(fixture("run"))).result).toMatchObject({ format: 2, status: "verified" });
  const digest = "63a37c3cd74cea24b676f773b070c56f4b4a2da176f18f5ef6819aa68cb94905";
  expect(await verifyRunFolder(fixture("run"), { digest })).toEqual({ ok: true, problems: [], digest });
});

test("a batch's folder of format 2 goes on, and sends only the row that halted", async () => {
  const out = mkdtempSync(join(tmpdir(), "flow-format-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  cpSync(fixture("batch"), out, { recursive: true });
  const clinic = scriptedClinic();
  const rows = ["Written.", "Lost.", "Halted."].map((note, at) => ({
    number: at + 1,
    params: { ...encounter, note },
  }));
  const batch = await runBatch(await readBundle(fixture("bundle")), rows, clinic.runOptions(out, { url }));
  expect(batch.rows.map((row) => row.status)).toEqual(["completed", "needs-review", "completed"]);
  expect(clinic.store.encounters.slice(1).map((row) => row.note)).toEqual(["Halted."]);
});
