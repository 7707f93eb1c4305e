import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsEntry } from "./same-entry";

const holds = (typed, shown, lang) => holdsEntry({ value: typed }, { value: shown, lang });

test.for([
  ["120.5", "$120.50"],
  ["1200", "1,200.00"],
  ["1200.50", "1.200,50 €"],
  ["-5", "-$5.00"],
  ["-5", "($5.00)"],
  ["1.250", "1.25"],
  ["1,250", "$1,250.00"],
  ["0.125", "0,125 kg"],
  ["1250", "1.250", "de"],
  ["19216811", "192.168.1.1"],
  ["080726", "08.07.26"],
  ["52998224725", "529.982.247-25"],
  ["5551234567", "(555) 123-4567"],
  ["5551234567", "+1 555 123 4567"],
  ["08072026", "08/07/2026"],
  ["sw1a1aa", "SW1A 1AA"],
  ["two  words ", "Two words"],
])("%j shown as %j is the field's own formatting", ([typed, shown, lang]) => {
  expect(holds(typed, shown, lang)).toBe(true);
});

test.for([
  ["120.50", "999.00"],
  ["120.50", "12050"],
  ["12050", "120.50"],
  ["1205", "120.5"],
  ["120", "1.20"],
  ["1.5", "15"],
  ["0.125", "125"],
  ["1.0825", "108.25"],
  ["2.5 mg", "25 mg"],
  ["1/11/2026", "11/1/2026"],
  ["1.250", "1250.00"],
  ["5", "-5"],
  ["-5", "5.00"],
  ["5.00", "($5.00)"],
  ["5.00", "5.00-"],
  ["5.00", "−5.00"],
  ["007", "7"],
  ["5551234567", "555123456"],
  ["5551234567", "95551234567"],
  ["a.b1@example.org", "ab1@example.org"],
  ["now here", "nowhere"],
  ["text", ""],
])("%j shown as %j is another value", ([typed, shown]) => {
  expect(holds(typed, shown)).toBe(false);
});

test("a tick and an option's code are compared exactly", () => {
  expect(holdsEntry({ checked: false }, { checked: false })).toBe(true);
  expect(holdsEntry({ checked: false }, {})).toBe(false);
  expect(holdsEntry({ value: "Smith", code: "1" }, { value: "Smith", code: "2" })).toBe(false);
});

test("an amount holds in each country's currency format, and no other amount does", () => {
  const cents = fc.integer({ min: -99_999_999, max: 99_999_999 });
  const locales = fc.constantFrom(
    ["en-US", "USD"],
    ["de-DE", "EUR"],
    ["fr-FR", "EUR"],
    ["pt-BR", "BRL"],
    ["sv-SE", "SEK"],
  );
  const property = fc.property(cents, locales, (amount, [locale, currency]) => {
    const format = new Intl.NumberFormat(locale, { style: "currency", currency });
    for (const other of [amount, amount + 1, amount * 10, amount * 100, -amount || 0]) {
      expect(holds((amount / 100).toFixed(2), format.format(other / 100)), format.format(other / 100)).toBe(
        other === amount,
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
