import { compile } from "@flow/compiler";
import {
  judgeStore,
  lookUpBalance,
  lookupValues,
  openSubAccount,
  savingsBalance,
  snapshotStore,
  startBank,
  subAccountRisks,
  subAccountValues,
} from "@flow/example-bank";
import { writeBundle } from "@flow/ir/files";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { finish, lookUp, readBalance, signOn } from "../../../packages/discovery/test/moves";
import { openDesk } from "../test/desk";
import { PASSWORD } from "../test/fixtures";
import { flowBin } from "./cli";
import { openLab } from "./lab";

async function stage() {
  const [bank, desk] = [await startBank(), openDesk()];
  for (const it of [bank, desk]) onTestFinished(it.close);
  return { bank, desk, balanceOf: (member) => savingsBalance(bank.dbPath, member) / 100 };
}

/** The official client, on the built command. `answer` is the user's reply to each question. */
async function connect(desk, args, answer = undefined) {
  const client = new Client(
    { name: "trials", version: "1" },
    { capabilities: answer && { elicitation: {} } },
  );
  if (answer) client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params.message));
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [flowBin, "mcp", ...args],
      cwd: desk.path("."),
      env: { ...process.env, FLOW_SECRET_PASSWORD: PASSWORD },
    }),
  );
  onTestFinished(() => client.close());
  const call = (name, input, options) => client.callTool({ name, arguments: input }, undefined, options);
  return { call, list: async () => (await client.listTools()).tools };
}

test("an MCP client lists and calls a read and a write workflow", { timeout: 120_000 }, async () => {
  const { bank, desk, balanceOf } = await stage();
  const paramsOf = ({ memberNumber, ...typed }) => typed;
  const lab = await openLab();
  const [looking, opening] = await Promise.all(
    [lookUpBalance, openSubAccount].map((script) => lab.record(bank.url, (page) => script(page))),
  ).finally(lab.close);
  const save = (name, recording, options) =>
    writeBundle(desk.path(name), compile(recording, { name, ...options }).workflow);
  await save("balance", looking, { params: lookupValues.demonstrated, outputs: { balance: "$4,821.17" } });
  await save("open", opening, {
    params: paramsOf(subAccountValues.demonstrated),
    risks: subAccountRisks,
    unique: ["member"],
  });

  const [asked, actions, cancel] = [[], ["accept", "decline", "accept"], new AbortController()];
  const { call, list } = await connect(desk, ["balance", "open"], (question) => {
    // The first call is cancelled while its question is open, so the yes that follows must not write.
    cancel.abort();
    return { action: actions[asked.push(question) - 1], content: { approve: true } };
  });
  const tools = await list();
  expect(tools).toMatchObject([
    { name: "balance", annotations: { readOnlyHint: true, destructiveHint: false } },
    { name: "open", annotations: { readOnlyHint: false, destructiveHint: true } },
  ]);
  expect(Object.keys(tools[0].inputSchema.properties)).toEqual(["memberNumber", "idempotency_key"]);
  expect((await call("balance", {})).structuredContent.code).toBe("invalid_input");

  const progress = [];
  const read = await call("balance", lookupValues.other, { onprogress: (it) => progress.push(it.message) });
  expect(read.structuredContent).toMatchObject({
    status: "completed",
    outputs: { balance: balanceOf(lookupValues.other.memberNumber) },
  });
  expect(progress).toContain('click "Look Up"');

  const before = snapshotStore(bank.dbPath);
  const open = async (more) => {
    const { structuredContent } = await call("open", { ...paramsOf(subAccountValues.other), ...more });
    const { state } = judgeStore(bank.dbPath, before, subAccountValues.other);
    return [structuredContent.status, structuredContent.retry, state];
  };
  await expect(call("open", paramsOf(subAccountValues.other), { signal: cancel.signal })).rejects.toThrow();
  expect(await open()).toEqual(["halted", true, "unchanged"]);
  expect(await open({ idempotency_key: "ticket 7" })).toEqual(["completed", false, "intended"]);
  expect(await open({ idempotency_key: "ticket 7" })).toEqual(["completed", false, "intended"]);
  expect(asked).toEqual(actions.map(() => expect.stringContaining("Daniel Okafor")));
});

test("an MCP client makes a new tool through the discovery tools", { timeout: 120_000 }, async () => {
  const { bank, desk, balanceOf } = await stage();
  const { call, list } = await connect(desk, ["--url", bank.url, "--yes"]);
  const names = async () => (await list()).map((tool) => tool.name);
  expect(await names()).toEqual(["open", "observe", "act", "read", "finish"]);

  const told = [];
  async function use(tool, input) {
    const { isError, content } = await call(tool, input);
    told.push(content[0].text);
    expect(isError, told.at(-1)).toBeFalsy();
  }
  await use("open", { goal: "Find the savings balance of member 100512." });
  for (const move of [...signOn, ...lookUp("100512"), readBalance]) {
    const { tool, input } = move(told.at(-1));
    await use(tool, input);
  }
  await use("finish", { ...finish({ member: "100512" }).input, name: "balance" });

  expect(await names()).toContain("balance");
  expect((await call("balance", { member: "100734" })).structuredContent).toMatchObject({
    status: "completed",
    outputs: { balance: balanceOf("100734") },
  });
  expect(JSON.parse(desk.read("bundles/balance/workflow.json")).provenance.by).toBe("model");
  expect(JSON.stringify([told, desk.files()])).not.toContain(PASSWORD);
});
