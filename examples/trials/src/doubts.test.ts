import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { click, recordingOf, request, view } from "../../../packages/compiler/test/recordings";
import { openDesk } from "../test/desk";

const desk = openDesk();
afterAll(desk.close);

const stored = (bundle) => JSON.parse(desk.read(`${bundle}/workflow.json`));

test("a doubtful step is printed with the flag that settles it, which works without the recording", async () => {
  const recording = recordingOf(view("/", ["Details"]), click("Details", [request("POST", "/main.cgi")]));
  desk.write("recording/recording.json", JSON.stringify(recording));
  const { stdout } = await desk.flow(["compile", "recording", "--out", "details"]);
  expect(stdout).toMatch(/\[write\] +\[doubtful\].*s2: nothing shows.*\n {2}--harmless s2 if/s);

  const taught = await desk.flow(["teach", "details", "--harmless", "s2"]);
  expect(taught.code, taught.stderr).toBe(0);
  const { risk, doubt, requests } = stored("details").steps[1];
  expect([risk, doubt, requests]).toEqual(["harmless", undefined, [{ method: "POST", path: ["main.cgi"] }]]);
});

test("a write that format 1 held as harmless is named on load, until its author settles it", async () => {
  cpSync(fileURLToPath(new URL("../../format-1/bundle", import.meta.url)), desk.path("old"), {
    recursive: true,
  });
  const workflow = stored("old");
  const save = workflow.steps.find((step) => step.risk === "write");
  const requests = save.requests.map(({ writes, redirects, ...request }) => request);
  Object.assign(save, { risk: "harmless", contract: undefined, requests });
  desk.write("old/workflow.json", JSON.stringify(workflow));

  expect((await desk.flow(["lint", "old"])).stderr).toMatch(/"flow teach old" with:\n {2}--harmless s11/);
  const taught = await desk.flow(["teach", "old", "--write", "s11"]);
  expect([taught.code, taught.stderr]).toEqual([0, ""]);
  const { format, steps } = stored("old");
  expect([format, steps.find((step) => step.id === "s11").risk]).toEqual([2, "write"]);
  expect(steps.filter((step) => step.doubt || step.rejudged)).toEqual([]);
});
