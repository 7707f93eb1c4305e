import { expect, test } from "vitest";
import { sampleWorkflow } from "../../test/workflow";
import { applyOverride } from "../override";
import { parseWorkflow } from "../parse";
import { asFormat1, currentFormat } from "./migrate";

const aimed = (action, role, name, more) => ({ action, target: { evidence: { role, name } }, ...more });
const fill = (value, more) => aimed("fill", "textbox", "Field", { value, ...more });
const posts = (more, operation?) =>
  aimed("click", "button", "Go", { ...more, requests: [{ method: "POST", path: ["x"], operation }] });
const [start, row] = sampleWorkflow().steps;
const note = [{ param: "note" }];
const signIn = { signIn: true };
const password = fill({ secret: "PASSWORD" }, signIn);
const read = { action: "read", output: "sum", from: { label: "Balance" } };

/** Hand-written, so its fields are in no particular order. */
const format1 = (...steps) => ({
  ...sampleWorkflow(),
  format: 1,
  secrets: { PASSWORD: { origins: [] } },
  outputs: steps.some((it) => it.action === "read") ? { sum: { type: "number", decimal: "." } } : undefined,
  steps: [start, ...steps].map((step, at) => ({ checks: [], ...step, id: `s${at + 1}`, risk: "harmless" })),
});
const authorize = format1(fill("acme"), fill("25.00", signIn), password, posts(signIn));

test.for([
  ["a sign-in", [], format1(fill("demo", signIn), password, posts(signIn), row)],
  ["a search", [], format1(fill(note), posts(), row)],
  [
    "a look-up",
    [],
    format1(fill(note), posts(), { ...read, subject: [{ role: "text", place: "td", text: note }] }),
  ],
  ["a payment with a password", ["s5"], authorize],
  [
    "a round sum with a password",
    ["s5"],
    format1(fill("acme"), fill("25000", signIn), password, posts(signIn), row),
  ],
  ["a document that began with a fragment", ["s2"], format1(posts({}, "query fragment"))],
  [
    "a POST that its label excused",
    ["s3"],
    format1(row, posts({ doubt: "its label says that it only reads" })),
  ],
  ["a POST before a read of something else", ["s3"], format1(fill(note), posts(), read)],
])("%s in format 1 has the writes %j, and can be turned back", ([, writes, data]) => {
  const workflow = parseWorkflow(data);
  const judged = workflow.steps.filter((step) => step.risk === "write");
  expect(judged.map((step) => step.id)).toEqual(writes);
  for (const step of judged)
    expect(step).toMatchObject({ doubt: expect.any(String), requests: [{ writes: true }] });
  expect(currentFormat(workflow)).toBe(workflow);

  const stored = JSON.parse(JSON.stringify(workflow));
  const unjudged = { ...parseWorkflow({ ...data, format: 2 }), format: 1 };
  expect(JSON.stringify(asFormat1(parseWorkflow(stored)))).toBe(JSON.stringify(unjudged));
  expect(JSON.stringify(asFormat1(currentFormat(data)))).toBe(JSON.stringify(data));
});

test("an override that was applied after the migration is still there once it is turned back", () => {
  const override = {
    format: 1,
    bundle: "add-note",
    words: { s5: { Go: "Los" } },
    target: { s5: { id: "go" } },
  };
  const unjudged = { ...parseWorkflow({ ...authorize, format: 2 }), format: 1 };
  expect(JSON.stringify(asFormat1(applyOverride(parseWorkflow(authorize), override)))).toBe(
    JSON.stringify(applyOverride(unjudged, override)),
  );
});
