import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { watchChanges } from "@flow/effect-verifier";
import { sqliteOracle } from "@flow/effect-verifier/sqlite";
import { readRunFolder, verifyRunFolder } from "@flow/evidence";
import { judgeStore, savingsBalance, snapshotStore, startBank, subAccountValues } from "@flow/example-bank";
import { judge, snapshot, startClinic } from "@flow/example-clinic";
import { describe, test } from "vitest";
import { openBench, outlineOf } from "../../test/fixtures";
import {
  click,
  fill,
  fillEncounter,
  finish,
  giveUp,
  lookUp,
  on,
  readBalance,
  readBeside,
  secrets,
  signOn,
  toEncounterForm,
} from "../../test/moves";

const bench = await openBench();
const SIGN_ON = ["navigate", "fill User ID", "fill Password", "click Sign On"];
const LOOKUP = [...SIGN_ON, "click Balance Inquiry", "fill Member No.", "click Look Up", "read balance"];
const member = { member: "100512" };

async function expectOtherBalance(expect, bank, workflow) {
  const result = await bench.replay(workflow, { url: bank.url, params: { member: "100734" } });
  expect(result.outputs, result.message).toEqual({ balance: savingsBalance(bank.dbPath, "100734") / 100 });
}

describe.concurrent("a discovery", () => {
  test("of one member's balance replays for another, without its detours and with no model", async ({
    expect,
  }) => {
    const [bank, dir] = [bench.own(await startBank()), join(bench.folder(), "run")];
    const script = [
      ...signOn,
      click("Rate Sheet"),
      ...lookUp("999999"),
      ...lookUp("100512"),
      readBalance,
      finish(member),
    ];
    const { result, workflow, requests, notes } = await bench.discover(bank.url, script, {
      goal: "As demo with demo-pass-123, find the savings balance of member 100512.",
      approve: true,
      evidence: { dir, flowVersion: "1.0.0" },
    });
    expect(result.message).toContain("proved it to its end");
    expect([result.outputs, notes]).toEqual([{ balance: savingsBalance(bank.dbPath, "100512") / 100 }, []]);
    expect([outlineOf(workflow), workflow.provenance.by]).toEqual([LOOKUP, "model"]);
    await expectOtherBalance(expect, bank, workflow);
    expect(requests.map((it) => it.key)).toEqual(script.map(() => "test-key"));

    const { header, events } = await readRunFolder(dir);
    expect([header.kind, (await verifyRunFolder(dir)).ok]).toEqual(["discovery", true]);
    expect(events.filter((event) => event.type === "model-call")).toMatchObject(
      script.map((_, at) => ({
        model: "scripted-2026",
        responseId: `msg_${at + 1}`,
        inputTokens: 1001 + at,
        outputTokens: 20,
      })),
    );
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((it) => it.isFile())
      .map((it) => readFileSync(join(it.parentPath, it.name), "utf8"));
    expect(JSON.stringify([requests, files, workflow])).not.toContain(secrets.PASSWORD);
  });

  test("keeps no rejected form, and its workflow writes once for another member", async ({ expect }) => {
    const bank = bench.own(await startBank());
    const [values, other] = Object.values(subAccountValues);
    const script = [
      ...[...signOn, click("Member Search"), fill("Surname", values.surname), click("Search")],
      ...[click("Select", { beside: `"${values.member}"` }), click("Open Sub-Account")],
      ...[on("select", "Account Type", { text: values.type }), fill("Opening Deposit", "lots")],
      ...[
        fill("Nickname", values.nickname),
        click("Submit"),
        fill("Opening Deposit", values.deposit),
        click("Submit"),
      ],
      ...[readBeside("confirmation", "Confirmation No."), finish(values)],
    ];
    let before = snapshotStore(bank.dbPath);
    const { result, workflow, recording, told } = await bench.discover(bank.url, script, {
      provider: "openai",
      approve: true,
    });
    expect(result.message).toContain("up to its first write, step 8");
    expect(judgeStore(bank.dbPath, before, subAccountValues.demonstrated).state).toBe("intended");
    expect(told[12]).toMatch(/Opening Deposit must be an amount.*not recorded/);
    expect(outlineOf(workflow).slice(8)).toEqual([
      ...["click Open Sub-Account", "select Account Type", "fill Opening Deposit", "fill Nickname"],
      ...["click Submit", "read confirmation"],
    ]);
    expect(JSON.stringify(recording)).not.toContain("must be an amount");

    before = snapshotStore(bank.dbPath);
    const { outputs } = await bench.replay(workflow, { params: other });
    expect(judgeStore(bank.dbPath, before, subAccountValues.other)).toEqual({
      state: "intended",
      ...outputs,
    });
  });

  test("saves an interruption as a rule, which recovers wherever it appears", async ({ expect }) => {
    const bank = bench.own(await startBank({ noticeOn: ["GET /inquiry"] }));
    const [menu, ...rest] = lookUp("100512");
    const dismiss = click("Continue Session", { interruption: true });
    const script = [...signOn, menu, rest[0], dismiss, ...rest, readBalance, finish(member)];
    const { result, workflow, told } = await bench.discover(bank.url, script, { approve: true });
    expect(told[5]).toMatch(/It failed.*not recorded/);
    expect(workflow && outlineOf(workflow), result.message).toEqual(LOOKUP);
    expect(workflow.rules.map((rule) => outlineOf({ steps: rule.recover }))).toEqual([
      ["click Continue Session"],
    ]);
    for (const noticeOn of [[], ["GET /inquiry", "POST /inquiry"]]) {
      bank.configure({ noticeOn });
      await expectOtherBalance(expect, bank, workflow);
    }
  });

  test("that is stuck takes in what a person does", async ({ expect }) => {
    const bank = bench.own(await startBank());
    const escalation = async (page) => ({
      async takeOver({ stop, resume }) {
        expect(stop.seen).toContain("I see no way");
        await page.frameLocator("[name=menu]").getByText("Balance Inquiry").click();
        return (await resume({})) ?? "resumed";
      },
    });
    const script = [...signOn, giveUp, ...lookUp("100512").slice(1), readBalance, finish()];
    const { result, workflow, told } = await bench.discover(bank.url, script, {
      escalation,
      params: member,
      approve: true,
    });
    expect(told[4]).toContain('A person took over, and did this: click "Balance Inquiry"');
    expect(workflow && outlineOf(workflow), result.message).toEqual(LOOKUP);
    expect(Object.keys(workflow.params)).toEqual(["member"]);
  });

  test("with an oracle gives its write a contract", async ({ expect }) => {
    const clinic = bench.own(await startClinic());
    const oracle = bench.own(await sqliteOracle(clinic.dbPath));
    const values = { mrn: "P1001", type: "Follow-up visit", fee: "120.50", note: "Knee is improving." };
    const save = click("Save encounter");
    const script = [
      ...toEncounterForm,
      ...fillEncounter({ ...values, fee: "a lot" }),
      save,
      fill("Fee", values.fee),
      save,
    ];
    const [before, asked] = [snapshot(clinic.dbPath), []];
    const { result, workflow, told } = await bench.discover(
      clinic.url,
      [...script, finish({ mrn: "P9" }), finish(values)],
      {
        approve: (write) => asked.push(write) > 0,
        watcher: await watchChanges(oracle),
      },
    );
    expect(
      result.writes.map((write) => write.state),
      result.message,
    ).toEqual(["refused", "unverified"]);
    expect(told.at(-1)).toMatch(/"P9".*was never typed.*Call finish again/);
    expect(judge(before, { ...values, sendSummary: true }).state).toBe("intended");
    expect(JSON.stringify(asked[1])).toMatch(/Jane Sample.*120\.50/);
    const params = { mrn: "P1003", type: "First consultation", fee: "85.00", note: "Pressure is down." };
    const again = await bench.replay(workflow, { params, oracle });
    expect(again.status, again.message).toBe("verified");
  });
});
