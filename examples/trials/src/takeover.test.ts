import { describe, expect, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";

const [RIGHT, OTHER] = ["/patients/43", "/patients/41"];
const FORM = "/encounters/new";

/** Each turn is what the person does before they press Resume. With `abort`, they press Abort after the last. */
async function helped(settings, turns, { abort = false, arm, run, ...options } = {}) {
  const clinic = scriptedClinic(settings);
  const surface = clinic.newSurface();
  const { page } = surface;
  const person = {
    use: page.use,
    open: (path) => surface.go(page, path),
    clear() {
      settings.covered = undefined;
      for (const control of page.screen.controls) control.covered = false;
    },
    fillIn({ type, fee, note } = encounter) {
      const values = { Type: type, Fee: fee, Note: note, "Send summary to referrer": true };
      for (const [name, value] of Object.entries(values)) page.use(name, value);
    },
    save() {
      page.use("Save encounter");
      return clinic.clock.sleep(1000);
    },
  };
  const problems = [];
  async function takeOver({ resume }) {
    for (const turn of turns.splice(0)) {
      await turn(person);
      if (abort) continue;
      problems.push(await resume({}));
      if (problems.at(-1) === undefined) return "resumed";
    }
    return "aborted";
  }
  const result = await clinic.replay(
    { surface, escalation: { takeOver }, oracle: clinic.oracles[arm], ...options },
    run,
  );
  return { ...result, problems, clinic, page };
}

/** The workflow with this step before its write. */
const adding = (step) => ({
  ...workflow,
  outputs: { born: { type: "text" } },
  steps: workflow.steps.toSpliced(-1, 0, { id: "extra", risk: "harmless", checks: [], ...step }),
});
const lost = { evidence: { role: "tab", name: "Gone" } };

describe("a person who opens another patient's page is refused, with both patients named", () => {
  const extra = [
    { action: "hover", target: lost },
    { action: "press", target: lost, key: "Enter" },
    { action: "drag", target: lost, to: lost },
    { action: "upload", target: lost, files: [{ param: "note" }] },
    { action: "pick-date", target: lost, value: "2030-01-01", order: "ymd", day: { role: "button" } },
    { action: "read", output: "born", from: { role: "text", label: "Gone", text: [{ any: true }] } },
  ];
  test.for([
    { at: "the pick of the record", covered: "Open", path: "" },
    { at: "a click", covered: "New encounter", path: "" },
    { at: "a click that they make", covered: "New encounter" },
    { at: "a select", covered: "Type" },
    { at: "a fill", covered: "Fee" },
    { at: "a check", covered: "Send summary to referrer" },
    { at: "the write", covered: "Save encounter" },
    ...extra.map((step) => ({ at: `a step of the kind ${step.action}`, run: adding(step) })),
  ])("at $at", async ({ covered, path = FORM, run }) => {
    const stray = (person) => {
      person.clear();
      person.open(OTHER + path);
    };
    const { problems, status, clinic, page } = await helped({ covered }, [stray], { run });
    expect(problems).toEqual([expect.stringMatching(/P1003.*(Jane Sample|P1001)/s)]);
    expect([status, clinic.counts.saves]).toEqual(["halted", 0]);
    expect(Object.values(page.values()).join("")).toBe("");
  });

  test("and the run goes on once they have opened the right one", async () => {
    const opening = (path) => (person) => {
      person.clear();
      person.open(path + FORM);
    };
    const run = await helped({ covered: "Type" }, [opening(OTHER), opening(RIGHT)], { arm: "sql" });
    expect([run.status, await run.clinic.judge()], run.message).toEqual(["verified", "intended"]);
  });
});

describe("a person who makes the write", () => {
  const byHand = (values) => (person) => {
    person.clear();
    person.fillIn(values);
    return person.save();
  };
  const covered = () => ({ covered: "Send summary to referrer" });

  test.for(["sql", "screen"])("and aborts is told that it is done, by %s", async (arm) => {
    const { message, status, writes, clinic } = await helped(covered(), [byHand()], { abort: true, arm });
    expect([status, await clinic.judge(), writes.length]).toEqual(["halted", "intended", 1]);
    expect(message).toContain("Do not run it again");
    expect(message).not.toMatch(/Nothing was written|safe to run/);
  });

  test("with the run's values finishes the run, with no oracle", async () => {
    const { status, message, clinic } = await helped(covered(), [byHand()]);
    expect([status, await clinic.judge()], message).toEqual(["completed", "intended"]);
  });

  test.for([
    [{ fee: "58.00" }, /holds "58.00" for "Fee", where the run has "85.00"/],
    [{ note: "Pressure is up." }, /"Note"/],
    [{ type: "Telephone call" }, /"Type"/],
    [{ fee: encounter.note, note: encounter.fee }, /"Fee"/],
  ])("with %o needs review, with no oracle", async ([change, reason]) => {
    const { status, message } = await helped(covered(), [byHand({ ...encounter, ...change })]);
    expect([status, message]).toEqual(["needs-review", expect.stringMatching(reason)]);
  });

  test.for(["sql", "screen"])("for another patient needs review, by %s", async (arm) => {
    const elsewhere = (person) => {
      person.open(OTHER + FORM);
      return byHand()(person);
    };
    expect((await helped(covered(), [elsewhere], { arm })).status).toBe("needs-review");
  });
});

describe("a field that the application now requires, and a person fills", () => {
  async function filled(fault) {
    const asked = [];
    const approve = ({ entries }) => asked.push(...entries) > 0;
    const fill = (person) => person.use("Location", "Room 4");
    return { ...(await helped({ required: "Location", fault }, [fill], { arm: "sql", approve })), asked };
  }

  test("shows in the approval, and is expected by the verdict", async () => {
    const { status, message, asked, clinic } = await filled();
    expect(asked).toContainEqual({ label: "Location", value: "Room 4" });
    expect([status, await clinic.judge({ location: "Room 4" })], message).toEqual(["verified", "intended"]);
  });

  test("excuses no other difference", async () => {
    expect((await filled("extra-field")).status).toBe("needs-review");
  });
});
