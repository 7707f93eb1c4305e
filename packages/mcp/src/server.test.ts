import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime } from "@flow/runner";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { noteWorkflow, standInSurface } from "../../runner/test/stand-in.mjs";
import { addDiscoveryTools } from "./discovery-tools";
import { serve } from "./server";
import { workflowTool } from "./workflow-tool";

let dir = "";
let sent = [];
/** What happens as the application takes a write. */
let onWrite = () => {};
const receive = (write) => sent.push(write) && onWrite();

vi.mock("@flow/discovery", async (original) => ({
  ...(await original()),
  openSession: async (_url, { trusts }) => ({
    observe: async () => ({ ok: true, text: "" }),
    async act({ action }) {
      if (action === "fill") return { ok: await trusts("PASSWORD", "https://notes.test"), text: "" };
      await receive({});
      return { ok: true, text: "Saved." };
    },
  }),
}));

beforeEach(() => {
  [dir, sent, onWrite] = [mkdtempSync(join(tmpdir(), "flow-mcp-")), [], () => {}];
  return () => rmSync(dir, { recursive: true });
});

/** `wire.carries` may hold back what the server sends. `answer` is the user's reply to a question. */
async function connect({ answer, url, discovers } = {}) {
  const flags = { dir, url, yes: !answer };
  const open = async () => ({ surface: standInSurface(receive), close: async () => {} });
  const runtime = createRuntime({ runs: join(dir, "runs"), open });
  const tools = new Map([["note", workflowTool(runtime, { workflow: noteWorkflow() }, flags)]]);
  if (discovers) await addDiscoveryTools(runtime, tools, flags);
  const [near, far] = InMemoryTransport.createLinkedPair();
  const wire = { carries: () => true };
  const send = far.send.bind(far);
  far.send = async (message) => wire.carries(message) && send(message);
  const stop = await serve(tools, { instructions: "", dir }, far);
  onTestFinished(stop);
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params));
  await client.connect(near);
  const call = (name, input, signal) => client.callTool({ name, arguments: input }, undefined, { signal });
  const note = async (signal, note = "a") => (await call("note", { note }, signal)).structuredContent;
  return { call, note, wire, stop };
}

function cancelledAtWrite() {
  const cancel = new AbortController();
  onWrite = () => cancel.abort();
  return cancel.signal;
}

test("a call that was cancelled as it wrote is reported by its repeat", async () => {
  const { note } = await connect();
  await expect(note(cancelledAtWrite())).rejects.toThrow();
  await note(undefined, "another");
  expect([await note(), sent.length]).toMatchObject([{ repeated: true, retry: false }, 2]);
});

test("a like call after an answer that was read is new work", async () => {
  const { note } = await connect();
  await note();
  expect([await note(), sent.length]).toMatchObject([{ repeated: false, status: "completed" }, 2]);
});

test("a call joins one that is still running", async () => {
  const { note } = await connect();
  const second = new Promise((resolve) => {
    onWrite = () => resolve(note());
  });
  expect([await note(), await second, sent.length]).toMatchObject([
    { status: "completed", repeated: false },
    { status: "completed", repeated: true },
    1,
  ]);
});

test.each([false, true])("a cancel that crosses the answer still counts (restart: %s)", async (restarts) => {
  const first = await connect();
  const cancel = new AbortController();
  first.wire.carries = ({ result }) => !result || void setTimeout(() => cancel.abort(), 20);
  await expect(first.note(cancel.signal)).rejects.toThrow();
  first.wire.carries = () => true;
  if (restarts) await first.stop();
  const { note } = restarts ? await connect() : first;
  expect([await note(), sent.length]).toMatchObject([{ status: "completed", repeated: true }, 1]);
});

test("a restarted server reports the call that nobody heard the end of, but only on that instance", async () => {
  const first = await connect();
  first.wire.carries = ({ result }) => void (result && setTimeout(first.stop, 20));
  await expect(first.note()).rejects.toThrow();
  expect(await (await connect({ url: "https://trial.test" })).note()).toMatchObject({ repeated: false });
  expect([await (await connect()).note(), sent.length]).toMatchObject([{ repeated: true }, 2]);
});

test("a client that leaves with its answer starts new work next time", async () => {
  for (const _ of [1, 2]) {
    const { note, stop } = await connect();
    await note().then(stop);
    await vi.waitUntil(() => readdirSync(join(dir, "runs/.open-calls")).length === 0);
  }
  expect(sent).toHaveLength(2);
});

test("a slow call that the client may have dropped in silence is reported by its repeat", async () => {
  const { note } = await connect();
  const { now } = Date;
  onTestFinished(() => vi.restoreAllMocks());
  onWrite = () => vi.spyOn(Date, "now").mockImplementation(() => now() + 30_000);
  await note();
  expect([await note(), sent.length]).toMatchObject([{ repeated: true }, 1]);
  expect([await note(), sent.length]).toMatchObject([{ repeated: false }, 2]);
});

test("a write in doubt is not sent again, however often the call is made", async () => {
  const { note } = await connect();
  onWrite = () => Promise.reject(new Error("The connection was lost."));
  for (const _ of [1, 2, 3])
    expect([await note(), sent.length]).toMatchObject([{ status: "needs-review", retry: false }, 1]);
});

test("a cancelled action of a demonstration is not taken again by its repeat", async () => {
  const { call } = await connect({ discovers: true });
  await call("open", { url: "https://notes.test", goal: "Save." });
  const click = { action: "click", ref: "e1" };
  await expect(call("act", click, cancelledAtWrite())).rejects.toThrow();
  expect([(await call("act", click)).content.at(-1).text, sent.length]).toEqual(["Saved.", 1]);
  await call("act", click);
  expect(sent).toHaveLength(2);
});

test.each([
  [{ action: "accept" }, false],
  [{ action: "accept", content: {} }, false],
  [{ action: "accept", content: { approve: "true" } }, false],
  [{ action: "accept", content: { approve: false } }, false],
  [{ action: "decline", content: { approve: true } }, false],
  [{ action: "accept", content: { approve: true } }, true],
])("the answer %j approves a write and a secret's origin: %s", async (reply, approves) => {
  const forms = [];
  const answer = ({ requestedSchema }) => forms.push(requestedSchema) && reply;
  const { call, note } = await connect({ answer, discovers: true });
  await note();
  await call("open", { url: "https://notes.test", goal: "Sign in." });
  const typed = await call("act", { action: "fill", ref: "e1", secret: "PASSWORD" });
  expect([sent.length === 1, !typed.isError]).toEqual([approves, approves]);
  const form = { type: "object", properties: { approve: { type: "boolean", title: "Approve" } } };
  expect(forms).toEqual([1, 2].map(() => ({ ...form, required: ["approve"] })));
});
