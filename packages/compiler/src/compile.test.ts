import { parseRecording } from "@flow/ir";
import { fillTemplate } from "@flow/ir/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addNote, click, fill, openRow, password, recordingOf, view } from "../test/recordings";
import { compile } from "./compile";
import { proposeParams } from "./propose";

const params = { number: "C-1041", note: "Call back" };
const page = view("/", []);

test("the same recording gives the same workflow, and is left as it was", () => {
  const recording = addNote();
  const first = JSON.stringify(compile(recording, { params }));
  compile(addNote({ name: "Mary Jones" }));
  expect(JSON.stringify(compile(parseRecording(JSON.parse(JSON.stringify(recording))), { params }))).toBe(
    first,
  );
  expect(recording).toEqual(addNote());
});

test("a parameter selects the record, whose other keys are read and whose status is none", () => {
  const { steps } = compile(addNote(), { params }).workflow;
  expect(steps[1].target.record.keys.map(({ label, equals }) => [label, equals])).toEqual([
    ["Name", undefined],
    ["Number", [{ param: "number" }]],
  ]);
  expect(steps[3].subject).not.toHaveLength(0);
  expect(JSON.stringify(steps[3].checks)).toMatch(/Note saved for/);
  expect(JSON.stringify(steps)).not.toContain("10:42");
});

test("the steps hold nothing of the record and the values that parameters stand for", () => {
  const expected = compile(addNote(), { params }).workflow.steps;
  const demonstrations = fc.record({
    name: fc.constantFrom("Mary Jones", "Philip O'Neil", "José Müller", "April May"),
    number: fc.stringMatching(/^[A-W]{1,2}-?[1-9]\d{3,5}$/),
    note: fc.stringMatching(/^zq[a-z$*(){}<>"\\ ]{1,20}x$/),
  });
  const property = fc.property(demonstrations, ({ name, ...values }) => {
    expect(compile(addNote({ name, ...values }), { params: values }).workflow.steps).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test("what was typed and what names the record are proposed, and never made parameters unasked", () => {
  expect(proposeParams(addNote())).toEqual(Object.entries(params).map(([name, value]) => ({ name, value })));
  expect(compile(addNote()).workflow.params).toEqual({});
});

test.for([
  ["120.50", "number"],
  ["00120", "text"],
  ["2026-01-31", "date"],
  ["ann@example.org", "email"],
])("a parameter typed as %s is of type %s", ([value, type]) => {
  const { workflow } = compile(recordingOf(page, fill("Entry", value)), { params: { value } });
  expect(workflow.params.value.type).toBe(type);
});

describe("compiling fails", () => {
  test.for([
    [{ params: { number: "C-9999" } }, /"C-9999", the value of number, was never typed/],
    [{ params: { number: "C-104" } }, /never typed/],
    [{ params: { number: "X-77" } }, /never typed/],
    [{ params: { number: " " } }, /needs the value/],
    [{ params: { "1st": "C-1041" } }, /cannot name a parameter/],
    [{ params: { a: "C-1041", b: "c-1041" } }, /cannot be told apart/],
    [{ risks: { s9: "write" } }, /no step "s9"/],
  ])("with %j", ([options, message]) => {
    expect(() => compile(addNote(), options)).toThrow(message);
  });

  test("when a demonstrated value leaks into a landmark", () => {
    const recording = recordingOf(page, fill("Order", "A77120"), click("Ship orderA77120now"));
    expect(() => compile(recording, { params: { order: "A77120" } })).toThrow(/order leaks into step s3/);
  });
});

test.for([
  [[password("Passwort", 0)], ["PASSWORD"]],
  [
    [password("Old", 0), password("Nouveau mot-clé", 1), password("Repeat", 1)],
    ["PASSWORD", "NOUVEAU_MOT_CLE", "NOUVEAU_MOT_CLE"],
  ],
  [
    [password("Old", 0), password("Password", 1), password("暗証番号", 2)],
    ["PASSWORD", "PASSWORD_2", "PASSWORD_3"],
  ],
])("secrets are named after their labels, but for the first (%#)", ([fills, names]) => {
  const { steps } = compile(recordingOf(page, ...fills)).workflow;
  expect(steps.slice(1).map((step) => step.value.secret)).toEqual(names);
});

test("a value that cannot be bound is refused with those that can", () => {
  expect(() => compile(addNote(), { params: { note: "Ring back" } })).toThrow(
    'These can be bound: "C-1041", "Call back".',
  );
});

test("a bundle that would halt on every run is refused", () => {
  const twins = recordingOf(page, openRow({ Status: "Open" }, { Status: "Open" }), page);
  expect(() => compile(twins)).toThrow(/s2: no key tells its record from the others/);
});

test.for([
  [["04/14/2027"], ["11/03/2025"]],
  [["14.4.2027"], ["03.11.2025"]],
  [
    ["14", "04", "2027"],
    ["03", "11", "2025"],
  ],
])("a date that was typed as %j is typed as %j", ([typed, expected]) => {
  const recording = recordingOf(page, ...typed.map((text, at) => fill(`Part ${at}`, text)), page);
  const { steps, params } = compile(recording, { params: { due: "2027-04-14" } }).workflow;
  const bindings = { params: { due: "2025-11-03" }, keys: {} };
  expect(steps.slice(1).map((step) => fillTemplate(step.value, bindings))).toEqual(expected);
  expect(params.due.type).toBe("date");
});

test("a date that does not show which number is its day is refused", () => {
  const recording = recordingOf(page, fill("Due", "04/04/2027"), page);
  expect(() => compile(recording, { params: { due: "2027-04-04" } })).toThrow(/day and month differ/);
});

test("two applications have two secrets, though the demonstration had one password for both", () => {
  const [own, other] = ["https://shop.example", "https://mail.example"].map((origin) => ({
    ...password("Password", 0),
    origin,
  }));
  expect(compile(recordingOf(page, own, click("Go"), other, page)).workflow.secrets).toEqual({
    PASSWORD: { origins: [own.origin] },
    PASSWORD_2: { origins: [other.origin] },
  });
});
