import fc from "fast-check";
import { expect, test } from "vitest";
import { dateReader, numberReader } from "./index";

function through(reader, texts, options) {
  const cells = texts.split("|").map((text) => ({ text }));
  return cells
    .map(reader(cells, options))
    .map((it) => it.value ?? "?")
    .join("|");
}
const SEMICOLONS = { usualMark: "," };
const COMMAS = { usualMark: "." };

test.for([
  ["50¢|2 MIO|85 TBC|5%|3 L|2k", "?|?|?|?|?|?"],
  ["100 JPY|$100|7", "?|?|7"],
  ["100 USD|$100|US$5|USD7.50|7", "100|100|5|7.50|7"],
  ["$100|€5", "?|5", { title: "fee (EUR)" }],
  ["1.250|12.5", "?|12.5", SEMICOLONS],
  ["1.250|12.5|13.5", "?|12.5|13.5", SEMICOLONS],
  ["1.250|12.5", "?|12.5"],
  ["1,250|12,5", "?|12.5", COMMAS],
  ["1.250|12,5", "1250|12.5", SEMICOLONS],
  ["1,250|12.5", "1250|12.5", COMMAS],
  ["1.250|0.125", "1.250|0.125", SEMICOLONS],
  ["1.250|12.5", "1250|?", { ...SEMICOLONS, decimal: "," }],
  ["4.025E+01|4,025E+01|1E+03|5E-03|1.23457E+19", "40.25|40.25|1000|0.005|?"],
  ["($1,234.50)|$ (5.00)|١٢٫٥٠|5-", "-1234.50|-5.00|12.50|-5"],
])("the amounts %s are %s", ([texts, values, options]) => {
  expect(through(numberReader, texts, options)).toBe(values);
});

test("an amount reads the same in every locale", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR", "sv-SE", "ar-EG");
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), locales, (cents, locale) => {
      const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(through(numberReader, text)).toBe((cents / 100).toFixed(2));
    }),
    { seed: 1 },
  );
});

test.for([
  ["8. Juli 2026|2026年7月8日|20260708|2026-07-08 14:30", "2026-07-08|2026-07-08|2026-07-08|2026-07-08"],
  ["8/7/2026|31/1/2026", "2026-07-08|2026-01-31"],
  ["8/7/2026|31/1/2026|1/31/2026", "?|2026-01-31|2026-01-31"],
  ["July 2026|8/7/26|2026-07-07T22:00:00Z|2026-07-08T00:00:00Z", "?|?|?|2026-07-08"],
])("the dates %s are %s", ([texts, values]) => {
  expect(through(dateReader, texts)).toBe(values);
});
