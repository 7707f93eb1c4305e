import { hash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryOracle } from "@flow/effect-verifier/memory";
import { parseWorkflow } from "@flow/ir";
import { replay } from "@flow/replayer";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";
import { expect, onTestFinished, test } from "vitest";
import { continueRun } from "./run";

const SITE = "https://shop.example";
const click = (id, name, risk) => ({
  id,
  action: "click",
  target: { evidence: { role: "button", name } },
  risk,
  requests: [{ method: "POST", path: [name], ...(risk === "write" && { writes: true }) }],
  checks: [],
});

/** As format 1 stored it, with a POST for a harmless step. */
const stored = {
  ...parseWorkflow({
    format: 2,
    name: "refer",
    revision: 1,
    provenance: { recordedAt: "2026-07-08T10:00:00Z", by: "script" },
    params: {},
    secrets: {},
    origins: [SITE],
    steps: [
      { id: "s1", action: "navigate", url: `${SITE}/`, risk: "harmless", checks: [] },
      click("s2", "fax", "harmless"),
      click("s3", "save", "write"),
      click("s4", "close", "write"),
    ],
    checkpoint: { checks: [] },
  }),
  format: 1,
};

function application() {
  const [sent, clock] = [[], virtualClock()];
  const surface = scriptedSurface({
    clock,
    open(url, page) {
      const post = (name) => page.send({ url: `${SITE}/${name}` })?.(sent.push(name) && 200);
      const button = (name) => ({ role: "button", name, run: () => post(name) });
      page.show({ url, controls: ["fax", "save", "close"].map(button) });
    },
  });
  return { sent, clock, surface };
}

test("a workflow of format 1 that no parser has read is judged again", async () => {
  const { sent, ...ports } = application();
  const result = await replay(stored, ports);
  expect([result.stop.reason, result.stop.step.id, sent]).toEqual(["not-approved", "s2", []]);
});

test("the result says which writes the oracle cannot judge", async () => {
  const { sent, ...ports } = application();
  const result = await replay(stored, { ...ports, approve: true, oracle: memoryOracle({ notes: [] }) });
  expect([result.status, sent]).toEqual(["completed", ["fax", "save", "close"]]);
  expect(result.message).toContain("The oracle cannot judge s2");
});

test("a run of format 1 goes on with its migrated workflow and no other, and sends nothing twice", async () => {
  const out = mkdtempSync(join(tmpdir(), "flow-run-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const state = {
    format: 1,
    workflow: hash("sha256", JSON.stringify(stored)),
    hashKey: "key",
    ...{ params: {}, keys: {}, outputs: {}, choices: {} },
    written: [{ report: { step: "s3", state: "unverified" }, subject: [] }],
  };
  const { sent, clock, surface } = application();
  const options = { out, clock, approve: true, open: async () => ({ surface, close: async () => {} }) };
  const workflow = parseWorkflow(stored);

  await expect(continueRun({ ...workflow, revision: 2 }, state, options)).rejects.toThrow("has changed");
  const { result } = await continueRun(workflow, state, options);
  expect([result.status, sent], result.message).toEqual(["completed", ["close"]]);
});
