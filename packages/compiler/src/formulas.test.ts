import { normalise } from "@flow/identity";
import { parseWorkflow, stepsOf } from "@flow/ir";
import { computedText, fillTemplate, showFormula } from "@flow/ir/internal";
import fc from "fast-check";
import jsep from "jsep";
import { expect, test } from "vitest";
import { click, fill, recordingOf, request, view } from "../test/recordings";
import { formulaOf } from "./formulas";
import { compile, describeWorkflow, schemasOf } from "./index";

const workflow = {
  params: {
    a: { type: "number" },
    b: { type: "number", decimal: "," },
    day: { type: "date" },
    "first-name": { type: "text" },
    code: { type: "text" },
  },
  outputs: { balance: { type: "number", decimal: "." }, opened: { type: "date", order: "dmy" } },
  steps: ["balance", "opened"].map((output) => ({ id: `read-${output}`, action: "read", output, from: {} })),
};
const values = { a: "0.1", b: "1.250,20", day: "2028-01-31", "first-name": "Ann", code: "007" };
const keys = { "read-balance": "($1,200.50)", "read-opened": "02.03.2026" };
const worked = (text, params = values) =>
  computedText(
    { formula: formulaOf(workflow, text) },
    { workflow, bindings: { params, keys }, today: "2026-12-31", fold: normalise },
  );

test.for([
  ["a + 0.2", "0.3"],
  ["b * 3 - a", "3750.5"],
  ["balance", "-1200.5"],
  ["1 / 3 * 3", "1"],
  ["round(1.005, 2)", "1.01"],
  ["round(-2.5)", "-3"],
  ["round(-0.001, 2)", "0"],
  ["-0.5 * 1", "-0.5"],
  ["10 - (4 - 3)", "9"],
  ["9007199254740993 + 1", "9007199254740994"],
  ["today plus 30 days", "2027-01-30"],
  ["day + 1 month", "2028-02-29"],
  ["day - 2 years + code weeks", "2026-03-21"],
  ["opened - 2 days", "2026-02-28"],
  ["today - opened", "304"],
  ["max(day, today)", "2028-01-31"],
  ['first_name & " in 30 days, " & code & a + 1', "Ann in 30 days, 0071.1"],
  ['if(first_name = "ANN" and not(code == "7"), "yes", 1 / 0)', "yes"],
  ['if(code == 7 or day < "2020-01-01", "yes", "no")', "yes"],
])("%s is %s, and is shown as it can be written", ([text, value]) => {
  expect(worked(text)).toBe(value);
  expect(worked(showFormula(formulaOf(workflow, text)).replace("first-", "first_"))).toBe(value);
});

test.for([
  ["1 / 3", "Say how to round it"],
  ["a / 0", "divides by zero"],
  ["first_name * 2", '"Ann" is no plain number'],
  ['"1.250" * 2', "no plain number"],
  ["today + 30", 'period such as "30 days"'],
  ["today + 1.5 days", "must be whole"],
  ["today + 9000 years", "past the calendar"],
  ["a > 1", "no value to type"],
  ["amount + 1", '"amount" names nothing. It can use balance'],
  ["constructor", "names nothing"],
  ["code.length", "must be one value"],
  ['eval("1")', "no operation"],
  ["1,5 * a", "must be one value"],
  ["1e9", "write a number as"],
  ["round()", "takes other terms"],
  ["a +", "Cannot read the formula"],
  ["", "must be one value"],
  [`${"-(".repeat(40)}1${")".repeat(40)}`, "nested deeper"],
  [Array(4).fill("9".repeat(40)).join(" * "), "limit of 100 digits"],
])("%s is refused: %s", ([text, message]) => {
  expect(() => worked(text)).toThrow(message);
});

test("another user of the parser keeps its operators", () => {
  worked("a + 1");
  expect(jsep("a & b == c").operator).toBe("&");
  expect(jsep("a and b").type).toBe("Compound");
});

test("sums and rounded products of amounts agree with whole cents", () => {
  const spelled = (cents) => `${cents / 100n}.${String(cents % 100n).padStart(2, "0")}`;
  const cents = fc.bigInt({ min: 0n, max: 10n ** 20n });
  fc.assert(
    fc.property(cents, cents, (one, other) => {
      const params = { a: spelled(one), b: spelled(other).replace(".", ",") };
      expect(worked("(a + b) * 100", params)).toBe(String(one + other));
      expect(worked("round(a * 1.19, 2) * 100", params)).toBe(String((one * 119n + 50n) / 100n));
    }),
    { seed: 19, numRuns: 60 },
  );
});

/** Recorded on 8 July 2026. */
const bill = (...typed) =>
  recordingOf(
    view("/bills/new", ["Save"], "heading: New bill", "text: Balance: $900.00"),
    ...typed.map((text, at) => fill(`Field ${"ABC"[at]}`, text)),
    click("Save", [request("POST", "/bills", { carries: [1] })]),
    view("/bills", [], "message: Bill saved"),
  );

function typedIn(compiled, params, today = "2026-12-06") {
  const scope = {
    workflow: compiled,
    bindings: { params, keys: { "read-balance": "$50.00" } },
    today,
    fold: normalise,
  };
  const all = Object.entries(compiled.computed).map(([name, it]) => [name, computedText(it, scope)]);
  const bindings = { params: { ...params, ...Object.fromEntries(all) }, keys: {} };
  return stepsOf(compiled).flatMap((it) => (it.action === "fill" ? fillTemplate(it.value, bindings) : []));
}

test.for([
  ["2026-08-22", "2027-01-20"],
  ["08/22/2026", "01/20/2027"],
  ["22.08.2026", "20.01.2027"],
  ["22 Aug 2026", "20 Jan 2027"],
  ["August 22, 2026", "January 20, 2027"],
  ["8/22/26", "1/20/27"],
  ["20260822", "20270120"],
])("a date that was typed as %s is typed as %s", ([typed, later]) => {
  const compiled = compile(bill(typed), { computed: { due: "today + 45 days" } }).workflow;
  expect([compiled.params, typedIn(compiled, {})]).toEqual([{}, [later]]);
});

test.for([
  ["119.00", "11.90"],
  ["119,00", "11,90"],
  ["119", "11.9"],
])("an amount that was typed as %s is typed as %s", ([typed, later]) => {
  const options = { params: { net: "100.00" }, computed: { tax: "net * 0.19", gross: "net + tax" } };
  expect(typedIn(compile(bill(typed), options).workflow, { net: "10" })).toEqual([later]);
});

test("an amount is never rounded unasked, and may come from an output", () => {
  const options = { outputs: { balance: "900" }, computed: { part: "balance / 16" } };
  expect(() => typedIn(compile(bill("56.25"), options).workflow, {})).toThrow("more than the 2 of its field");
});

test("a formula that gives what was never typed is refused, unless the author says what stands for it", () => {
  const computed = { due: "today + 30 days" };
  expect(() => compile(bill("2026-09-15"), { computed })).toThrow('due comes to "2026-08-07"');
  const { workflow, notes } = compile(bill("15.09.2026"), { computed, params: { due: "15.09.2026" } });
  expect(typedIn(workflow, {})).toEqual(["05.01.2027"]);
  expect(notes).toContain('due was "15.09.2026" in the demonstration, where its formula gives "2026-08-07".');
});

test("an assertion guards the writes after its outputs, and is part of the interface", () => {
  const options = { params: { amount: "25.00" }, outputs: { balance: "900" } };
  const compiled = (condition) => compile(bill("25.00"), { ...options, asserts: { too_poor: condition } });
  const { workflow } = compiled("balance >= amount");
  expect(describeWorkflow(workflow).join("\n")).toContain(
    "only if balance >= amount, or else the outcome is too_poor",
  );
  expect(schemasOf(workflow).outcome.enum).toContain("too_poor");
  expect(compiled("balance < amount").notes.join()).toContain("would end with the outcome too_poor");
  expect(() => compiled("balance - amount")).toThrow("is no comparison");
});

test("a bundle cannot use a computed value before its sources, or in a circle", () => {
  const options = { outputs: { balance: "900" }, computed: { part: "balance / 2" } };
  const good = compile(bill("450.00"), options).workflow;
  const late = good.steps.toSorted((a, b) => Number(a.action === "read") - Number(b.action === "read"));
  expect(() => parseWorkflow({ ...good, steps: late })).toThrow('"part" is computed from "read-balance"');
  const computed = { part: { formula: { op: "value", of: [{ param: "part" }] } } };
  expect(() => parseWorkflow({ ...good, computed })).toThrow("must be computed before it");
});
