import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { scriptedClinic } from "../test/scripted/clinic";
import { newHome, scriptedService, WAIT } from "../test/service";

/** Holds each run before its first step until it is let go. */
function gate() {
  const held = [];
  return { held, beforeStep: (step) => step.id === "s1" && new Promise((go) => held.push(go)) };
}

test("runs on one subject take turns in their order, and no more run at once than is allowed", async () => {
  const { held, beforeStep } = gate();
  const { start, call, until, clinic } = await scriptedService({ yes: true, beforeStep, concurrency: 2 });
  const ids = [];
  for (const [at, mrn] of ["P1003", "P1003", "P1001", "P1002"].entries())
    ids.push((await start({ mrn, note: `Note ${at}` })).id);
  await expect.poll(() => held.length).toBe(2);
  const statuses = async () => (await call("/v1/runs?order=oldest")).runs.map((it) => it.status);
  expect(await statuses()).toEqual(["running", "queued", "running", "queued"]);
  await call(`/v1/runs/${ids[3]}/cancel`, {});
  await call(`/v1/runs/${ids[2]}/cancel`, {});
  for (const go of held.splice(0)) go();
  await expect.poll(() => held.length, { timeout: 9000 }).toBe(1);
  held[0]();
  await until(ids[1], "verified");
  expect([await statuses(), clinic.counts.saves]).toEqual([["verified", "verified", "halted", "halted"], 2]);
});

test("a sign-in that the application logs does not fall into another run's write", async () => {
  const clinic = scriptedClinic();
  const { held, beforeStep: hold } = gate();
  let signIns = 0;
  // The second run is let go as the first one's baseline is read, which is slow.
  const oracle = {
    ...clinic.oracles.sql,
    async look(...args) {
      const seen = await clinic.oracles.sql.look(...args);
      if (signIns === 1 && held.length > 0) {
        held.pop()();
        await sleep(1000);
      }
      return seen;
    },
  };
  function beforeStep(step) {
    if (step.signIn && step.action === "click")
      clinic.store.audit_log.push({ id: 900 + ++signIns, entity_id: 0 });
    return hold(step);
  }
  const { start, call } = await scriptedService({ clinic, oracle, beforeStep, yes: true });
  const ids = [(await start()).id, (await start({ mrn: "P1001" })).id];
  await expect.poll(() => held.length).toBe(2);
  held.shift()();
  const runs = await Promise.all(ids.map((id) => call(`/v1/runs/${id}`, undefined, WAIT)));
  expect([runs.map((it) => it.status), signIns]).toEqual([["verified", "verified"], 2]);
});

test("a write that waits for approval holds up no other run, and its approval outlasts a restart", async () => {
  const first = await scriptedService({ concurrency: 1 });
  const ids = [];
  for (const mrn of ["P1003", "P1001", "P1002"]) ids.push((await first.start({ mrn })).id);
  for (const id of ids) await first.until(id, "waiting");
  await first.close();

  const { call, as, until, clinic } = await scriptedService({ home: first.home, clinic: first.clinic });
  expect((await call("/v1/runs?inbox=true")).runs.map((it) => it.status)).toEqual([
    "waiting",
    "waiting",
    "waiting",
  ]);
  const declined = await as("ann")(`/v1/runs/${ids[1]}/decline`, { note: "Not today" });
  expect(declined).toMatchObject({
    status: "halted",
    retry: true,
    result: { message: expect.stringMatching(/declined by ann.*Nothing was written/s) },
  });
  await as("ann")(`/v1/runs/${ids[0]}/approve`, {});
  await until(ids[0], "verified");
  expect(await clinic.judge()).toBe("intended");

  // What the screen shows by then is not what was approved.
  clinic.store.patients[1].name = "Phillip Tanner";
  onTestFinished(() => void Object.assign(clinic.store.patients[1], { name: "Phillip Turner" }));
  await as("ann")(`/v1/runs/${ids[2]}/approve`, {});
  expect(JSON.stringify((await until(ids[2], "waiting")).waitsFor)).toContain("Tanner");
  expect(clinic.counts.saves).toBe(1);
});

test("a write in doubt waits for a person's finding, and is then sent once more", async () => {
  const clinic = scriptedClinic({ fault: "drop-before-commit" });
  const { start, as, until, call } = await scriptedService({ clinic, yes: true });
  const { id, status, retry } = await start({}, WAIT);
  expect([status, retry]).toEqual(["needs-review", false]);
  clinic.settings.fault = undefined;
  await call(`/v1/runs/${id}/resume`, {});
  await until(id, "needs-review");
  expect((await as("olu")(`/v1/runs/${id}/resolve`, {})).errors).toMatchObject([{ field: "landed" }]);
  expect(await as("olu")(`/v1/runs/${id}/resolve`, { landed: false })).toMatchObject({
    status: "halted",
    needsPerson: true,
  });
  await as("olu")(`/v1/runs/${id}/resume`, {});
  await until(id, "verified");
  expect([await clinic.judge(), (await call(`/v1/runs/${id}/resume`, {})).code]).toEqual(["intended", 409]);
});

test("a password that stops working holds the queue after two tries", async () => {
  const { start, call } = await scriptedService({ yes: true, secrets: { PASSWORD: "expired-one" } });
  for (const note of ["One", "Two"]) expect((await start({ note }, WAIT)).status).toBe("halted");
  expect((await start({}, { prefer: "wait=1" })).status).toBe("queued");
  expect((await call("/v1/workflows")).workflows[0].pausedUntil).toBeDefined();
});

test("from the disk as a kill would leave it at any moment, the run ends, and is written once or reported", async () => {
  const images = [];
  function freeze(moment) {
    const home = newHome();
    cpSync(first.data, join(home, "data"), { recursive: true });
    images.push({
      moment,
      home,
      encounters: structuredClone(clinic.store.encounters),
      log: structuredClone(clinic.store.audit_log),
    });
  }
  const clinic = scriptedClinic({ afterSave: () => freeze("saved") });
  const moments = [
    "run-started",
    "record-picked",
    "approval",
    "write-sending",
    "write-settled",
    "run-finished",
  ];
  const first = await scriptedService({
    clinic,
    yes: true,
    onEvent: ({ type }) => moments.includes(type) && freeze(type),
  });
  const { id } = await first.start({}, { ...WAIT, "idempotency-key": "a" });

  const endings = {};
  for (const { moment, home, encounters, log } of images) {
    const after = scriptedClinic();
    after.store.encounters.push(...encounters.slice(1));
    after.store.audit_log.push(...log);
    const run = await (await scriptedService({ home, clinic: after, yes: true })).start(
      {},
      { ...WAIT, "idempotency-key": "a" },
    );
    endings[moment] = [run.id === id, run.status, await after.judge()];
  }
  const whole = [true, "verified", "intended"];
  expect(endings).toEqual({
    ...Object.fromEntries([...moments, "saved"].map((moment) => [moment, whole])),
    "write-sending": [true, "needs-review", "unchanged"],
  });
});

test("closing lets a run finish, refuses new ones, and leaves one that takes too long for the next start", async () => {
  const { held, beforeStep } = gate();
  const first = await scriptedService({ yes: true, beforeStep, drainMs: 1500 });
  const [quick, slow] = [
    first.start({}, WAIT),
    await expect
      .poll(() => held.length)
      .toBe(1)
      .then(() => first.start({ mrn: "P1001" })),
  ];
  await expect.poll(() => held.length).toBe(2);
  const closed = first.close();
  await expect.poll(async () => (await first.call("/healthz")).code).toBe(503);
  expect((await first.start()).code).toBe(503);
  held[0]();
  expect((await quick).status).toBe("verified");
  setTimeout(held[1], 1600);
  await closed;
  expect(first.clinic.counts.saves).toBe(1);
  await (await scriptedService({ home: first.home, clinic: first.clinic, yes: true })).until(
    slow.id,
    "verified",
  );
  expect(first.clinic.counts.saves).toBe(2);
});

test("a schedule's halt is in the inbox until its next run takes its place, and a caller's is not", async () => {
  const params = { mrn: "P9999", type: "First consultation", fee: 85, note: "Nightly" };
  const schedules = { often: { workflow: "encounter", cron: "* * * * * *", timeZone: "UTC", params } };
  const first = await scriptedService({ yes: true, schedules });
  const asked = await first.start({ mrn: "P9998" }, WAIT);
  expect(asked).toMatchObject({ status: "halted", needsPerson: false });
  const HALTS = "/v1/runs?caller=schedule:often&status=halted";
  await expect.poll(async () => (await first.call(HALTS)).runs.length, { timeout: 9000 }).toBeGreaterThan(1);
  await first.close();

  const { call } = await scriptedService({ home: first.home, yes: true });
  const newest = (await call("/v1/runs?caller=schedule:often")).runs[0];
  await call(`/v1/runs/${newest.id}`, undefined, WAIT);
  expect((await call("/v1/runs?inbox=true")).runs.map((it) => it.id)).toEqual([newest.id]);
  expect((await call(HALTS)).runs[1].history).toMatchObject([{ by: "schedule:often", action: "close" }]);
});

test("a scheduled run's end is sent signed and with no value, again after a failure and a restart", async () => {
  const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({
      id: request.headers["webhook-id"],
      ...new Webhook(secret).verify(await text(request), request.headers),
    });
    response.writeHead(received.length === 1 ? 500 : 204).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const webhooks = {
    desk: { url: `http://127.0.0.1:${server.address().port}/`, secret, on: ["run.waiting"] },
  };
  const params = { mrn: "P1003", type: "First consultation", fee: 85, note: "Nightly" };
  const schedules = {
    often: { workflow: "encounter", cron: "* * * * * *", timeZone: "Europe/Berlin", params },
  };

  const first = await scriptedService({ webhooks, schedules });
  await expect.poll(() => received.length, { timeout: 9000 }).toBe(1);
  await first.close();
  const { call, lines } = await scriptedService({ home: first.home, webhooks, schedules });
  await expect.poll(() => received.length, { timeout: 9000 }).toBe(2);
  await expect.poll(() => lines.join(), { timeout: 9000 }).toMatch(/often skipped .* is still waiting/);
  const { runs } = await call("/v1/runs");
  expect(runs).toMatchObject([{ caller: "schedule:often" }]);
  expect(received[1]).toEqual(received[0]);
  expect(received[0].data).toEqual({
    id: runs[0].id,
    workflow: "encounter",
    status: "waiting",
    waitsFor: "approval",
  });
});
