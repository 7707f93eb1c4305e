import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { edit, withAssertion, withComputed } from "@flow/compiler";
import { dayOf } from "@flow/ir/internal";
import { resumeRun, runWorkflow } from "@flow/runner";
import { afterAll, expect, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";

const dir = mkdtempSync(join(tmpdir(), "flow-computed-"));
afterAll(() => rmSync(dir, { recursive: true }));

const DAY_MS = 86_400_000;
const { mrn, type } = encounter;
const withHours = edit(workflow)
  .set({ params: { ...workflow.params, hours: { type: "text" } } })
  .done();
const priced = withComputed(withHours, "fee", "hours * 42.5", { places: 2 });
const dated = withComputed(priced, "note", '"Recall on " & today + 30 days');
const recall = (ms) => `Recall on ${dayOf(ms + 30 * DAY_MS)}`;

test("computed values are typed, and the contract holds the store to them", async () => {
  const params = { mrn, type, hours: "1.5" };
  const clinic = scriptedClinic();
  const note = recall(clinic.clock.now());
  const result = await clinic.replay({ params, oracle: clinic.oracles.sql }, dated);
  expect(result.status, result.message).toBe("verified");
  expect(await clinic.judge({ fee_cents: 6375, note })).toBe("intended");
  const faulty = scriptedClinic({ fault: "partial" });
  expect((await faulty.replay({ params, oracle: faulty.oracles.sql }, dated)).status).toBe("needs-review");
});

test.for([
  ["two", '"two" is no plain number'],
  ["1.01", "Say how to round it"],
])("%s hours halt before the write", async ([hours, message]) => {
  const clinic = scriptedClinic();
  const result = await clinic.replay({ params: { mrn, type, hours } }, dated);
  expect([result.stop.reason, clinic.counts.saves]).toEqual(["wrong-input", 0]);
  expect(result.message).toContain(message);
});

test.for([
  ["2", { status: "completed" }, 1],
  ["2.02", { status: "outcome", code: "too_dear" }, 0],
])("an assertion on %s hours gives %j", async ([hours, ending, saves]) => {
  const clinic = scriptedClinic();
  const guarded = withAssertion(dated, "too_dear", "fee <= 85");
  expect(await clinic.replay({ params: { mrn, type, hours } }, guarded)).toMatchObject(ending);
  expect(clinic.counts.saves).toBe(saves);
});

test.for([
  ["3", "completed", 1],
  ["2", "completed", 0],
  ["many", "halted", 0],
])("a branch on a comparison with %s ends %s, with %i writes", async ([hours, status, saves]) => {
  const clinic = scriptedClinic();
  const branched = edit(withHours).when(["s7", "s11"], "hours > 2").done();
  const result = await clinic.replay({ params: { ...encounter, hours } }, branched);
  expect([result.status, clinic.counts.saves], result.message).toEqual([status, saves]);
});

test("an assertion that cannot be worked out lets no write through", async () => {
  const clinic = scriptedClinic();
  const guarded = withAssertion(withHours, "too_long", "not(hours > 8)");
  const result = await clinic.replay({ params: { ...encounter, hours: "all day" } }, guarded);
  expect([result.status, clinic.counts.saves]).toEqual(["halted", 0]);
});

test.for([
  ["halted", { covered: "Save encounter" }],
  ["needs-review", { fault: "late" }],
])("a run that ended %s resumes days later with its own dates", async ([status, settings]) => {
  const clinic = scriptedClinic(settings);
  const note = recall(clinic.clock.now());
  const options = { params: { mrn, type, hours: "2" }, oracle: clinic.oracles.sql, timeoutMs: 500 };
  const given = clinic.runOptions(join(dir, status), options);
  expect((await runWorkflow(dated, given)).result.status).toBe(status);
  clinic.settings.covered = undefined;
  await clinic.clock.sleep(2 * DAY_MS);
  expect((await resumeRun(dated, given)).result.status).toBe("verified");
  expect(await clinic.judge({ note })).toBe("intended");
});
