import { compile, describeWorkflow, edit, schemasOf, teachOutcome, teachRule } from "@flow/compiler";
import {
  judgeStore,
  lookUpBalance,
  lookupValues,
  openSubAccount,
  savingsBalance,
  signIn,
  snapshotStore,
  startBank,
  subAccountRisks,
  subAccountValues,
} from "@flow/example-bank";
import { applyOverride, parseOverride, withPatches } from "@flow/ir";
import { afterAll, describe, test } from "vitest";
import prairie from "../../bank/overrides/prairie.json";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

async function onBank(switches, use) {
  const bank = await startBank(switches);
  return use(bank).finally(bank.close);
}
const record = (script, switches = {}) =>
  onBank(switches, (bank) => lab.record(bank.url, (page) => script(page, bank)));
const content = (page) => page.frameLocator('frame[name="content"]');

const lookUp = (memberNumber, interrupted?) => async (page) => {
  await signIn(page);
  await page.frameLocator('frame[name="menu"]').getByRole("link", { name: "Balance Inquiry" }).click();
  if (interrupted) await content(page).getByRole("button", { name: "Continue Session" }).click();
  await content(page).locator('input[name="number"]').fill(memberNumber);
  await content(page).getByRole("button", { name: "Look Up" }).click();
};

let confirmation: string;
const [marked, unknown, restricted, noticed, opening] = await Promise.all([
  record(async (page) =>
    content(page)
      .getByText(await lookUpBalance(page), { exact: true })
      .first()
      .selectText(),
  ),
  record(lookUp(lookupValues.unknown.memberNumber)),
  record(lookUp(lookupValues.restricted.memberNumber)),
  record(lookUp(lookupValues.demonstrated.memberNumber, true), { noticeOn: ["GET /inquiry"] }),
  record(async (page) => {
    confirmation = await openSubAccount(page);
  }),
]);

const plain = compile(marked, { name: "look-up-balance", params: { member: "100512" } }).workflow;
const withOutcomes = teachOutcome(teachOutcome(plain, unknown, { code: "member_not_found" }), restricted, {
  code: "permission_denied",
});
const lookup = teachRule(withOutcomes, noticed, { id: "session-notice", budget: 2 });

const run = (workflow, params, switches = {}, options = {}) =>
  onBank(switches, async (bank) => {
    const events = [];
    const result = await lab.replay(workflow, {
      url: bank.url,
      params,
      onEvent: (event) => events.push(event),
      ...options,
    });
    const story = `${describeWorkflow(workflow).join("\n")}\n${result.message}`;
    const balanceOf = Object.fromEntries(
      ["100512", "100734"].map((member) => [member, savingsBalance(bank.dbPath, member) / 100]),
    );
    return { result, events, story, balanceOf };
  });
const other = { member: "100734" };

describe.concurrent("a lookup that was recorded for one member", () => {
  test("returns another's balance as a number", async ({ expect }) => {
    const { result, story, balanceOf } = await run(lookup, other, { drift: ["another-day"] });
    expect(result, story).toMatchObject({
      status: "completed",
      outputs: { savings_balance: balanceOf[100734] },
    });
    expect(lookup).toMatchObject({ revision: 4, provenance: { by: "script" } });
  });

  test.for([
    ["member_not_found", { member: "999998" }],
    ["permission_denied", { member: "100900" }],
    ["invalid_input", {}],
  ])("ends as the outcome %s", async ([code, params], { expect }) => {
    const { result, story } = await run(lookup, params, {}, { timeoutMs: 60_000 });
    expect(result, story).toMatchObject({ status: "outcome", code });
    expect(result.outputs).toEqual({});
    expect(schemasOf(lookup).outcome.enum).toContain(code);
  });

  test("recovers from a notice before a step and after the last, and repeats no step", async ({ expect }) => {
    const { result, events, story, balanceOf } = await run(lookup, other, {
      noticeOn: ["GET /inquiry", "POST /inquiry"],
    });
    expect(result.outputs, story).toEqual({ savings_balance: balanceOf[100734] });
    expect(events.filter((it) => it.type === "recovery")).toMatchObject([
      { use: 1, recovered: true },
      { use: 2, recovered: true },
    ]);
  });

  test("halts once the rule has used its budget, also after the last step", async ({ expect }) => {
    const noRead = edit(lookup)
      .replace("read-savings_balance", () => [])
      .set({ outputs: undefined })
      .done();
    const { result, story } = await run(noRead, other, {
      noticeOn: ["GET /welcome", "GET /inquiry", "POST /inquiry"],
    });
    expect(result, story).toMatchObject({ status: "halted", stop: { reason: "recovery-failed" } });
    expect(result.message).toContain("budget of 2");
  });

  test("runs on the second tenant from a short override, and not without it", async ({ expect }) => {
    const tenant = { tenant: "prairie" };
    const { result, story, balanceOf } = await run(
      applyOverride(lookup, parseOverride(prairie)),
      other,
      tenant,
    );
    expect(result.outputs, story).toEqual({ savings_balance: balanceOf[100734] });
    const bare = await run(lookup, other, tenant, { timeoutMs: 2000 });
    expect(bare.result).toMatchObject({ status: "halted", outputs: {} });
  });

  test("loops over a list of members, and gives a record for each", async ({ expect }) => {
    const looped = edit(lookup)
      .extract(["s2", "s4"], "sign-in")
      .forEach(["s5", "read-savings_balance"], { param: "member", list: "members", max: 3 })
      .done();
    const { result, story, balanceOf } = await run(looped, { members: ["100734", "100512"] });
    expect(result.outputs, story).toEqual({
      members: ["100734", "100512"].map((member) => ({ member, savings_balance: balanceOf[member] })),
    });
    expect((await run(looped, { members: ["1", "2", "3", "4"] })).result.code).toBe("invalid_input");
  });
});

describe.concurrent("opening a sub-account", () => {
  const typed = ({ memberNumber, ...values }) => values;
  const outputs = { confirmation, deposit: "125.00" };
  const { workflow } = compile(opening, {
    params: typed(subAccountValues.demonstrated),
    outputs,
    risks: subAccountRisks,
    unique: ["member"],
  });
  const open = (options, switches = {}, which = workflow) =>
    onBank(switches, async (bank) => {
      const [before, events] = [snapshotStore(bank.dbPath), []];
      const result = await lab.replay(which, {
        url: bank.url,
        params: typed(subAccountValues.other),
        onEvent: (event) => events.push(event),
        ...options,
      });
      const approvals = events.filter((it) => it.type === "approval");
      return { result, approvals, state: judgeStore(bank.dbPath, before, subAccountValues.other).state };
    });

  test("is refused without approval", async ({ expect }) => {
    const { result, approvals, state } = await open({ approve: undefined });
    expect([result.stop.reason, state]).toEqual(["not-approved", "unchanged"]);
    expect(approvals).toMatchObject([{ approved: false }]);
  });

  test("returns the confirmation number, and an output that equals an input", async ({ expect }) => {
    const { result, approvals, state } = await open({
      approve: () => ({ approved: true, by: "a supervisor" }),
    });
    expect(state, result.message).toBe("intended");
    expect(result.outputs).toEqual({ confirmation: expect.stringMatching(/\d/), deposit: 2400.5 });
    expect(approvals).toMatchObject([
      {
        by: "a supervisor",
        write: { subject: expect.arrayContaining([expect.objectContaining({ value: "100734" })]) },
      },
    ]);
  });

  test("is written once when a notice covers its confirmation", async ({ expect }) => {
    const ruled = edit(workflow).rule(lookup.rules[0]).done();
    const { result, state } = await open({}, { noticeOn: ["POST /account/open"] }, ruled);
    expect([result.status, state], result.message).toEqual(["completed", "intended"]);
  });

  test("cannot be turned into another write by an override", async ({ expect }) => {
    const { id } = workflow.steps.find((step) => step.risk === "write");
    const override = parseOverride({
      format: 1,
      bundle: workflow.name,
      words: { [id]: { Submit: "Submit all" } },
    });
    const { result, state } = await open(
      { timeoutMs: 3000 },
      { drift: ["submit-gone-submit-all-left"] },
      applyOverride(workflow, override),
    );
    expect([result.status, state], result.message).toEqual(["halted", "unchanged"]);
  });

  test("needs no patch once its patches are saved as an override", async ({ expect }) => {
    const switches = { drift: ["search-renamed", "submit-renamed"] };
    const { patches } = (await open({}, switches)).result;
    expect(patches).not.toEqual([]);
    const override = parseOverride(withPatches({ format: 1, bundle: workflow.name }, patches));
    const { result, state } = await open({}, switches, applyOverride(workflow, override));
    expect([state, result.patches], result.message).toEqual(["intended", []]);
  });
});
