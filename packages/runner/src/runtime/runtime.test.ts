import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeBundle } from "@flow/ir/files";
import { beforeEach, expect, test } from "vitest";
import { noteWorkflow, standInSurface } from "../../test/stand-in.mjs";
import { runWorkflow } from "../run";
import { createRuntime } from "./runtime";

let dir = "";
let sent = [];
let sessions = [];
const params = { note: "a" };

async function open() {
  const session = { surface: standInSurface((write) => void sent.push(write)), reset: async () => {} };
  sessions.push(session);
  return { ...session, close: async () => void Object.assign(session, { closed: true }) };
}
const runtime = (config) => createRuntime({ runs: dir, open, approve: true, ...config });

beforeEach(() => {
  [dir, sent, sessions] = [mkdtempSync(join(tmpdir(), "flow-runtime-")), [], []];
  return () => rmSync(dir, { recursive: true });
});

test("invalid input is an outcome that opens nothing", async () => {
  const workflow = {
    ...noteWorkflow(),
    params: { note: { type: "file" } },
    secrets: { TOKEN: { origins: ["https://notes.test"] } },
  };
  const { result, out, retry } = await runtime().replay(workflow, { params });
  expect([result.code, out, retry, sessions]).toEqual(["invalid_input", undefined, true, []]);
  expect(result.message).toMatch(/names a, which is not a file[\s\S]*TOKEN is missing/);
});

test("a workflow that no resume could read is refused before anything opens", async () => {
  const workflow = noteWorkflow();
  const steps = Array.from({ length: 5001 }, (_, at) => ({ ...workflow.steps[0], id: `s${at + 1}` }));
  await expect(runtime().replay({ ...workflow, steps }, { params })).rejects.toThrow("the limit is 5000");
  await expect(runtime().replay({ ...workflow, step: [] }, { params })).rejects.toThrow("no such field");
  expect(sessions).toEqual([]);
});

test("a call's own setting wins unless it is undefined, and a write forbids a retry", async () => {
  const flow = runtime();
  const refused = await flow.replay(noteWorkflow(), { params, approve: false });
  const done = await flow.replay(noteWorkflow(), { params, approve: undefined });
  expect([refused.result.status, refused.retry, done.result.status, done.retry]).toEqual([
    ...["halted", true],
    ...["completed", false],
  ]);
});

test("another runtime resumes a library's run on that run's instance, under its guardrails", async () => {
  const begin = (name, more) => runWorkflow(noteWorkflow(), { out: join(dir, name), open, params, ...more });
  await begin("free", { url: "https://trial.test" });
  await begin("home");
  await begin("bound", { guardrails: { actions: ["click"] } });
  const flow = runtime({ url: "https://other.test", guardrails: {} });
  const statuses = [];
  for (const name of ["free", "home", "bound"])
    statuses.push((await flow.resume(join(dir, name))).result.status);
  expect(statuses).toEqual(["completed", "completed", "halted"]);
  expect(sent.map((it) => it.url)).toEqual(["https://trial.test/notes", "https://notes.test/notes"]);
});

test("a run that the released command left is resumed by its flags", async () => {
  const [out, bundle] = [join(dir, "run"), join(dir, "bundle")];
  await writeBundle(bundle, noteWorkflow());
  const notes = { bundle, flags: { allowAction: ["click"] } };
  await runWorkflow(noteWorkflow(), { out, open, params, notes, kept: false });
  expect((await runtime().resume(out)).result.status).toBe("halted");
  const path = join(out, "state.json");
  writeFileSync(path, readFileSync(path, "utf8").replace('["click"]', '["request"]'));
  expect([(await runtime().resume(out)).result.status, sent.length]).toEqual(["completed", 1]);
});

test("a mirrored run and a rehearsal are not resumed from their folders", async () => {
  const flow = runtime();
  const { out } = await flow.replay(noteWorkflow(), { params, approve: false, mirror: async () => {} });
  const batch = join(dir, "batch");
  const { rows } = await flow.batch(noteWorkflow(), [{ number: 1, params }], { out: batch, rehearse: true });
  for (const folder of [out, join(batch, rows[0].folder)])
    await expect(flow.resume(folder)).rejects.toThrow("the way that it was started");
  expect(sent).toEqual([]);
});

test("a kept sign-in serves only the same account on the same instance", async () => {
  const workflow = { ...noteWorkflow(), secrets: { TOKEN: { origins: ["https://notes.test"] } } };
  const flow = runtime({ keepSignIns: true, secrets: { TOKEN: "one-token" } });
  const counts = [];
  for (const own of [{}, {}, { secrets: { TOKEN: "two-token" } }, { url: "https://trial.test" }, {}]) {
    await flow.replay(workflow, { params, ...own });
    counts.push(sessions.length);
  }
  await flow.close();
  expect([counts, sessions.every((it) => it.closed)]).toEqual([[1, 1, 2, 3, 3], true]);
});

test("a run halts before the step that it is to reach, and leaves the caller's session open", async () => {
  const session = await open();
  const { reached } = await runtime().replay(noteWorkflow(), { params, session, until: "save" });
  expect([reached, sent, sessions[0].closed]).toEqual([true, [], undefined]);
  await expect(runtime().replay(noteWorkflow(), { params, until: "s9" })).rejects.toThrow("no step s9");
});

test("closing cancels a run, which still ends with its result", async () => {
  const flow = runtime();
  let closing = Promise.resolve();
  const beforeStep = () => {
    closing = flow.close();
  };
  const { result } = await flow.replay(noteWorkflow(), { params, beforeStep });
  await closing;
  expect([result.stop.reason, sent]).toEqual(["cancelled", []]);
  await expect(flow.replay(noteWorkflow(), { params })).rejects.toThrow("closed");
});
