import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readBundle, writeBundle } from "./files";
import { parseWorkflow } from "./parse";

const dir = mkdtempSync(join(tmpdir(), "flow-limits-"));
afterAll(() => rmSync(dir, { recursive: true }));

const step = (id, more) => ({
  id,
  target: { evidence: { role: "textbox", name: id } },
  risk: "harmless",
  checks: [],
  ...more,
});
const workflowOf = (steps) => ({
  ...{ format: 2, name: "long", revision: 1, params: {}, secrets: {}, origins: [], steps },
  provenance: { recordedAt: "2026-01-01T00:00:00Z", by: "script" },
  checkpoint: { checks: [] },
});

/** A form that is saved after each of its fields. */
function savedAfterEach(fields) {
  const ids = Array.from({ length: fields }, (_, at) => `f${at}`);
  return workflowOf(
    ids.flatMap((id, at) => [
      step(id, { action: "fill", value: "x" }),
      step(`save-${id}`, { action: "click", risk: "write", holds: ids.slice(0, at + 1) }),
    ]),
  );
}

test("a workflow past the limit of steps is refused, those inside a loop counted", () => {
  const clicks = (count) => Array.from({ length: count }, (_, at) => step(`s${at}`, { action: "click" }));
  expect(parseWorkflow(workflowOf(clicks(5000))).steps).toHaveLength(5000);
  const loop = { id: "loop", action: "each", steps: clicks(5000) };
  expect(() => parseWorkflow(workflowOf([loop]))).toThrow("has 5001 steps, and the limit is 5000");
});

test("a bundle grows as its steps do, and opens with every guard", async () => {
  const sizes = [];
  for (const fields of [30, 300]) {
    const [folder, workflow] = [join(dir, `${fields}`), parseWorkflow(savedAfterEach(fields))];
    await writeBundle(folder, workflow);
    expect(JSON.stringify(await readBundle(folder))).toBe(JSON.stringify(workflow));
    sizes.push(statSync(join(folder, "workflow.json")).size);
  }
  expect(sizes[1] / sizes[0]).toBeLessThan(11);

  const edited = JSON.parse(readFileSync(join(dir, "30/workflow.json"), "utf8"));
  edited.steps = edited.steps.filter(({ id }) => id !== "save-f20");
  expect(() => parseWorkflow(edited)).toThrow('"...save-f20" names no earlier step that holds entries');
});
