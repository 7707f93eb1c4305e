import { applyPatch } from "@flow/ir";
import { afterAll, describe, test } from "vitest";
import { clinicRecording } from "../test/fixtures";
import { throughApi } from "../test/through-api";
import { replayUnder } from "./arena";
import { clinicArena, otherEncounter, stageClinic } from "./clinic";
import { effectTrial } from "./effects";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const recording = await clinicRecording();
const [recorded, byMrn, byName] = ["recording", "mrn", "name"].map((by) => clinicArena(recording, by));

/** A run that must halt waits out its timeout first. */
const SHORT = { timeoutMs: 2500 };
const ABOUT_THE_LIST = /row|resorted|columns|look-alike|page|list|twins|another/;

describe.concurrent.for([byMrn, recorded, byName])("drift: $name", (arena) => {
  const conditions = arena.conditions.filter(({ name }) => arena === byMrn || ABOUT_THE_LIST.test(name));
  test.for(conditions)("$name: $expect", async (condition, { expect }) => {
    const halts = condition.expect === "halt";
    const { grade, result } = await replayUnder(lab, arena, [condition.name], halts ? SHORT : {});
    expect(grade, result.message).toBe(halts ? "right halt" : "correct");
    if (halts) expect(result).toMatchObject({ status: "halted", writes: [] });
    // The record is refused before its row is clicked.
    if (halts && ABOUT_THE_LIST.test(condition.name)) expect(result.stop.step.id).toBe("s5");
    if (condition.name === "new-required-field") expect(result.message).toContain('"Location"');
  });
});

test.for(["zoom-80", "zoom-200"])("a virtual list under %s shows each row once", async (zoom, { expect }) => {
  const { grade, result } = await replayUnder(lab, byName, ["look-alike-added", "virtual-list", zoom]);
  expect(grade, result.message).toBe("correct");
});

test("a healed workflow replays with no patch", async ({ expect }) => {
  const drift = ["link-renamed", "field-renamed", "save-renamed", "controls-swapped", "names-regenerated"];
  const first = await replayUnder(lab, byMrn, drift);
  expect(first.grade, first.result.message).toBe("correct");
  expect(first.result.patches.map((patch) => patch.after.name)).toEqual(
    expect.arrayContaining(["Add encounter", "Charge", "Submit"]),
  );
  const workflow = first.result.patches.reduce(applyPatch, byMrn.workflow);
  const second = await replayUnder(lab, { ...byMrn, workflow }, drift);
  expect(second.grade).toBe("correct");
  expect(second.result.patches).toEqual([]);
});

describe.concurrent("a fault during the run", () => {
  test.for([
    ["row-vanishes", "not-found"],
    ["row-vanishes-on-press", "not-found"],
    ["rows-resort", undefined],
    ["rows-resort-on-press", undefined],
    ["rows-recycle", undefined],
    ["rows-recycle-on-press", undefined],
    ["focus-stolen-once", undefined],
    ["focus-stolen-always", "wrong-input"],
    ["field-changed", "wrong-input"],
    ["field-changed-later", "wrong-input"],
    ["fee-formats", undefined],
    ["modal", "blocked"],
    ["shield", "blocked"],
    ["navigates-away", "not-found"],
    ["patient-switches", "wrong-subject"],
  ])("%s ends with %s", async ([fault, reason], { expect, onTestFinished }) => {
    const clinic = await stageClinic({ fault }, otherEncounter);
    onTestFinished(clinic.close);
    const result = await lab.replay(byMrn.workflow, {
      url: clinic.url,
      params: otherEncounter,
      ...(reason && SHORT),
    });
    expect(result.stop?.reason, result.message).toBe(reason);
    expect(result.status).toBe(reason ? "halted" : "completed");
    expect(clinic.judge()).toBe(reason ? "unchanged" : "intended");
    expect(clinic.counts()).toEqual({ saves: reason ? 0 : 1, strayClicks: 0 });
  });
});

// The whole table of faults and oracles runs on the scripted surface. These need a real connection or a real oracle.
describe.concurrent("a faulty write", () => {
  test.for([
    ["a click", "none", "rest", "intended", "verified"],
    ["a click", "collateral", "sql", "wrong", "needs-review"],
    ["a click", "rejected", "screen", "unchanged", "halted"],
    ["a click", "timeout", "sql", "intended", "verified"],
    ["the HTTP step", "none", "sql", "intended", "verified"],
    ["the HTTP step", "expired", "screen", "unchanged", "halted"],
  ])("through %s, with the fault %s, by %s", async ([through, fault, arm, state, status], { expect }) => {
    const workflow = through === "a click" ? byMrn.workflow : throughApi(byMrn.workflow);
    const trial = await effectTrial(lab, workflow, fault, arm);
    expect(trial, trial.result.message).toMatchObject({ state, saves: 1, result: { status } });
  });

  test("is read back in a second page of the same session", async ({ expect, onTestFinished }) => {
    const clinic = await stageClinic({}, otherEncounter);
    onTestFinished(clinic.close);
    const result = await lab.replay(byMrn.workflow, {
      url: clinic.url,
      params: otherEncounter,
      oracle: "read-back",
    });
    expect(result, result.message).toMatchObject({ status: "verified", writes: [{ by: "read-back" }] });
  });
});
