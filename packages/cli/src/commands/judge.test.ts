import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readBundle, writeBundle } from "@flow/ir/files";
import { expect, onTestFinished, test, vi } from "vitest";
import { main } from "../main";

function desk() {
  const root = mkdtempSync(join(tmpdir(), "flow-judge-"));
  const [store, mail] = [mkdtempSync(join(root, "store")), mkdtempSync(join(root, "mail"))];
  writeFileSync(join(store, "notes.csv"), "customer,note,state\nC-1000,Old,open\n");
  writeFileSync(join(mail, "sent.csv"), "to,text,state\n");
  const said = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    vi.spyOn(process[stream], "write").mockImplementation((text) =>
      Boolean(Object.assign(said, { [stream]: said[stream] + text })),
    );
  onTestFinished(() => {
    vi.restoreAllMocks();
    rmSync(root, { recursive: true });
  });
  async function flow(...args) {
    Object.assign(said, { stdout: "", stderr: "" });
    await main(["node", "flow", ...args]);
    const code = process.exitCode;
    process.exitCode = undefined;
    return { code, ...said };
  }
  const oracles = ["--oracle", `files:${store}`, "--oracle", `files:${mail}`, "--timeout", "0.05"];
  const given = (customer, note) => [
    ...oracles,
    "--param",
    `customer=${customer}`,
    "--param",
    `note=${note}`,
  ];
  const agent = (line, sent = true) => [
    "--",
    "sh",
    "-c",
    `echo "$0" >> ${store}/notes.csv; ${sent ? `echo "$0" >> ${mail}/sent.csv` : ""}`,
    line,
  ];
  return { root, flow, given, agent, contract: join(root, "note.json") };
}

test("judge learns a contract from one run of a command, and judges others in two stores", async () => {
  const { flow, given, agent, contract } = desk();
  const learned = await flow(
    "judge",
    "learn",
    "--out",
    contract,
    ...given("C-1001", "Call back"),
    ...agent("C-1001,Call back,open"),
  );
  expect(learned).toMatchObject({ code: 0, stdout: expect.stringContaining("note = {note}") });
  const check = (...rest) =>
    flow("judge", "check", contract, "--json", ...given("C-1002", "Send form"), ...rest);
  const good = await check(...agent("C-1002,Send form,open"));
  expect([good.code, JSON.parse(good.stdout)]).toMatchObject([0, { verdict: "confirmed", commandEnded: 0 }]);
  expect((await check(...agent("C-1001,Send form,open"))).code).toBe(4);
  expect((await check(...agent("C-1002,Send form,open", false))).code).toBe(4);
  expect((await check("--", "true")).code).toBe(1);
  expect(await check("--", "./no-such-agent")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Cannot run/),
  });
});

test("judge learns nothing from a run that failed or changed nothing", async () => {
  const { flow, given } = desk();
  const learn = (command) => flow("judge", "learn", ...given("C-1001", "Call back"), "--", command);
  expect(await learn("false")).toMatchObject({ code: 2, stderr: expect.stringMatching(/ended with 1/) });
  expect(await learn("true")).toMatchObject({ code: 2, stderr: expect.stringMatching(/changed nothing/) });
});

test("heal accepts a reviewed run as a further example", async () => {
  const { root, flow, given, agent, contract } = desk();
  await flow(
    "judge",
    "learn",
    "--out",
    contract,
    ...given("C-1001", "Call back"),
    ...agent("C-1001,Call back,open"),
  );
  const { stdout } = await flow(
    "judge",
    "check",
    contract,
    "--json",
    ...given("C-1002", "Send form"),
    ...agent("C-1002,Send form,held"),
  );
  const { commandEnded: _, ...effect } = JSON.parse(stdout);
  writeFileSync(
    join(root, "result.json"),
    JSON.stringify({ writes: [{ step: "s1", state: "wrong", by: "oracle", effect }] }),
  );
  const bundle = join(root, "bundle");
  await writeBundle(bundle, {
    ...{ format: 2, name: "note", revision: 1, secrets: {}, origins: [], checkpoint: { checks: [] } },
    provenance: { recordedAt: new Date(0).toISOString(), by: "script" },
    params: { customer: { type: "text" }, note: { type: "text" } },
    steps: [
      {
        id: "s1",
        action: "press",
        key: "Enter",
        risk: "write",
        checks: [],
        contract: JSON.parse(readFileSync(contract, "utf8")).contract,
      },
    ],
  });
  expect((await flow("heal", bundle, root, "--accept")).stdout).toMatch(
    /\+ .*state = "open" or "held"[\s\S]*Nothing was changed/,
  );
  expect((await flow("heal", bundle, root, "--accept", "--apply")).code).toBe(0);
  expect((await readBundle(bundle)).steps[0].contract.changes[0].fields.state).toEqual({
    anyOf: ["open", "held"],
  });
});

test("mutants also runs each mutant through a replay", async () => {
  const { code, stdout } = await desk().flow("mutants", "check", "--json");
  const replays = JSON.parse(stdout).results.map(
    ({ answers }) => answers.find(({ checker }) => checker === "replay").accepted,
  );
  expect([code, replays.filter(Boolean).length, replays.length]).toEqual([0, 2, 12]);
});
