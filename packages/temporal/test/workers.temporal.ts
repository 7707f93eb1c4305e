import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "@flow/compiler";
import { startClinic } from "@flow/example-clinic";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { writeBundle } from "@flow/ir/files";
import { afterAll, expect, test, vi } from "vitest";
import { batchRows, openLab, recordClinic, timesEntered } from "../../../examples/trials/src/index";
import { SHORT_HISTORIES, startTemporal } from "./stage.mjs";

const PASSWORD = "demo-pass-123";
const dir = mkdtempSync(join(tmpdir(), "flow-temporal-"));
const until = (check) => vi.waitUntil(check, { timeout: 120_000, interval: 20 });
const children = [];

const { address, client, close } = await startTemporal(SHORT_HISTORIES);

const lab = await openLab();
const { workflow } = compile(await recordClinic(lab).finally(lab.close), { params: demonstrated });
await writeBundle(join(dir, "bundle"), workflow);
const clinic = await startClinic();

function startWorker(name, { taskQueue = "flow", password = PASSWORD } = {}) {
  const settings = {
    address,
    taskQueue,
    bundle: join(dir, "bundle"),
    out: join(dir, name),
    ...clinic,
  };
  const child = spawn(
    process.execPath,
    [fileURLToPath(new URL("worker.mjs", import.meta.url)), JSON.stringify(settings)],
    {
      env: { ...process.env, FLOW_SECRET_PASSWORD: password },
    },
  );
  const worker = { child, name, sent: 0, log: "" };
  child.stdout.on("data", () => worker.sent++);
  child.stderr.on("data", (text) => {
    worker.log += text;
  });
  children.push(child);
  return worker;
}
const workers = ["one", "two"].map((name) => startWorker(name));
await until(() =>
  workers.every(({ log, child }) => (child.exitCode === null ? /RUNNING/.test(log) : expect.fail(log))),
);

afterAll(async () => {
  for (const child of children) child.kill("SIGKILL");
  await close();
  await clinic.close();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});

function startBatch(workflowId, rows, { taskQueue = "flow", ...more } = {}) {
  const input = {
    workflow: workflow.name,
    rows: rows.map((params) => ({ params })),
    heartbeatSeconds: 5,
    ...more,
  };
  return client.workflow.start("flowBatch", { taskQueue, workflowId, args: [input] });
}
const statuses = (results) => results.map((it) => it.status);

test("two workers share a batch, and one dies between send and answer", async () => {
  const rows = batchRows(8);
  clinic.configure({ fault: "timeout" });
  const batch = await startBatch("killed", rows);
  await until(() => clinic.counts().saves === 1 && workers.some((it) => it.sent > 0));
  workers.find((it) => it.sent > 0).child.kill("SIGKILL");
  clinic.configure({});

  const results = await batch.result();
  expect(statuses(results), JSON.stringify(results)).toEqual(rows.map(() => "verified"));
  expect([timesEntered(clinic, rows), clinic.counts().saves]).toEqual([rows.map(() => 1), 8]);
  for (const { name } of workers) expect(readdirSync(join(dir, name)).length).toBeGreaterThan(0);

  const histories = await Promise.all(
    ["killed", ...results.map((it) => it.id)].map((id) => client.workflow.getHandle(id).fetchHistory()),
  );
  const payloads = [...JSON.stringify(histories).matchAll(/"data":"([^"]+)"/g)]
    .map(([, data]) => atob(data))
    .join();
  expect(histories[0].events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId).toBeTruthy();
  expect(payloads).toContain(rows[0].note);
  expect(payloads).not.toContain(PASSWORD);

  const again = await (await startBatch("killed", rows)).result();
  expect([statuses(again), clinic.counts().saves]).toEqual([rows.map(() => "not-run"), 8]);
});

test("a write in doubt is never retried, and waits for a person's finding", async () => {
  clinic.reset();
  clinic.configure({ fault: "drop-before-commit" });
  const rows = batchRows(1);
  const [row] = await (await startBatch("doubt", rows)).result();
  const run = client.workflow.getHandle(row.id);
  expect([row.status, clinic.counts().saves, (await run.describe()).status.name]).toEqual([
    "needs-review",
    1,
    "RUNNING",
  ]);

  clinic.configure({});
  await run.signal("resolve", { landed: false });
  expect([(await run.result()).status, timesEntered(clinic, rows)]).toEqual(["verified", [1]]);
});

test("a cancelled batch accounts for every row", async () => {
  clinic.reset();
  const rows = batchRows(30);
  const batch = await startBatch("cancelled", rows, { concurrency: 2 });
  await until(() => clinic.counts().saves >= 1);
  await batch.cancel();
  const results = await batch.result();
  expect(statuses(results)).toContain("not-run");
  expect(timesEntered(clinic, rows)).toEqual(
    statuses(results).map((status) => Number(status === "verified")),
  );
});

test("one invalid row stops the batch before any write", async () => {
  clinic.reset();
  const rows = batchRows(2);
  const batch = await startBatch("invalid", [rows[0], { ...rows[1], fee: "free" }]);
  const error = await batch.result().catch((it) => it);
  expect([error.cause.cause.message, clinic.counts().saves]).toEqual([
    expect.stringContaining("Row 2: The parameter fee"),
    0,
  ]);
});

test("two failed sign-ins stop the batch", async () => {
  startWorker("locked-out", { taskQueue: "wrong-password", password: "not-the-password" });
  const batch = await startBatch("locked-out", batchRows(4), { taskQueue: "wrong-password", concurrency: 1 });
  expect(statuses(await batch.result())).toEqual(["halted", "halted", "not-run", "not-run"]);
});
