import { normalise } from "@flow/identity";
import { outputValue, readValues } from "@flow/ir/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { occurrencesOf, readingOf } from "./reading";

const text = (words, more = {}) => ({ role: "text", text: words, place: "div", ...more });
const heading = (words) => ({ role: "heading", text: words, place: "h2" });
const table = (columns, ...rows) =>
  rows.flatMap((cells, row) =>
    cells.map((cell, at) => text(cell, { listed: true, cell: { column: columns[at], row } })),
  );
const ACCOUNTS = ["Type", "Balance"];

function reread(value, recorded, live, member = "M-200") {
  const holes = [{ text: "M-100", part: { param: "member" } }];
  const knowledge = { reading: { now: new Date(0) }, holes, gaps: [], foreign: [], values: [] };
  const reading = readingOf(occurrencesOf(value, recorded)[0], knowledge, {
    params: { member: "M-100" },
    keys: {},
  });
  expect(JSON.stringify(reading)).not.toContain(value);
  return readValues(reading, live, { params: { member }, keys: {} }, normalise);
}

test.for([
  [
    "its term",
    "$5.00",
    [text("$5.00", { label: "Balance" })],
    [text("$5.00", { label: "Limit" }), text("$7.25", { label: "Balance" })],
    ["$7.25"],
  ],
  [
    "the text before it",
    "5",
    [text("Balance:\t$5.00")],
    [text("Limit:\t$1.00"), text("Balance:\t-$7.25")],
    ["-$7.25"],
  ],
  [
    "its sentence",
    "AB-12",
    [text("Saved as AB-12. Thank you")],
    [text("Saved as XY-3.4. Thank you")],
    ["XY-3.4"],
  ],
  [
    "the end of its sentence",
    "AB-12",
    [text("Your reference is AB-12.")],
    [text("Your reference is XY-34.")],
    ["XY-34"],
  ],
  [
    "its column and row",
    "$5.00",
    table(ACCOUNTS, ["Checking", "$1.00"], ["Savings", "$5.00"]),
    table(ACCOUNTS.toReversed(), ["$9.00", "Savings"], ["$5.00", "Checking"]),
    ["$9.00"],
  ],
  [
    "the row of a parameter",
    "$5.00",
    table(["Member", "Balance"], ["M-100", "$5.00"]),
    table(["Member", "Balance"], ["M-100", "$5.00"], ["M-200", "$2.00"]),
    ["$2.00"],
  ],
  [
    "its card",
    "$5.00",
    [heading("Checking"), text("Balance\t$1.00"), heading("Savings"), text("Balance\t$5.00")],
    [heading("Savings"), text("Balance\t$3.00"), heading("Checking"), text("Balance\t$5.00")],
    ["$3.00"],
  ],
  [
    "nothing, where its card lacks it",
    "$5.00",
    [heading("Savings"), text("Balance\t$5.00"), heading("Loan"), text("Balance\t$1.00")],
    [heading("Savings"), text("Closed"), heading("Loan"), text("Balance\t$1.00")],
    [],
  ],
  [
    "nothing, where it is blank",
    "Portland",
    [text("City:"), text("Portland"), text("State:")],
    [text("City:"), text("State:"), text("Maine")],
    [],
  ],
  [
    "nothing, where its row is gone",
    "$5.00",
    table(ACCOUNTS, ["Checking", "$1.00"], ["Savings", "$5.00"]),
    table(ACCOUNTS, ["Checking", "$1.00"]),
    [],
  ],
])("a value is found again by %s", ([, value, recorded, live, expected]) => {
  expect(reread(value, recorded, live)).toEqual(expected);
});

test("an amount is read in any usual spelling", () => {
  const locales = fc.constantFrom(
    ["en-US", "USD", "."],
    ["de-DE", "EUR", ","],
    ["fr-FR", "EUR", ","],
    ["de-CH", "CHF", "."],
    ["en-IN", "INR", "."],
    ["pt-BR", "BRL", ","],
  );
  const reads = fc.property(
    fc.integer({ min: -1e11, max: 1e11 }),
    locales,
    fc.constantFrom("standard", "accounting"),
    (cents, [locale, currency, decimal], currencySign) => {
      const shown = (cents / 100).toLocaleString(locale, { style: "currency", currency, currencySign });
      expect(outputValue({ type: "number", decimal }, shown), shown).toBe(cents / 100);
    },
  );
  fc.assert(reads, { seed: 3, numRuns: 300 });
});

test.for(["N/A", "", "12,34", "1.2.3", "$5 of $10", "12345678901234567"])("%j is no number", (shown) => {
  expect(outputValue({ type: "number", decimal: "." }, shown)).toBeUndefined();
});
