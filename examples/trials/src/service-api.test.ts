import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { readKey, signBundle, verifyRunFolder, writeKeyPair } from "@flow/evidence";
import { Validator } from "@seriousme/openapi-schema-validator";
import createClient from "openapi-fetch";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { expect, test, vi } from "vitest";
import { encounter } from "../test/scripted/clinic";
import { newHome, RUNS, scriptedService, WAIT } from "../test/service";
import { clientOf, TOKEN } from "./served";

const keyed = (key) => ({ ...WAIT, "idempotency-key": key });

test("a key gives its first run, also across a restart, and no other parameters", async () => {
  const first = await scriptedService({ yes: true });
  const [one, two] = await Promise.all([first.start({}, keyed("a")), first.start({}, keyed("a"))]);
  expect([one.code, one.status, one.result.status, two.id]).toEqual([200, "verified", "verified", one.id]);
  await expect(scriptedService({ home: first.home })).rejects.toThrow("Another service is using");
  await first.close();

  const { start, call, clinic, data } = await scriptedService({
    home: first.home,
    clinic: first.clinic,
    yes: true,
  });
  const reordered = { params: Object.fromEntries(Object.entries(encounter).reverse()) };
  expect(await call(RUNS, reordered, { "idempotency-key": '"a"' })).toMatchObject({ code: 202, id: one.id });
  expect(await start({ fee: "86.00" }, keyed("a"))).toMatchObject({
    code: 422,
    detail: expect.stringContaining("other parameters"),
  });
  expect([clinic.counts.saves, await clinic.judge()]).toEqual([1, "intended"]);

  const key = readKey(join(data, "signing.pub"), "public");
  expect((await verifyRunFolder(join(data, "runs", one.id), { key })).problems).toEqual([]);
  expect((await call(`/v1/runs/${one.id}/report`)).text).toContain("Verified");
  expect((await call("/metrics")).text).toContain('flow_runs{status="queued"} 0');
});

test("a wrong call is refused by name, and starts nothing", async () => {
  const { start, call, url } = await scriptedService({ yes: true });
  for (const [params, field] of [
    [{ fee: "plenty" }, "fee"],
    [{ fee: 2 ** 60 }, "fee"],
    [{ mrn: undefined }, "mrn"],
    [{ mrn: 1003 }, "mrn"],
    [{ note: { a: 1 } }, "note"],
    [{ colour: "red" }, "colour"],
  ])
    expect(await start(params)).toMatchObject({
      code: 422,
      errors: [{ field }],
      detail: expect.stringContaining(field),
    });
  expect((await start({ mrn: 7, fee: "plenty" })).errors.map((it) => it.field)).toEqual(["mrn", "fee"]);
  expect(await call(RUNS)).toMatchObject({ code: 405, detail: expect.stringContaining("POST") });
  expect((await call("/v1/runs?since=2026-07-08T09:30:00+02:00")).detail).toContain("%2B");
  expect(await call(RUNS, encounter)).toMatchObject({ code: 422 });
  expect(await call(RUNS, "{")).toMatchObject({ code: 400 });
  expect(await call("/v1/workflows/other/runs", {})).toMatchObject({
    code: 404,
    detail: expect.stringContaining("encounter"),
  });
  expect(await call("/v1/runs?status=done")).toMatchObject({ code: 422 });
  expect(await call(RUNS, { params: encounter }, { origin: "https://elsewhere.example" })).toMatchObject({
    code: 403,
  });
  for (const path of ["/v1/runs", "/metrics", "/openapi.json", `/v1/runs?token=${TOKEN}`])
    expect(await clientOf(url, "wrong").call(path)).toMatchObject({ code: 401 });
  const named = (path) =>
    new Promise((got) =>
      get(url + path, { headers: { host: "other.example" } }, (it) => got(it.resume().statusCode)),
    );
  expect([await named("/"), await named("/healthz")]).toEqual([403, 200]);
  expect((await call("/v1/runs")).runs).toEqual([]);
  const large = await fetch(url + RUNS, {
    method: "POST",
    body: " ".repeat(2 ** 20 + 1),
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  expect([large.status, large.headers.get("content-type")]).toEqual([413, "application/problem+json"]);
});

test("a body may come in chunks, and an action with no body at all, as curl sends them", async () => {
  const { url, until } = await scriptedService();
  async function curl(path, ...more) {
    const args = ["-s", "-H", `Authorization: Bearer ${TOKEN}`, ...more, url + path];
    return JSON.parse((await promisify(execFile)("curl", args, { env: { PATH: process.env.PATH } })).stdout);
  }
  const body = JSON.stringify({ params: encounter });
  const { id, status } = await curl(RUNS, "-H", "Transfer-Encoding: chunked", "-d", body);
  expect(status).toBe("queued");
  await until(id, "waiting");
  expect((await curl(`/v1/runs/${id}/approve`, "-X", "POST")).history).toMatchObject([{ action: "approve" }]);
  await until(id, "verified");
});

test("a caller neither approves nor sees another's runs, and the evidence names who approved", async () => {
  const { as, until, call, clinic } = await scriptedService();
  const { id } = await as("billing")(RUNS, { params: encounter });
  const events = call(`/v1/runs/${id}/events`);
  const { waitsFor } = await until(id, "waiting");
  expect(waitsFor.write.entries.map((it) => it.value)).toContain("85.00");
  const refusals = [
    as("billing")(`/v1/runs/${id}/approve`, {}),
    as("olu")(`/v1/runs/${id}/approve`, {}),
    as("vic")(`/v1/runs/${id}/cancel`, {}),
    as("ann")(RUNS, { params: encounter }),
    as("shop")(`/v1/runs/${id}`),
    as("shop")(`/v1/runs/${id}/cancel`, {}),
    as("ann")(`/v1/runs/${id}/approve`, { approval: "another" }),
  ];
  expect((await Promise.all(refusals)).map((it) => it.code)).toEqual([403, 403, 403, 403, 404, 404, 409]);
  expect([(await as("shop")("/v1/runs?caller=billing")).runs, clinic.counts.saves]).toEqual([[], 0]);

  await as("ann")(`/v1/runs/${id}/approve`, "");
  expect((await until(id, "verified")).history).toMatchObject([{ by: "ann", action: "approve" }]);
  const { text } = await events;
  expect(text).toMatch(/"status":"waiting".*"approved":true,"by":"ann".*"status":"verified"/s);
  const idsIn = (stream) => [...stream.matchAll(/^id: (\d+)/gm)].map(([, it]) => Number(it));
  const replayed = await call(`/v1/runs/${id}/events`, undefined, { "last-event-id": "3" });
  expect(idsIn(replayed.text)).toEqual(idsIn(text).slice(3));
});

test("a sheet's rows run once for their keys, and a wrong cell refuses the sheet", async () => {
  const { call, clinic } = await scriptedService({ yes: true, maxQueued: 3 });
  const post = (...rows) =>
    call(
      "/v1/workflows/encounter/batches?key=Visit",
      `\ufeffVisit;MRN;Type;Fee;Note\r\n${rows.join("\r\n")}`,
      { "content-type": "text/csv" },
    );
  const row = (visit, mrn = "P1003", fee = "85.00") =>
    `${visit};${mrn};First consultation;${fee};Visit ${visit}`;
  const ended = ({ id }) =>
    vi.waitUntil(() => call(`/v1/batches/${id}`).then((it) => it.status === "ended" && it), 15_000);

  expect(await post(row("01"), row("02", "P1001", "free"))).toMatchObject({
    code: 422,
    detail: expect.stringMatching(/3.*free/s),
  });
  expect(await post(...["a", "b", "c", "d"].map((it) => row(it)))).toMatchObject({ code: 429 });
  expect((await ended(await post(row("01"), row("02", "P1001")))).counts).toEqual({ verified: 2 });
  expect((await ended(await post(row("02", "P1001"), row("03")))).counts).toEqual({ verified: 2 });
  expect((await post(row("04"), row("01", "P1003", "90.00"))).detail).toMatch(
    /key of row 3 was already used/,
  );
  expect((await post(row("1"))).detail).toMatch(/leading zeros/);
  expect([clinic.counts.saves, (await call("/v1/runs?status=verified&limit=2")).runs.length]).toEqual([3, 2]);
});

test("a sheet that a spreadsheet has saved again writes no row twice", async () => {
  const { call, clinic, until } = await scriptedService({ yes: true });
  const post = (...rows) =>
    call(
      "/v1/workflows/encounter/batches?key=Day&param=type=First consultation&param=note=Seen",
      ["Day,MRN,Fee", ...rows].join("\n"),
      { "content-type": "text/csv" },
    );
  const [{ id }] = (await post("2026-07-08,P1003,85.00")).rows;
  await until(id, "verified");
  expect(await post("2026-07-08,P1003,85")).toMatchObject({ rows: [{ id }] });
  expect((await post("7/8/26,P1003,85")).detail).toMatch(/another spelling/);
  const { rows } = await post("2026-07-08,P1003,85", "2026-08-07,P1003,85");
  await until(rows[1].id, "verified");
  expect(clinic.counts.saves).toBe(2);
});

test("a sheet's refusal names a query that works, and a renamed key column runs no row again", async () => {
  const { call, clinic, until } = await scriptedService({ yes: true });
  const post = (query, key = "Visit") =>
    call(`/v1/workflows/encounter/batches?key=${key}&${query}`, `${key},"Patient, no.",Fee\nv1,P1003,85.00`, {
      "content-type": "text/csv",
    });
  expect((await post("")).detail).toMatch(/\?column=name=header.*\?param=name=value/);
  expect(await post("column=mrn")).toMatchObject({ code: 422, errors: [{ field: "column.0" }] });
  const query = "column=mrn=Patient, no.&param=type=First consultation&param=note=Low, at x=1";
  for (const wrong of ["param=note=Twice", "param=colour=red"])
    expect((await post(`${query}&${wrong}`)).code).toBe(422);
  const [{ id }] = (await post(query)).rows;
  expect((await until(id, "verified")).params).toMatchObject({ mrn: "P1003", note: "Low, at x=1" });
  expect([(await post(query, "Case")).rows[0].id, clinic.counts.saves]).toEqual([id, 1]);
});

test("a file comes as its content, and never as a path of the service's machine", async () => {
  const home = newHome();
  const path = join(home, "encounter/workflow.json");
  const workflow = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(
    path,
    JSON.stringify({ ...workflow, params: { ...workflow.params, scan: { type: "file" } } }),
  );
  const { start, data } = await scriptedService({ home, yes: true });
  for (const scan of [path, { name: "../x", base64: "aGk=" }])
    expect(await start({ scan })).toMatchObject({ code: 422, errors: [{ field: "scan" }] });
  const { status, params } = await start({ scan: { name: "Befund ä.txt", base64: "aGk=" } }, WAIT);
  expect([status, readFileSync(params.scan, "utf8"), params.scan.startsWith(data)]).toEqual([
    "verified",
    "hi",
    true,
  ]);
});

test("retention deletes an ended run and keeps its key, and keeps what needs a person", async () => {
  const first = await scriptedService({ yes: true });
  const done = await first.start({ note: "A private note" }, keyed("a"));
  first.clinic.settings.fault = "drop-before-commit";
  const open = await first.start({ mrn: "P1001" }, WAIT);
  await first.close();

  const { call, start, data } = await scriptedService({ home: first.home, retentionDays: 1e-9 });
  await expect
    .poll(async () => (await call("/v1/runs")).runs.map((it) => it.status))
    .toEqual(["needs-review"]);
  expect([done, open].map(({ id }) => existsSync(join(data, "runs", id)))).toEqual([false, true]);
  expect(await start({ note: "A private note" }, keyed("a"))).toMatchObject({ code: 410 });
  const files = readdirSync(data).filter((name) => name.startsWith("flow.db"));
  expect(files.filter((name) => readFileSync(join(data, name)).includes("A private note"))).toEqual([]);
});

test("it does not start with no token, a missing secret or a bundle that no trusted key signed", async () => {
  const home = newHome();
  const trust = [readKey(writeKeyPair(join(home, "own.key")), "public")];
  await expect(scriptedService({ home, token: undefined, tokens: {} })).rejects.toThrow("FLOW_SERVE_TOKEN");
  await expect(scriptedService({ home, secrets: {} })).rejects.toThrow("PASSWORD is missing");
  await expect(scriptedService({ home, trust })).rejects.toThrow("is not signed");
  await signBundle(join(home, "encounter"), readKey(join(home, "own.key"), "private"));
  expect((await (await scriptedService({ home, trust })).call("/healthz")).status).toBe("ok");
});

test("the OpenAPI document is valid, and a client that is generated from it is typed and works", async () => {
  const { call, url, home, lines } = await scriptedService({ yes: true });
  const document = JSON.parse((await call("/openapi.json")).text);
  expect(lines).toEqual([]);
  expect([document.openapi, await new Validator().validate(structuredClone(document))]).toEqual([
    "3.1.0",
    { valid: true },
  ]);

  const client = createClient({ baseUrl: url, headers: { authorization: `Bearer ${TOKEN}` } });
  const body = { params: encounter };
  const { data: started } = await client.POST(RUNS, { body, params: { header: { Prefer: "wait=30" } } });
  const { data: run } = await client.GET("/v1/runs/{id}", { params: { path: { id: started.id } } });
  expect(run.status).toBe("verified");

  const source = join(home, "client.ts");
  writeFileSync(
    source,
    `${astToString(await openapiTS(document))}
    type Body = paths["${RUNS}"]["post"]["requestBody"]["content"]["application/json"];
    export const sent: Body = ${JSON.stringify(body)};
    export const got: paths["/v1/runs/{id}"]["get"]["responses"][200]["content"]["application/json"] = ${JSON.stringify(run)};
    export const wrong: Body = ${JSON.stringify({ params: { ...encounter, mrn: 7 } })};`,
  );
  const program = ts.createProgram([source], {
    strict: true,
    types: [],
    lib: ["lib.es5.d.ts"],
    skipLibCheck: true,
  });
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map((it) => ts.flattenDiagnosticMessageText(it.messageText, " "));
  expect(errors).toEqual(["Type 'number' is not assignable to type 'string'."]);
});
