import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classify } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
const BUILT_IN = ["en-US", "en-GB", "de", "fr", "es", "es-MX", "pt-BR", "pt-PT", "ja"];
const UNITS = ["second", "minute", "hour", "day", "week", "month", "year"];
const DATE_FORMATS = [
  ...["full", "long", "medium", "short"].map((dateStyle) => ({ dateStyle })),
  { year: "numeric", month: "long" },
  { year: "numeric", month: "short", day: "numeric" },
];

const dates = (locale, year, formats) =>
  formats.flatMap((options) => {
    const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(year, month, 2 * month + 1)));
  });

const relativeTimes = (locale) =>
  ["long", "short"].flatMap((style) => {
    const format = new Intl.RelativeTimeFormat(locale, { style, numeric: "auto" });
    return UNITS.flatMap((unit) => [-21, -3, -2, -1, 1, 2, 5].map((amount) => format.format(amount, unit)));
  });

const withJoined = (texts) => [...texts, ...texts.map((text) => text.replace(/\s/g, ""))];
const stableOf = (texts, locale) => texts.filter((text) => !classify(text, { now, locale }).volatile);

describe.each(BUILT_IN)("what Intl writes in %s, with and without its spaces", (locale) => {
  test("near dates and days without a year are volatile", () => {
    const yearless = ["long", "short"].map((month) => ({ month, day: "numeric" }));
    const texts = withJoined(dates(locale, 2026, [...DATE_FORMATS, ...yearless]));
    expect(stableOf(texts)).toEqual([]);
    expect(stableOf(texts, locale)).toEqual([]);
  });

  test("far dates are stable", () => {
    const texts = withJoined(dates(locale, 1980, DATE_FORMATS));
    expect(texts.filter((text) => classify(text, { now }).volatile)).toEqual([]);
  });

  test("times of day are volatile", () => {
    const texts = ["short", "medium", "long"].map((timeStyle) =>
      now.toLocaleTimeString(locale, { timeStyle }),
    );
    expect(stableOf(withJoined(texts))).toEqual([]);
  });

  test("a relative time is one span from end to end", () => {
    const partial = withJoined(relativeTimes(locale)).filter((text) => {
      const [span] = classify(text, { now }).spans;
      return span?.kind !== "relative" || span.start > 0 || span.end < text.replace(/\.$/, "").length;
    });
    expect(partial).toEqual([]);
  });
});

test.each(["it", "pl", "ru", "ko", "sw", "ka"])(
  "the locale %s gets its months and relative times from Intl",
  (locale) => {
    const long = [{ dateStyle: "long" }];
    expect(stableOf([...relativeTimes(locale), ...dates(locale, 2026, long)], locale)).toEqual([]);
    expect(stableOf(dates(locale, 1980, long), locale)).toHaveLength(12);
  },
);

test.each("it nl sv da nb fi pl cs hu ro tr id vi ru uk bg el he ar fa hi th ko zh".split(" "))(
  "offsets and dates in %s are known without a locale",
  (locale) => {
    const format = new Intl.RelativeTimeFormat(locale);
    const offsets = UNITS.flatMap((unit) =>
      [-21, -5, -2, -1, 3].map((amount) => format.format(amount, unit)),
    );
    const long = [{ dateStyle: "long" }];
    expect(stableOf([...offsets, ...dates(locale, 2026, long)])).toEqual([]);
    expect(stableOf(dates(locale, 1980, long))).toHaveLength(12);
  },
);

test("spans are ordered, apart and inside the text, whatever the text", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "10:42",
      "Jul",
      "8",
      "2026",
      " ",
      "min",
      "ago",
      "updated",
      "(",
      ")",
      "-",
      "㎳",
      "½",
      "分前",
      "…",
      "%",
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const text = pieces.join("");
      const { volatile, spans } = classify(text, { now });
      expect(volatile).toBe(spans.length > 0);
      let end = 0;
      for (const span of spans) {
        expect(span.start).toBeGreaterThanOrEqual(end);
        expect(span.end).toBeGreaterThan(span.start);
        end = span.end;
      }
      expect(end).toBeLessThanOrEqual(text.length);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(["1", "1 ", "1:", "1.", "a", " ", "a1-", "Jul ", "in ", "(", "é", "eyJ"])(
  "a clock is still found after a long run of %j",
  (unit) => {
    const text = `${unit.repeat(20_000)} | 10:42`;
    expect(classify(text, { now }).spans.at(-1)).toEqual({
      start: text.length - 5,
      end: text.length,
      kind: "clock",
    });
  },
);

test.each([
  "binnen 2 dagen",
  "5 percen belül",
  "30秒以内",
  "σε μερικά δευτερόλεπτα",
  "7 Μάρτιος 2026",
  "9 अप्रै. 2026",
  "09.38",
])("%s changes by itself", (text) => {
  expect(classify(text, { now }).spans).toMatchObject([{ start: 0, end: text.length }]);
});

test.each([
  "Betaal binnen 30 dagen na levering",
  "30日以内にお支払いください",
  "Τρίτη, 17 Ιούλιος 1984 2:20 AM",
  "1969. november 17., hétfő 18:30",
  "रविवार, 1 मई 1977, PM 12:46 बजे",
  "ul. Urbańczyk 2/4",
  "HMKE4D7TT7PM40706",
  "2sg2sy2ro2sg2t52sh2t040",
  "3de3fl3cy3fl76",
  "19.38",
])("%s stays as it is", (text) => {
  expect(classify(text, { now }).spans).toEqual([]);
});

test("a time that a word sets apart from a far date still changes", () => {
  expect(classify("17 November 1969, arrived 18:30", { now }).spans).toMatchObject([{ kind: "clock" }]);
});

test("a locale keeps its own ordinals", () => {
  expect(stableOf(["5-е лютого 2026 р."], "uk")).toEqual([]);
  expect(classify("5-е лютого 2026 р.", { now, locale: "uk" }).spans[0].start).toBe(0);
});
