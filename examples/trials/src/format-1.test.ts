import { hash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { compile } from "@flow/compiler";
import { readRunFolder, verifyRunFolder } from "@flow/evidence";
import { asFormat1, stepsOf } from "@flow/ir";
import { readBundle, readRecording } from "@flow/ir/files";
import { expect, test } from "vitest";

const fixture = (name) => fileURLToPath(new URL(`../../format-1/${name}`, import.meta.url));
const writesOf = (workflow) => stepsOf(workflow).filter((step) => step.risk === "write" && step.contract);

test("a recording of format 1 opens and compiles", async () => {
  const { workflow } = compile(await readRecording(fixture("recording")), { params: { mrn: "P1001" } });
  expect([workflow.steps.length, writesOf(workflow).length]).toEqual([11, 1]);
});

test("a bundle of format 1 opens", async () => {
  const workflow = await readBundle(fixture("bundle"));
  expect(Object.keys(workflow.params).sort()).toEqual(["fee", "mrn", "note", "type"]);
  expect(writesOf(workflow).map((step) => step.id)).toEqual(["s11"]);
  expect(stepsOf(workflow).filter((step) => step.rejudged)).toEqual([]);
  const { header } = await readRunFolder(fixture("run"));
  expect(hash("sha256", JSON.stringify(asFormat1(workflow)))).toBe(header.workflow.sha256);
});

test("a run folder of format 1 opens, and is as its run left it", async () => {
  const { events, result } = await readRunFolder(fixture("run"));
  expect([result.status, events.filter(({ type }) => type === "step-started").length]).toEqual([
    "verified",
    11,
  ]);
  const digest = "07062a0357bd5c68597404e9e5bf37b191a7cb7c3fd098db473f81b5e3b994f9";
  expect(await verifyRunFolder(fixture("run"), { digest })).toEqual({ ok: true, problems: [], digest });
});
