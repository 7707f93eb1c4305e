import { fileURLToPath } from "node:url";
import {
  applyEdit,
  asRevision,
  compile,
  describeChanges,
  retarget,
  teachWords,
  wordsTemplate,
} from "@flow/compiler";
import { actionsOf, restAfter, splice, valuesIn } from "@flow/compiler/internal";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { applyOverride, describeStep, stepsOf } from "@flow/ir";
import { readRecording } from "@flow/ir/files";
import { describeCheck } from "@flow/ir/internal";
import { expect, test } from "vitest";

const recording = await readRecording(fileURLToPath(new URL("../../format-2/recording", import.meta.url)));
const { workflow } = compile(recording, { params: demonstrated });
const actions = actionsOf(recording);
const ids = (it) =>
  stepsOf(it)
    .map(({ id }) => id)
    .slice(5)
    .join(" ");
const stepOf = (it, id) => stepsOf(it).find((step) => step.id === id);
const reworded = (pairs) =>
  JSON.parse(pairs.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), JSON.stringify(recording)));

/** The clinic's recording up to the step `last`, as if `byHand` had been done by hand and the others by the workflow. */
function mixed({ byHand, at, until, last = "s11", from = recording, watched = true }) {
  const owners = Object.entries(actions);
  const next = owners[owners.findIndex(([id]) => id === last) + 1]?.[1];
  const steps = from.steps.slice(0, next).map((it) => (watched ? it : { ...it, change: undefined }));
  const view = from.steps[next]?.before;
  const end = view ? { window: 0, settled: view, later: view } : from.end;
  const performers = steps
    .map((_, index) => owners.findLast(([, first]) => first <= index)[0])
    .map((id) => (byHand.includes(id) ? undefined : id));
  return {
    recording: { ...from, steps, end, located: watched ? from.located : undefined },
    performers,
    at,
    until,
    values: demonstrated,
  };
}
const noNote = asRevision(workflow, applyEdit(workflow, { kind: "delete", steps: ["s9"] }));

test("a step that is put in gets an id that no revision has had, and its write is learned again", () => {
  const spliced = splice(noNote, mixed({ byHand: ["s9"], at: "s10" })).workflow;
  expect(ids(spliced)).toBe("s6 s7 s8 s12 s10 s11");
  expect(spliced.params.note).toEqual({ type: "text" });
  expect(stepOf(spliced, "s11").contract).toEqual(stepOf(workflow, "s11").contract);
  expect(stepOf(spliced, "s11").holds).toContain("s12");
});

test("what remains to be run is the way to that write, for the record in hand", () => {
  const rest = restAfter(noNote, mixed({ byHand: ["s9"], at: "s10", last: "s9" })).workflow;
  expect(stepsOf(rest).map(({ id }) => id)).toEqual(["s10", "s11"]);
  expect(stepOf(rest, "s11")).not.toHaveProperty("contract");
  expect(JSON.stringify(stepOf(rest, "s11").subject)).toContain("Jane Sample");
  expect(restAfter(workflow, mixed({ byHand: ["s6"], at: "s6", last: "s6" }))).toBeUndefined();
});

test("with no write seen, a new entry takes the column of its name, or is refused", () => {
  const how = { byHand: ["s9"], at: "s10", last: "s9", watched: false };
  const { workflow: spliced, notes } = splice(noNote, mixed(how));
  expect(stepOf(spliced, "s11").contract.changes[0].fields.note).toEqual([{ param: "note" }]);
  expect(notes.join()).toContain("by its name");
  const from = reworded([
    ['"Note"', '"Remarks"'],
    ['"note"', '"remarks"'],
  ]);
  expect(() => splice(noNote, mixed({ ...how, from }))).toThrow(/no column for s12 .* --oracle/);
});

test.for([
  [["s5", "s6", "s7", "s8", "s9", "s10", "s11"], "s5", undefined, "s11"],
  [["s5"], "s5", undefined, "s5"],
  [["s8"], "s8", "s8", "s11"],
  [["s11"], "s11", undefined, "s11"],
])("doing %j again changes no step's words, key or contract", ([byHand, at, until, last]) => {
  const spliced = splice(workflow, mixed({ byHand, at, until, last })).workflow;
  expect(stepsOf(spliced).map((it) => [it.id, describeStep(it)])).toEqual(
    stepsOf(workflow).map((it) => [it.id, describeStep(it)]),
  );
  expect(describeChanges(workflow, spliced).filter(({ review }) => review)).toEqual([]);
});

test("a range goes whole, except for a write that was not made again", () => {
  const spliced = splice(
    workflow,
    mixed({ byHand: ["s8"], at: "s8", until: "s11", last: "s8", watched: false }),
  ).workflow;
  expect(ids(spliced)).toBe("s6 s7 s8 s11");
  expect(Object.keys(spliced.params)).toEqual(["mrn", "type", "fee"]);
});

test("a control that is gone hands its id to the one in its place", () => {
  const from = reworded([
    ["New encounter", "Add visit"],
    ["new-encounter", "add-visit"],
  ]);
  const spliced = splice(workflow, mixed({ byHand: ["s6"], at: "s6", last: "s6", from })).workflow;
  expect([ids(spliced), describeStep(stepOf(spliced, "s6"))]).toEqual([ids(workflow), 'click "Add visit"']);
});

test("several controls in a row that are gone each hand on their id", () => {
  const from = reworded([
    ["New encounter", "Add visit"],
    ["new-encounter", "add-visit"],
    ['"Note"', '"Remarks"'],
    ['"note"', '"remarks"'],
  ]);
  const spliced = splice(workflow, mixed({ byHand: ["s6", "s7", "s8", "s9"], at: "s6", from })).workflow;
  expect([ids(spliced), describeStep(stepOf(spliced, "s9"))]).toEqual([
    ids(workflow),
    'type "<note>" into "Remarks"',
  ]);
});

test("a step is aimed at another control, but only at one that can take it", () => {
  const before = { ...mixed({ byHand: [], at: "s8", last: "s7" }) };
  const control = (id) => recording.steps[actions[id]].target;
  const aimed = stepOf(retarget(workflow, before, control("s9")), "s8");
  expect([describeStep(aimed), aimed.target.overridden]).toEqual(['type "<fee>" into "Note"', true]);
  expect(() => retarget(workflow, before, control("s11"))).toThrow("cannot be done to a button");
  expect(() => retarget(workflow, mixed({ byHand: [], at: "s5", last: "s4" }), control("s6"))).toThrow(
    "not in the row of the record",
  );
});

test("the demonstrated values are read back from the recording", () => {
  expect(valuesIn(workflow, recording, actions)).toEqual(demonstrated);
});

test("a recording in another language fills one dictionary", () => {
  const from = reworded([
    ["Save encounter", "Besuch speichern"],
    ['"Fee"', '"Gebühr"'],
    ['"Saved"', '"Gespeichert"'],
    ['"Open"', '"Öffnen"'],
  ]);
  const { override } = teachWords(workflow, from);
  expect(override.dictionary).toMatchObject({
    Fee: "Gebühr",
    Saved: "Gespeichert",
    Open: "Öffnen",
    Note: "Note",
  });
  const there = applyOverride(workflow, override);
  expect(describeStep(stepOf(there, "s11"))).toBe('click "Besuch speichern"');
  expect(describeCheck(there.checkpoint.checks.at(-1))).toContain("Gespeichert");
  expect(stepOf(there, "s11").contract).toEqual(stepOf(workflow, "s11").contract);
  expect(() => teachWords(noNote, from)).toThrow("not of the same steps");
});

test("a message is reworded whole, as it is printed, and keeps its holes", () => {
  const checked = applyEdit(workflow, { kind: "check", step: "s11", text: "Visit … saved for <mrn>" });
  const template = wordsTemplate(checked);
  expect(template.dictionary).toHaveProperty(["Visit … saved for <mrn>"], "");
  expect(JSON.stringify(applyOverride(checked, template))).toBe(JSON.stringify(checked));
  const saying = (text) =>
    applyOverride(checked, { ...template, dictionary: { "Visit … saved for <mrn>": text } });
  expect(stepOf(saying("<mrn>: Besuch …"), "s11").checks.at(-1).text).toEqual([
    { param: "mrn" },
    ": Besuch ",
    { any: true },
  ]);
  expect(() => saying("Besuch …")).toThrow("must keep the <mrn>");
});

/** The recording of an application that stored the encounter with these columns. */
function storing(columns) {
  const from = structuredClone(recording);
  const rows = from.steps.flatMap((it) => it.change?.rows ?? []);
  Object.assign(rows.find((it) => it.table === "encounters").after, columns);
  return from;
}

test.for([
  [{ note: "" }, "encounters.note does not hold what s9 enters"],
  [{ send_summary: "0" }, "encounters.send_summary does not hold what s10 enters"],
  [{ patient_id: "9077" }, "encounters.patient_id is not that of the run's record"],
])("no contract is learned from a write that stored %j", ([columns, reason]) => {
  expect(() => splice(workflow, mixed({ byHand: ["s8"], at: "s8", from: storing(columns) }))).toThrow(reason);
});

test("a value that the application now keeps in another column is learned there", () => {
  const from = storing({ note: "", location: demonstrated.note });
  const { contract } = stepOf(splice(workflow, mixed({ byHand: ["s8"], at: "s8", from })).workflow, "s11");
  expect(contract.changes[0].fields.location).toEqual([{ param: "note" }]);
});

test("a column that the learning write did not change stays in the contract", () => {
  const from = structuredClone(recording);
  for (const { after } of from.steps.flatMap((it) => it.change?.rows ?? [])) delete after?.note;
  const { contract } = stepOf(splice(workflow, mixed({ byHand: ["s8"], at: "s8", from })).workflow, "s11");
  expect(contract.changes[0].fields.note).toEqual([{ param: "note" }]);
});

test("a new entry of one write is none of the next write's", () => {
  const second = { ...stepOf(noNote, "s11"), id: "s20", holds: undefined };
  const twice = { ...noNote, steps: [...noNote.steps, second] };
  const spliced = splice(twice, mixed({ byHand: ["s9"], at: "s10" })).workflow;
  expect(stepOf(spliced, "s11").contract.changes[0].fields.note).toEqual([{ param: "note" }]);
  expect(stepOf(spliced, "s20").contract).toEqual(second.contract);
});

test("a hand that takes another record than the run's is refused, before any write is made for it", () => {
  const slip = {
    ...mixed({ byHand: ["s5", "s6", "s7"], at: "s5", last: "s7" }),
    values: { type: demonstrated.type },
  };
  for (const use of [splice, restAfter])
    expect(() => use(workflow, slip)).toThrow("Every run would take that one record");
});

test("the words around a page's keys are reworded, and no gap opens beside a key", () => {
  const subject = [{ role: "heading", place: "main>h1", text: ["Chart of ", { param: "mrn" }] }];
  const bound = {
    ...workflow,
    steps: workflow.steps.map((it) => (it.id === "s6" ? { ...it, subject } : it)),
  };
  const template = wordsTemplate(bound);
  expect(template.dictionary).toHaveProperty(["Chart of <mrn>"], "");
  const saying = (text) => applyOverride(bound, { ...template, dictionary: { "Chart of <mrn>": text } });
  expect(stepOf(saying("Akte von <mrn>"), "s6").subject[0].text).toEqual(["Akte von ", { param: "mrn" }]);
  expect(() => saying("Akte von <mrn> …")).toThrow("must keep its keys and gaps");
});
