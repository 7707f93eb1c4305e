import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { noteWorkflow, standInSurface } from "../test/stand-in.mjs";
import { planBatch, runBatch } from "./batch";
import { runOnce } from "./once";

const [LIVE, TRIAL] = ["https://notes.test", "https://trial.test"];
const rows = [{ number: 1, params: { note: "a" } }];

function workflowOn(origin) {
  const { steps, ...workflow } = noteWorkflow(origin);
  const open = {
    id: "open",
    action: "navigate",
    url: `${origin}/app/?a=1&b=2`,
    risk: "harmless",
    checks: [],
  };
  return { ...workflow, steps: [open, ...steps] };
}
const workflow = workflowOn(LIVE);

function stage() {
  const [out, sent] = [mkdtempSync(join(tmpdir(), "flow-instance-")), []];
  onTestFinished(() => rmSync(out, { recursive: true }));
  const open = async () => ({ surface: standInSurface(({ url }) => sent.push(url)), close: async () => {} });
  return { sent, options: { out, open, approve: true } };
}

test("a batch's folder is refused to another instance, and open to its own however that is spelled", async () => {
  const { sent, options } = stage();
  await runBatch(workflow, rows, options);
  const others = [
    [workflow, { url: TRIAL }],
    [workflow, { url: `${LIVE}/trial/app/?a=1&b=2` }],
    [workflow, { url: `${LIVE}/app/?a=trial&b=2` }],
    [workflow, { movedOrigins: { "https://api.notes.test": TRIAL } }],
    [workflowOn(TRIAL), {}],
  ];
  for (const [bundle, where] of others)
    for (const run of [planBatch, runBatch])
      await expect(run(bundle, rows, { ...options, ...where })).rejects.toThrow("another instance");
  for (const url of [undefined, LIVE, "HTTPS://Notes.test:443/app?b=2&a=1"])
    expect((await runBatch(workflow, rows, { ...options, url })).rows[0].skipped).toBe(true);
  expect((await runBatch(workflowOn(TRIAL), rows, { ...options, url: LIVE })).rows[0].skipped).toBe(true);
  expect(sent).toHaveLength(1);
});

test("a folder that has written nothing moves to the new instance, with its halted rows", async () => {
  const { sent, options } = stage();
  await runBatch(workflow, rows, { ...options, url: TRIAL, rehearse: true });
  await runBatch(workflow, rows, { ...options, url: TRIAL, approve: false });
  await runBatch(workflow, rows, options);
  expect(sent).toEqual([`${LIVE}/notes`]);
  await expect(planBatch(workflow, rows, { ...options, url: TRIAL })).rejects.toThrow("another instance");
});

test("a folder of format 1 belongs to the instance of its url, and goes on there", async () => {
  const { sent, options } = stage();
  cpSync(new URL("../../../examples/format-1/batch", import.meta.url), options.out, { recursive: true });
  const old = ["written", "lost", "halted"].map((note, at) => ({ number: at + 1, params: { note } }));
  await expect(planBatch(noteWorkflow(), old, options)).rejects.toThrow("another instance");
  for (const _ of [1, 2]) {
    const batch = await runBatch(noteWorkflow(), old, { ...options, url: `${TRIAL}/` });
    expect(batch.rows.map((row) => row.status)).toEqual(["completed", "needs-review", "completed"]);
    expect(sent).toEqual([`${TRIAL}/notes`]);
  }
});

test("an idempotency key belongs to one instance too", async () => {
  const { sent, options } = stage();
  const once = (bundle, url) => runOnce(bundle, "key", { ...options, url, params: rows[0].params });
  await once(workflow);
  await expect(once(workflowOn(TRIAL))).rejects.toThrow("another instance");
  expect([(await once(workflow, LIVE)).repeated, sent.length]).toEqual([true, 1]);
});
