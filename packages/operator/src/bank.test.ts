import { pageSurface, recordOn } from "@flow/backend-playwright";
import { compile } from "@flow/compiler";
import { watchChanges } from "@flow/effect-verifier";
import { sqliteOracle } from "@flow/effect-verifier/sqlite";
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
import { applyPatch } from "@flow/ir";
import { replay } from "@flow/replayer";
import { afterAll, describe, expect, test } from "vitest";
import { attended, newPage, PASSWORD, SLOWLY, sitDown, site, useBrowser } from "../test/stage";

const browser = await useBrowser();
const bank = await startBank();
const oracle = await sqliteOracle(bank.dbPath);
afterAll(async () => {
  await oracle.close();
  await bank.close();
});

async function learn(script, options, watcher) {
  const page = await browser.newPage();
  const recording = await recordOn(page, bank.url, { script: () => script(page), watcher });
  await page.close();
  return compile(recording, options).workflow;
}

const paramsOf = ({ memberNumber, ...typed }) => typed;
const { demonstrated, other } = subAccountValues;
const lookup = await learn(lookUpBalance, {
  params: lookupValues.demonstrated,
  outputs: { balance: "$4,821.17" },
});
const opening = await learn(
  openSubAccount,
  { params: paramsOf(demonstrated), risks: subAccountRisks, unique: ["member"] },
  await watchChanges(oracle),
);
const content = (page) => page.frameLocator('frame[name="content"]');
/** Only the step that is meant to halt is short of time, so that a busy machine halts no other. */
const impatient = (workflow, picks) => ({
  ...workflow,
  steps: workflow.steps.map((step) => (picks(step) ? { ...step, timeoutSeconds: 1 } : step)),
});

/** The workflow as if the demonstration had used a control that nothing on the page resembles. */
function losing(caption, workflow = opening) {
  const isIt = ({ target }) => (target?.evidence.name ?? target?.evidence.label)?.includes(caption);
  const lost = ({ role }) => ({ role, name: "Gone", id: "gone", testId: "gone", field: "gone" });
  const steps = workflow.steps.map((step) =>
    isIt(step)
      ? { ...step, target: { ...step.target, evidence: lost(step.target.evidence) }, timeoutSeconds: 0.5 }
      : step,
  );
  return { ...workflow, steps };
}

test("the slow member: a claim, a resume that fails, a fix, and a resume that passes", async () => {
  bank.configure({});
  const desk = await attended();
  const running = desk.run(
    impatient(lookup, (step) => step.target?.evidence.name === "Look Up"),
    { params: lookupValues.slow },
  );
  const person = await sitDown(desk);
  await person.page.getByLabel("Your name").fill("night shift");
  await person.page.getByRole("heading", { name: /^Halted at step \d of \d$/ }).waitFor();
  expect(await person.page.locator("aside").innerText()).toMatch(/click "Look Up".*Expected.*Seen/s);
  await person.claim();

  // The balance of another member does not pass for hers.
  const menu = desk.page.frameLocator('frame[name="menu"]');
  async function lookUp(number) {
    const opened = desk.page.waitForEvent("framenavigated");
    await person.clickOn(menu.getByRole("link", { name: "Balance Inquiry" }));
    await opened;
    await person.clickOn(content(desk.page).locator('input[name="number"]'));
    await person.page.keyboard.type(`${number}\n`);
    await content(desk.page).getByText("Balance Summary").waitFor();
    await person.press("Resume");
  }
  await lookUp(lookupValues.other.memberNumber);
  await person.page.getByText(/cannot go on yet.*100950/).waitFor();
  await lookUp(lookupValues.slow.memberNumber);

  const result = await running;
  expect(result.status, result.message).toBe("completed");
  expect(Math.round(result.outputs.balance * 100)).toBe(savingsBalance(bank.dbPath, "100950"));
  expect(desk.owners()).toEqual(["waiting", "person", "resuming", "person", "resuming", "automation"]);
  const fix = [
    'click "Balance Inquiry"',
    expect.stringMatching(/^click "Member/),
    expect.stringMatching(/^type into "Member/),
    "press Enter",
  ];
  expect(desk.inputs()).toEqual([...fix, ...fix]);
  expect(new Set(desk.events.filter((it) => it.type === "input").map((it) => it.actor))).toEqual(
    new Set(["night shift"]),
  );
  expect([desk.flagged(), desk.links, result.patches]).toEqual([[], ["takeover"], []]);
  expect(JSON.stringify(desk.events)).not.toContain(PASSWORD);

  await desk.operator.close(result.message);
  await person.page.getByText(/^Completed: /).waitFor();
  expect(person.errors).toEqual([]);
});

test("an optional step can be skipped, and an output supplied in its type", async () => {
  bank.configure({});
  const desk = await attended();
  const read = lookup.steps.find((step) => step.action === "read");
  const unmet = [{ kind: "text", role: "heading", text: "Rates of the day" }];
  const steps = [
    ...lookup.steps.filter((step) => step !== read),
    {
      id: "extra",
      action: "press",
      key: "F2",
      risk: "harmless",
      optional: true,
      checks: unmet,
      timeoutSeconds: 0.1,
    },
    {
      ...JSON.parse(JSON.stringify(read).replaceAll("Savings Balance", "Share Balance")),
      timeoutSeconds: 0.1,
    },
  ];
  const running = desk.run({ ...lookup, steps }, { params: lookupValues.other });
  const person = await sitDown(desk);
  await person.claim();
  await person.press("Skip this step");
  await person.claim();
  expect(await person.page.getByRole("button", { name: "Skip this step" }).isVisible()).toBe(false);
  const field = person.page.getByLabel(/balance/);
  await field.fill("plenty");
  await field.press("Enter");
  await person.page.getByText(/It reads "plenty"/).waitFor();
  await field.fill("12,904.50");
  await person.press("Resume");

  const result = await running;
  expect([result.status, result.outputs], result.message).toEqual(["completed", { balance: 12904.5 }]);
  expect(result.steps.slice(-2).map((step) => step.checks)).toEqual(["skipped", "unchecked"]);
  expect(desk.inputs()).toContain("supply the output balance");
});

async function open(drift, workflow, options = {}) {
  bank.configure({ drift });
  const before = snapshotStore(bank.dbPath);
  const desk = await attended();
  const running = desk.run(workflow, {
    params: paramsOf(other),
    oracle,
    approve: desk.operator.approve,
    ...options,
  });
  return {
    desk,
    running,
    person: await sitDown(desk),
    state: () => judgeStore(bank.dbPath, before, other).state,
  };
}

test("a write waits for approval on a page that shows its record and values", async () => {
  const { desk, running, person, state } = await open([], opening);
  await person.page.getByRole("heading", { name: "Approve this write?" }).waitFor();
  expect(await person.page.locator("dl").innerText()).toMatch(
    /Daniel Okafor.*Money Market.*Roof repair.*2400\.50/s,
  );
  await person.clickOn(content(desk.page).getByRole("button", { name: "Submit" }));
  await person.page.getByText("logged and not sent").waitFor();
  expect(state()).toBe("unchanged");
  await person.press("Approve the write");

  expect([(await running).status, state()]).toEqual(["verified", "intended"]);
  expect(desk.events.find((it) => it.type === "approval")).toMatchObject({ approved: true, by: "operator" });
  expect(desk.flagged()).toEqual([["automation", "operator", expect.stringMatching(/^click at /)]]);
});

const reworded = losing("Submit");

test("a write that the person makes is judged by the oracle, and their click becomes a patch", async () => {
  const { desk, running, person, state } = await open([], reworded);
  await person.claim();
  await person.clickOn(content(desk.page).getByRole("button", { name: "Submit" }));
  await expect.poll(state, SLOWLY).toBe("intended");
  await person.press("Resume");

  const result = await running;
  expect([result.status, state()], result.message).toEqual(["verified", "intended"]);
  expect(result.writes).toMatchObject([{ state: "verified", by: "oracle" }]);
  expect(result.patches).toHaveLength(1);
  const healed = applyPatch(reworded, result.patches[0]);
  expect(healed.steps.find((step) => step.risk === "write").target.evidence.name).toBe("Submit");
});

test("a wrong write by another control needs review, even when the person then aborts", async () => {
  const workflow = impatient(opening, (step) => step.risk === "write");
  const { desk, running, person, state } = await open(["submit-gone-submit-all-left"], workflow);
  await person.claim();
  await person.clickOn(content(desk.page).getByRole("button", { name: "Submit all" }));
  await expect.poll(state, SLOWLY).toBe("wrong");
  await person.press("Abort the run");

  expect(await running).toMatchObject({ status: "needs-review", writes: [{ state: "wrong" }], patches: [] });
  expect(desk.owners()).toEqual(["waiting", "person", "automation"]);
});

describe("when a person gives the session back, the replayer", () => {
  /** Each turn is what the person does in the application before they resume. After the last, they abort. */
  async function helped(workflow, turns, { drift = [], ...options } = {}) {
    bank.configure({ drift });
    const before = snapshotStore(bank.dbPath);
    const page = await newPage();
    const [problems, journalled] = [[], []];
    const takeOver = async ({ resume }) => {
      for (const turn of turns.splice(0)) {
        await turn(content(page), page);
        problems.push(await resume({}));
        if (problems.at(-1) === undefined) return "resumed";
      }
      return "aborted";
    };
    const journal = {
      intend: async () => void journalled.push("intent"),
      settle: async ({ state }) => void journalled.push(state),
    };
    const given = { params: paramsOf(other), secrets: { PASSWORD }, approve: true, journal, ...options };
    const result = await replay(workflow, { surface: pageSurface(page), escalation: { takeOver }, ...given });
    return { ...result, problems, journalled, store: judgeStore(bank.dbPath, before, other).state };
  }
  const click = (frame, name) => frame.getByRole("button", { name, exact: true }).click();
  async function select(frame, name) {
    await frame.getByRole("cell", { name, exact: true }).locator("..").getByRole("button").click();
    await frame.getByText("Member Profile").waitFor();
  }
  const openFor = (name) => async (frame) => {
    await select(frame, name);
    await click(frame, "Open Sub-Account");
    await frame.locator("select").selectOption(other.type);
    await frame.locator('[name="nickname"]').fill(other.nickname);
    await frame.locator('[name="deposit"]').fill(other.deposit);
    await click(frame, "Submit");
    await frame.getByText("has been opened").waitFor();
  };

  test("refuses a look-alike's page, and goes on from the right record", async () => {
    const again = async (frame, page) => {
      await page.frameLocator('frame[name="menu"]').getByText("Member Search").click();
      await frame.locator('[name="surname"]').fill(other.surname);
      await click(frame, "Search");
      await select(frame, other.member);
    };
    const run = await helped(losing("Select"), [(frame) => select(frame, "Danielle Okafor"), again]);
    expect(run.problems).toEqual([expect.stringContaining(other.member), undefined]);
    expect([run.status, run.store], run.message).toEqual(["completed", "intended"]);
  });

  test.for([
    { name: "Daniel Okafor", judge: "the screen", ends: ["completed", "intended", "unverified"] },
    { name: "Danielle Okafor", judge: "the screen", ends: ["needs-review", "wrong", "unknown"] },
    { name: "Daniel Okafor", judge: "the oracle", ends: ["verified", "intended", "verified"] },
  ])("has $judge judge the whole task done for $name", async ({ name, judge, ends }) => {
    const run = await helped(losing("Select"), [openFor(name)], judge === "the oracle" ? { oracle } : {});
    expect([run.status, run.store, run.journalled[1]], run.message).toEqual(ends);
    expect(run.journalled).toHaveLength(2);
  });

  test("takes up after the steps that they did, and a page that they were refused ends nothing", async () => {
    const stranger = await site({});
    const ahead = async (_, page) => {
      await expect(page.goto(stranger)).rejects.toThrow();
      await page.locator('[name="user"]').fill("demo");
      await page.locator('[name="password"]').fill(PASSWORD);
      await click(page, "Sign On");
      await content(page).getByText("Main Menu").waitFor();
    };
    const run = await helped(losing("User ID"), [ahead]);
    expect([run.status, run.store, run.problems], run.message).toEqual([
      "completed",
      "intended",
      [undefined],
    ]);
  });

  test("takes a field that they filled only when it holds the run's value", async () => {
    const fill = (text) => (frame) => frame.locator('[name="nickname"]').fill(text);
    const run = await helped(losing("Nickname"), [fill("Roof"), fill(other.nickname)], { oracle });
    expect(run.problems).toEqual([expect.any(String), undefined]);
    expect([run.status, run.store], run.message).toEqual(["verified", "intended"]);
  });

  test("counts a form that came back as no write, and sends it once it is in order", async () => {
    const submit = async (frame, page) =>
      Promise.all([page.waitForEvent("framenavigated"), click(frame, "Submit")]);
    const fill = (frame) => frame.locator('[name="source"]').fill("Wages");
    const run = await helped(opening, [submit, fill], { drift: ["required-field-on-server"] });
    expect(run.problems).toEqual([expect.stringContaining("Source of Funds"), undefined]);
    expect(run.status, run.message).toBe("completed");
    expect(snapshotStore(bank.dbPath).accounts.filter((it) => it.nickname === other.nickname)).toHaveLength(
      1,
    );
  });

  test("notices a write that had landed being sent again", async () => {
    const checks = [{ kind: "text", role: "heading", text: "Receipt printed" }];
    const print = { id: "print", action: "press", key: "F2", risk: "harmless", checks, timeoutSeconds: 0.1 };
    const again = (_, page) =>
      Promise.all([
        page.waitForEvent("framenavigated"),
        page.frame("content").evaluate(() => location.reload()),
      ]);
    const run = await helped({ ...opening, steps: [...opening.steps, print] }, [again], { oracle });
    expect([run.status, run.store], run.message).toEqual(["needs-review", "wrong"]);
    expect(run.journalled).toEqual(["intent", "verified"]);
  });
});
