import fc from "fast-check";
import { expect, test } from "vitest";
import {
  currenciesOf,
  dateOrder,
  parseDate,
  parseNumber,
  parseTime,
  readDate,
  readNumber,
  toLocale,
} from "./index";

const LOCALES =
  "en-US en-GB en-IN de de-CH fr es pt-BR it nl sv da nb fi pl cs hu ro tr id vi ru uk bg el he ar ar-EG fa hi bn th ko ja zh".split(
    " ",
  );

test.each([
  ["120,50", "120.5"],
  ["$1,234.50", "1234.5"],
  ["1.234,50 €", "1234.5"],
  ["1 234 567", "1234567"],
  ["12,34,567", "1234567"],
  ["CHF 1'200.-", "1200"],
  ["(45.00)", "-45"],
  ["$ (45.00)", "-45"],
  ["(45,00) €", "-45"],
  ["-$5", "-5"],
  ["5-", "-5"],
  ["0.125", "0.125"],
  ["1.0825", "1.0825"],
  [".5", "0.5"],
  ["-0", "0"],
  ["١٢٣٫٤٥", "123.45"],
  ["１２．５", "12.5"],
  ["12345678901234567890.01", "12345678901234567890.01"],
])("%s is the number %s without a locale", (text, value) => expect(parseNumber(text)).toBe(value));

test.each([
  "",
  "abc",
  "1,2,3",
  "1.2.3",
  "12 34",
  "10²",
  "½",
  "5k",
  "2 Mio.",
  "--5",
  "1e5",
  "P12",
  "1/2",
  "1,234",
])("%j is not one number", (text) => expect(parseNumber(text)).toBeUndefined());

test("a locale settles the marks, and refuses those of another", () => {
  expect(readNumber("1,234").map(({ value }) => value)).toEqual(["1234", "1.234"]);
  expect(parseNumber("1,234", { locale: "en" })).toBe("1234");
  expect(parseNumber("1,234", { locale: "de" })).toBe("1.234");
  expect(parseNumber("1,234", { locale: "de", decimal: "." })).toBe("1234");
  expect(parseNumber("120,50", { locale: "en" })).toBeUndefined();
  expect(parseNumber("1,234", { locale: "tlh" })).toBeUndefined();
  expect(readNumber("2.5 mg")).toEqual([{ value: "2.5", unit: "mg" }]);
});

test("a number that Intl writes is read back, and is among the readings without its locale", () => {
  fc.assert(
    fc.property(fc.constantFrom(...LOCALES), fc.integer(), fc.nat(3), (locale, units, scale) => {
      const value = String(units / 10 ** scale);
      const text = Number(value).toLocaleString(locale);
      expect(parseNumber(text, { locale })).toBe(value);
      expect(readNumber(text).map((reading) => reading.value)).toContain(value);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(LOCALES)("a date that Intl writes in %s is read back", (locale) => {
  for (const dateStyle of ["full", "long", "medium", "short"]) {
    if (locale === "th" && dateStyle === "short") continue;
    const format = new Intl.DateTimeFormat(locale, { dateStyle, calendar: "gregory", timeZone: "UTC" });
    for (let month = 0; month < 12; month++) {
      const day = new Date(Date.UTC(2026, month, 2 * month + 2));
      const [text, date] = [format.format(day), day.toJSON().slice(0, 10)];
      expect(parseDate(text, { locale, nearYear: 2026 }), text).toBe(date);
      expect(readDate(text), text).toContainEqual({ date });
    }
  }
});

test("what a date leaves open stays open", () => {
  expect(readDate("1/11/2026")).toEqual([{ date: "2026-11-01" }, { date: "2026-01-11" }]);
  expect(parseDate("1/11/2026", { locale: "en" })).toBeUndefined();
  expect(parseDate("1/11/2026", { order: "mdy" })).toBe("2026-01-11");
  expect(parseDate("25/12/2026")).toBe("2026-12-25");
  expect(parseDate("25/12/2026", { locale: "en-US" })).toBeUndefined();
  expect(parseDate("8 Jul 26")).toBeUndefined();
  expect(readDate("8 listopada 2026")).toHaveLength(2);
  expect(parseDate("8 ก.ค. 2569", { locale: "th" })).toBe("2026-07-08");
});

test.each([
  "",
  "2026-02-30",
  "2026-13-01",
  "Jane 3 May 2026",
  "INV-2026-07-08",
  "3 May",
  "2026-07-08 25:00",
  "May 1 2 2026",
])("%j is no date", (text) => expect(readDate(text)).toEqual([]));

test("months, times and offsets are read", () => {
  expect(["July 2026", "2026年7月", "Temmuz 2026"].flatMap((text) => readDate(text))).toEqual(
    Array(3).fill({ date: "2026-07" }),
  );
  expect(readDate("2026-07-08T10:42:00+0200")).toEqual([
    { date: "2026-07-08", time: "10:42:00", offset: "+02:00" },
  ]);
  expect(readDate("July 8th, 2026, 3:07 p.m.")).toEqual([{ date: "2026-07-08", time: "15:07" }]);
  expect(["12:05 AM", "오후 3:07", "9:30", "soon"].map((text) => parseTime(text))).toEqual([
    "00:05",
    "15:07",
    "09:30",
    undefined,
  ]);
});

test("a page's lang may be anything, but a locale must be a tag", () => {
  expect(["pt_BR", "", null, "{{lang}}", "und"].map(toLocale)).toEqual([
    "pt-BR",
    ...Array(4).fill(undefined),
  ]);
  expect(() => dateOrder("not a tag")).toThrow("BCP 47");
});

test("an exponent is read exactly, and only when asked for", () => {
  expect(parseNumber("4.025E+01")).toBeUndefined();
  fc.assert(
    fc.property(fc.double({ min: -1e30, max: 1e30, noNaN: true }), (value) => {
      expect(Number(parseNumber(value.toExponential(), { exponent: true }))).toBe(value + 0);
    }),
    { seed: 1 },
  );
});

test("a unit stands for the currencies that Intl writes with it", () => {
  expect(["€", "US$", "JPY", "zł"].map(currenciesOf)).toEqual([["EUR"], ["USD"], ["JPY"], ["PLN"]]);
  expect(currenciesOf("$")).toEqual(expect.arrayContaining(["USD", "CAD"]));
  expect(["¢", "MIO", "TBC", "L", ""].flatMap(currenciesOf)).toEqual([]);
});
