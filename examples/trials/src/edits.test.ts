import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyEdit, asRevision, compile, describeChanges, teachOutcome } from "@flow/compiler";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { stepsOf } from "@flow/ir";
import { readBundle, readRecording, reviseBundle, undoneRevision, writeBundle } from "@flow/ir/files";
import { createRuntime, readState, resumeRun, runWorkflow } from "@flow/runner";
import { afterAll, expect, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";

const dir = mkdtempSync(join(tmpdir(), "flow-edits-"));
afterAll(() => rmSync(dir, { recursive: true }));
const example = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const recording = await readRecording(example("format-2/recording"));
const compiled = (params) => compile(recording, { params }).workflow;
const edited = (from, ...edits) => edits.reduce(applyEdit, from);
const stepOf = (from, id) => stepsOf(from).find((it) => it.id === id);
const told = (before, after) =>
  describeChanges(before, after).map((it) => `${it.review ? "!" : ""}${it.step ?? ""} ${it.text}`.trim());
const { mrn, type, fee } = encounter;

async function run(edits, params, settings) {
  const clinic = scriptedClinic(settings);
  const result = await clinic.replay({ params, oracle: clinic.oracles.sql }, edited(workflow, ...edits));
  return { ...result, stored: clinic.store.encounters.at(-1) };
}

test("deleting a fill takes its parameter, its hold and its column along, and says so", () => {
  const after = edited(workflow, { kind: "delete", steps: ["s9"] });
  expect(stepOf(after, "s11").holds).toEqual(["s7", "s8", "s10"]);
  expect(told(workflow, after)).toEqual([
    's9 Deleted: type "<note>" into "Note".',
    '!s11 Its contract expects encounters.note to be NULL or "" or whatever the application sets (not checked), and no longer {note}.',
    "The parameter note is gone.",
  ]);
});

test.for([
  ["a fill", ["s9"], { mrn, type, fee }, { note: "" }],
  ["a tick", ["s10"], encounter, { send_summary: 0 }],
])(
  "a run without %s is verified, and the field is as the application sets it",
  async ([, steps, params, stored]) => {
    const result = await run([{ kind: "delete", steps }], params);
    expect(result.status, result.message).toBe("verified");
    expect(result.stored).toMatchObject(stored);
  },
);

test.for(["phantom", "extra-field", "duplicate", "wrong-record", "collateral"])(
  "after a deletion, the fault %s is still caught",
  async (fault) => {
    const { writes } = await run([{ kind: "delete", steps: ["s9"] }], { mrn, type, fee }, { fault });
    expect(writes[0].effect.verdict).toBe("refuted");
  },
);

test.for([
  ["type", "s7"],
  ["fee", "s8"],
  ["note", "s9"],
])("a fixed %s is deleted or made a parameter as if it had been one", ([param, step]) => {
  const { [param]: value, ...others } = demonstrated;
  const [fixed, open] = [compiled(others), compiled(demonstrated)];
  const made = edited(fixed, { kind: "param", step, param });
  expect(made.params).toEqual(open.params);
  expect(stepOf(made, "s11").contract).toEqual(stepOf(open, "s11").contract);
  const [one, other] = [fixed, open].map((it) =>
    stepOf(edited(it, { kind: "delete", steps: [step] }), "s11"),
  );
  expect(one.contract).toEqual(other.contract);
});

test("a tick's column is followed also where the contract took it for depending on a choice", () => {
  const dependent = structuredClone(workflow);
  const columns = (it) => stepOf(it, "s11").contract.changes[0].fields;
  columns(dependent).send_summary = {
    follows: [[{ param: "type" }]],
    examples: [{ when: ["Call"], value: "1" }],
  };
  for (const edit of [
    { kind: "delete", steps: ["s10"] },
    { kind: "when", first: "s10", if: "summary=yes" },
  ])
    expect(columns(edited(dependent, edit))).toEqual(columns(edited(workflow, edit)));
  expect(edited(dependent, { kind: "delete", steps: ["s7"] }).params).not.toHaveProperty("type");
});

test("deleting the first step on a page hands its guards to the next", () => {
  const after = edited(workflow, { kind: "delete", steps: ["s7"] });
  expect(stepOf(after, "s11").samePageAs).toBe("s8");
  expect(stepOf(after, "s8").subject).toEqual(stepOf(workflow, "s7").subject);
});

test("a renamed, a fixed and a moved entry run verified", async () => {
  const edits = [
    { kind: "rename", param: "mrn", to: "patient" },
    { kind: "fixed", param: "fee", value: "12.00" },
    { kind: "move", step: "s9", side: "before", of: "s7" },
  ];
  const result = await run(edits, { patient: mrn, type, note: "Rang" });
  expect(result.status, result.message).toBe("verified");
  expect(result.steps.slice(6, 9).map(({ id }) => id)).toEqual(["s9", "s7", "s8"]);
  expect(result.stored).toMatchObject({ fee_cents: 1200, note: "Rang" });
  expect(told(workflow, edited(workflow, edits[0]))).toEqual(["The parameter mrn is now called patient."]);
});

const summary = { kind: "when", first: "s10", if: "summary=yes" };

test.for([
  ["yes", 1],
  ["no", 0],
])("a tick under a condition is verified with %s", async ([answer, stored]) => {
  const result = await run([summary], { ...encounter, summary: answer });
  expect([result.status, result.stored.send_summary], result.message).toEqual(["verified", stored]);
});

test("taking a condition away gives the contract back", () => {
  expect(edited(workflow, summary, { kind: "unwrap", step: "if-s10" })).toEqual(workflow);
});

test("a loop writes once for each value", async () => {
  const loop = { kind: "loop", first: "s5", last: "s11", param: "mrn", list: "mrns", max: 5 };
  const { mrn, ...others } = encounter;
  const result = await run([loop], { ...others, mrns: [mrn, "P1001"] });
  expect(
    result.writes.map(({ state }) => state),
    result.message,
  ).toEqual(["verified", "verified"]);
});

test("an added check and an added output take part in the run", async () => {
  const read = await run(
    [{ kind: "output", name: "born", after: "s5", label: "Birth date", type: "date-ymd" }],
    encounter,
  );
  expect(read.outputs.born, read.message).toMatch(/^\d{4}-\d\d-\d\d$/);
  const checked = await run([{ kind: "check", step: "s6", text: "Closed for <mrn>" }], encounter);
  expect(checked.stop).toMatchObject({
    reason: "check-failed",
    expected: `the text "Closed for ${mrn}" shows`,
  });
});

test.for([
  [{ kind: "delete", steps: ["s5"] }, /s5 .* cannot go/],
  [{ kind: "delete", steps: ["s6"] }, /s6 .* leads to the page on which s7 acts/],
  [{ kind: "delete", steps: ["s40"] }, /There is no step "s40"/],
  [{ kind: "move", step: "s9", side: "after", of: "s11" }, /writes what was entered before it/],
  [{ kind: "move", step: "s7", side: "before", of: "s6" }, /leads to another page/],
  [{ kind: "risk", step: "s11", risk: "harmless" }, /the oracle saw it write/],
  [{ kind: "rename", param: "fee", to: "note" }, /already a parameter "note"/],
  [{ kind: "fixed", param: "fee", value: "free" }, /fee must be a number/],
  [{ kind: "param", step: "s3", param: "word" }, /no fixed text/],
  [{ kind: "loop", first: "s5", last: "s8", param: "mrn", list: "mrns", max: 5 }, /the loop must cover it/],
  [{ kind: "when", first: "s5", if: "fee > 5" }, /the condition must cover it/],
  [{ kind: "when", first: "s6", if: "fee > 5" }, /s6 .* leads to the page on which s7 acts/],
  [{ kind: "check", step: "s11", text: "Saved for <patient>" }, /<patient> is no parameter or key/],
  [{ kind: "when", first: "s10", if: "fee=high" }, /fee is a number.* never "high"/],
  [{ kind: "timeout", step: "s5", seconds: -1 }, /would leave the workflow broken/],
])("%j is refused with its reason", ([edit, reason]) => {
  expect(() => applyEdit(workflow, edit)).toThrow(reason);
});

test("a run in doubt is resumed on its own revision after edits and a lesson", async () => {
  const bundle = join(dir, "resumed");
  cpSync(example("format-1/bundle"), bundle, { recursive: true });
  const clinic = scriptedClinic({ fault: "late" });
  const options = clinic.runOptions(join(dir, "run"), {
    oracle: clinic.oracles.sql,
    timeoutMs: 500,
    kept: { bundle },
  });
  expect((await runWorkflow(workflow, options)).result.status).toBe("needs-review");
  expect((await readState(options.out)).pending).toBeDefined();

  await reviseBundle(
    bundle,
    workflow,
    asRevision(workflow, edited(workflow, { kind: "delete", steps: ["s9"] })),
  );
  const { steps, end } = recording;
  const closed = { ...end.settled, blocks: [{ role: "error", text: "This chart is closed", place: "p" }] };
  const lesson = { ...recording, steps, end: { ...end, settled: closed } };
  await writeBundle(bundle, teachOutcome(await readBundle(bundle), lesson, { code: "closed" }), {
    replace: true,
  });
  await clinic.clock.sleep(3000);
  expect((await resumeRun(await readBundle(bundle), options)).result.status).toBe("verified");
  expect(clinic.counts.saves).toBe(1);
});

test("a batch's row in doubt is settled after the bundle has changed", async () => {
  const bundle = join(dir, "batched");
  await writeBundle(bundle, workflow);
  const clinic = scriptedClinic({ fault: "late" });
  const { params, out, ...options } = clinic.runOptions(join(dir, "batch"), {
    oracle: clinic.oracles.sql,
    timeoutMs: 500,
  });
  const runtime = createRuntime(options);
  const status = async () => (await runtime.batch(bundle, [{ number: 2, params }], { out })).rows[0].status;
  expect(await status()).toBe("needs-review");
  await reviseBundle(
    bundle,
    workflow,
    asRevision(workflow, edited(workflow, { kind: "delete", steps: ["s10"] })),
  );
  await clinic.clock.sleep(3000);
  expect([await status(), clinic.counts.saves]).toEqual(["verified", 1]);
  await runtime.close();
});

test("undo goes back one change at a time, and a save over another's change is refused", async () => {
  const bundle = join(dir, "undone");
  await writeBundle(bundle, workflow);
  const save = async (next) => {
    const now = await readBundle(bundle);
    await reviseBundle(bundle, now, await next(now));
    return stepOf(await readBundle(bundle), "s5").timeoutSeconds;
  };
  const wait = (seconds) =>
    save((now) => asRevision(now, applyEdit(now, { kind: "timeout", step: "s5", seconds })));
  const undo = () => save((now) => undoneRevision(bundle, now));
  expect([await wait(1), await wait(2), await undo(), await wait(3), await undo(), await undo()]).toEqual([
    1,
    2,
    1,
    3,
    1,
    undefined,
  ]);
  expect(await undoneRevision(bundle, await readBundle(bundle))).toBeUndefined();
  await expect(reviseBundle(bundle, workflow, workflow)).rejects.toThrow("was changed by something else");
});

test("a check names a key as it is printed", () => {
  const { id } = stepOf(workflow, "s5").target.record.keys.at(-1);
  const after = edited(workflow, { kind: "check", step: "s11", text: `for <${id}>` });
  expect(stepOf(after, "s11").checks.at(-1).text).toEqual(["for ", { key: id }]);
});

test("deleting a search takes its field and its query out of the checks, and the pick keeps its key", () => {
  const [pick, value] = [stepOf(workflow, "s5"), [{ param: "mrn" }]];
  const { target } = stepOf(workflow, "s9");
  const search = [
    { id: "s30", action: "fill", target, value, risk: "harmless", checks: [] },
    {
      ...{ id: "s31", action: "press", key: "Enter", risk: "harmless" },
      subject: [{ role: "field", place: "form>input", text: value }],
      checks: [{ kind: "address", address: { path: [], query: { q: value } } }],
    },
  ];
  const before = { ...workflow, steps: workflow.steps.flatMap((it) => (it === pick ? [...search, it] : it)) };
  const after = edited(before, { kind: "delete", steps: ["s30"] });
  expect(JSON.stringify(stepOf(after, "s31"))).not.toContain("mrn");
  expect(stepOf(after, "s5").target).toEqual(pick.target);
});

test("a task goes whole where the next one picks its record by an identifier", () => {
  const first = workflow.steps.slice(4);
  const renumbered = JSON.stringify(first).replace(/\bs(\d+)\b/g, (_, number) => `s${Number(number) + 20}`);
  const second = JSON.parse(renumbered);
  const key = second[0].target.record.keys.find((it) => it.kind === "name");
  key.equals = [{ key: key.id.replace("s25", "s5") }];
  const back = { ...workflow.steps[0], id: "s20" };
  const checkpoint = { checks: [] };
  const before = { ...workflow, checkpoint, steps: [...workflow.steps, back, ...second] };
  const after = edited(before, { kind: "delete", steps: first.map(({ id }) => id) });
  expect(told(before, after)).toContain("!s25 Now picks its record by MRN <mrn>.");
});
