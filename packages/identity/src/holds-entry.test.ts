import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsEntry } from "./index";

test.each([
  ["120.5", "$120.50"],
  ["1200", "1,200.00"],
  ["1200.50", "1.200,50 €"],
  ["-5", "($5.00)"],
  ["1.250", "1.25"],
  ["1,250", "$1,250.00"],
  ["0.125", "0,125 kg"],
  ["1250", "1.250", "de"],
  ["1250", "1,250", "en"],
  ["120.50", "120,50", "de"],
  ["1,5", "1.5", "de"],
  ["2.5 mg", "2.50 mg"],
  ["120", "١٢٠"],
  ["1/11/2026", "01/11/2026"],
  ["2026-01-11", "1/11/2026", "en-US"],
  ["2026-01-25", "Jan 25, 2026"],
  ["9:05", "09:05 AM"],
  ["08072026", "08/07/2026"],
  ["080726", "08.07.26"],
  ["52998224725", "529.982.247-25"],
  ["5551234567", "+1 555 123 4567"],
  ["555-123-4567", "(555) 123 4567"],
  ["555-123-4567", "5551234567"],
  ["sw1a1aa", "SW1A 1AA"],
  ["two  words ", "Two words"],
])("%j shown as %j is the same value (%s)", (entered, shown, locale) => {
  expect(holdsEntry(entered, shown, { locale })).toBe(true);
});

test.each([
  ["1.0825", "108.25"],
  ["2.5 mg", "25 mg"],
  ["25 mg", "2.5 mg"],
  ["2.5 mg", "2.5 g"],
  ["Take 2.5 mg daily", "Take 25 mg daily"],
  ["1/11/2026", "11/1/2026"],
  ["1/11/2026", "1112026"],
  ["2026-01-11", "1/11/2026", "en-GB"],
  ["2026-01-11", "1/11/2026"],
  ["3:07", "3:07 PM"],
  ["1250", "1.250", "en"],
  ["1250", "1.250"],
  ["1.250", "1250.00"],
  ["120.50", "12050"],
  ["5", "-5"],
  ["5.00", "5.00-"],
  ["5", "5k"],
  ["12", "12a"],
  ["12", "1/2"],
  ["1/2", "12"],
  ["1-11", "11-1"],
  ["007", "7"],
  ["102", "10²"],
  ["aB3x", "Ab3X"],
  ["5551234567", "95551234567"],
  ["a.b1@example.org", "ab1@example.org"],
  ["now here", "nowhere"],
  ["text", ""],
])("%j shown as %j is not (%s)", (entered, shown, locale) => {
  expect(holdsEntry(entered, shown, { locale })).toBe(false);
});

test("an amount holds in each country's format, and no other amount does", () => {
  const places = fc.constantFrom(
    "en-US USD",
    "de-DE EUR",
    "de-CH CHF",
    "fr-FR EUR",
    "pt-BR BRL",
    "sv-SE SEK",
    "pl PLN",
    "en-IN INR",
  );
  fc.assert(
    fc.property(
      fc.integer({ min: -99_999_999, max: 99_999_999 }),
      places,
      fc.boolean(),
      (cents, place, told) => {
        const [locale, currency] = place.split(" ");
        const format = new Intl.NumberFormat(locale, { style: "currency", currency });
        for (const other of [cents, cents + 1, cents * 10, cents * 1000, -cents || 0]) {
          const shown = format.format(other / 100);
          expect(holdsEntry((cents / 100).toFixed(2), shown, told ? { locale } : {}), shown).toBe(
            other === cents,
          );
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
