import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startClinic } from "@flow/example-clinic";
import { afterAll, expect, test, vi } from "vitest";
import { batchRows, csvOf, runFlow, serveFlow, timesEntered } from "../../../examples/trials/src/index";
import { startTemporal } from "./stage.mjs";

const cwd = mkdtempSync(join(tmpdir(), "flow-temporal-"));
cpSync(new URL("../../../examples/format-2/bundle", import.meta.url), join(cwd, "encounter"), {
  recursive: true,
});
const [{ address, close, client }, clinic] = await Promise.all([startTemporal(), startClinic()]);
const children = [];
const until = (check) => vi.waitUntil(check, { timeout: 120_000, interval: 50 });

for (const _ of ["one", "two"]) {
  const flags = [
    "--temporal",
    address,
    "--url",
    clinic.url,
    "--oracle",
    `sqlite:${clinic.dbPath}`,
    "--concurrency",
    "1",
  ];
  children.push(runFlow(["worker", "encounter", ...flags], { cwd }).child);
}
async function serve(...flags) {
  const service = await serveFlow(
    ["encounter", "--temporal", address, "--port", "0", "--concurrency", "3", ...flags],
    {
      cwd,
      env: { FLOW_SECRET_PASSWORD: "" },
    },
  );
  children.push(service.child);
  return service;
}

afterAll(async () => {
  for (const child of children) child.kill("SIGKILL");
  await close();
  await clinic.close();
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
});

const rows = batchRows(11);
const RUNS = "/v1/workflows/encounter/runs";

test("on two workers, each row of a sheet is written once, though the service is killed", async () => {
  const sheet = rows.slice(0, 8);
  const post = ({ call }) =>
    call("/v1/workflows/encounter/batches", csvOf(sheet), {
      "content-type": "text/csv",
      "idempotency-key": "a",
    });
  const first = await serve("--yes");
  const { id } = await post(first);
  await until(() => clinic.counts().saves >= 2);
  first.child.kill("SIGKILL");
  await first.exit;

  const second = await serve("--yes");
  const batch = await until(() => post(second).then((it) => it.status === "ended" && it));
  expect([batch.id, batch.counts, timesEntered(clinic, sheet)]).toEqual([
    id,
    { verified: 8 },
    sheet.map(() => 1),
  ]);
  const endings = await Promise.all(
    batch.rows.map((row) => client.workflow.getHandle(`flow-${row.id}-1`).result()),
  );
  expect(new Set(endings.map((it) => it.evidence.worker)).size).toBe(2);
  expect((await second.call(`/v1/runs/${batch.rows[0].id}/report`)).text).toContain("Verified");
  second.child.kill("SIGTERM");
  expect((await second.exit).code).toBe(0);
});

test("a write waits for approval, and one in doubt for a finding", async () => {
  const { call } = await serve();
  const reach = (id, status) => until(() => call(`/v1/runs/${id}`).then((it) => it.status === status && it));
  const [approved, declined, doubtful] = await Promise.all(
    rows.slice(8).map((params) => call(RUNS, { params })),
  );
  for (const { id } of [approved, declined, doubtful]) await reach(id, "waiting");
  await call(`/v1/runs/${declined.id}/decline`, {});
  await call(`/v1/runs/${approved.id}/approve`, {});
  await reach(approved.id, "verified");

  clinic.configure({ fault: "drop-before-commit" });
  await call(`/v1/runs/${doubtful.id}/approve`, {});
  await reach(doubtful.id, "needs-review");
  clinic.configure({});
  await call(`/v1/runs/${doubtful.id}/resolve`, { landed: false });
  await call(`/v1/runs/${doubtful.id}/resume`, {});
  await reach(doubtful.id, "waiting");
  await call(`/v1/runs/${doubtful.id}/approve`, {});
  await reach(doubtful.id, "verified");
  expect(timesEntered(clinic, rows.slice(8))).toEqual([1, 0, 1]);
});
