import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareIdentity } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
const verdict = (a, b, options) => compareIdentity(a, b, { now, ...options }).verdict;
const ocr = (a, b, options) => compareIdentity(a, b, { now, source: "ocr", ...options });
const SHARED = "Persistent cough for three weeks, referred to Respiratory Medicine High";
const UUID = "550e8400-e29b-41d4-a716-44665544000";

const DIFFERENT = [
  [`Al Ng ${SHARED}`, `Al Wu ${SHARED}`],
  ["Phil Smith", "Philip Smith"],
  ["John Smith", "Joan Smith"],
  ["John Smith Jr", "John Smith Sr"],
  ["John Smith", "John Smith II"],
  ["John A. Smith", "John B. Smith"],
  ["John I Smith", "John Smith"],
  ["Neil Ross", "Nell Ross"],
  ["Ann Clay", "Ann Day"],
  ["Marnie Cole", "Mamie Cole"],
  ["Ana Peña", "Ana Pena"],
  ["Jan Weiß", "Jan Weiss"],
  ["Jane Sample 1980-01-01", "Jane Sample 1980-01-02"],
  ["Baby Smith 2026-07-08", "Baby Smith 2026-07-09"],
  ["Baby Smith Jul 8 updated 10:42", "Baby Smith Jul 9 updated 10:42"],
  ["Baby Smith seen 10:42 2026-07-08", "Baby Smith seen 10:42 2026-07-09"],
  ["Baby Smith 2 days old", "Baby Smith 3 days old"],
  ["Active High 3", "Active High 7"],
  ["MG4408", "MG44O8"],
  ["100512", "1OO512"],
  ["Jane Sample P2", "Jane Sample P2 John Doe P3"],
  ["Jane Sample P2", "Jane Sample P2 John"],
  ["Jane Sample Cardiology", "Cardiology"],
  ["Jane Sample", "Bob Ray, brother of Jane Sample"],
  ["Jane Sample 09:00", "Jane Sample 14:00"],
  ["Jane Sample Today 09:00", "Jane Sample Today 14:00"],
  ["Jane Sample to be seen 09:00", "Jane Sample to be seen 14:00"],
  ["Jane Janssen 09:00", "Jane Janssen 14:00"],
  ["Minh Vu 09:00", "Minh Vu 14:00"],
  ["Jane 09:00 updated 5 min ago", "Jane 14:00 updated 5 min ago"],
  ["Jane updated 5 min ago 09:00", "Jane updated 5 min ago 14:00"],
  ["Jane updated just now 09:00", "Jane updated just now 14:00"],
  ["Jane aktualisiert gerade eben 09:00", "Jane aktualisiert gerade eben 14:00"],
  ["Jane created 2026-07-08", "Jane created 2026-07-09"],
  ["Jane P25 min ago", "Jane P35 min ago"],
  ["Flat 3H 5 min ago", "Flat 4H 5 min ago"],
  ["Jane Ward 3 2 min ago", "Jane Ward 4 2 min ago"],
  ["Acme (23)", "Acme (24)"],
  [`Job ${UUID}0`, `Job ${UUID}1`],
  ["Jane A+", "Jane A-"],
  ["Jane A- 5 min ago", "Jane A 5 min ago"],
  ["Acme -25", "Acme 25"],
  ["Dose 2.5", "Dose 25"],
  ["Acme 23 4", "Acme 2 34"],
  ["Acme 234|5", "Acme 2345"],
  ["Ward 3 Bed 7", "Ward 7 Bed 3"],
  ["Ward 3 Bed 7", "Bed 3 Ward 7"],
  ["Jane Smith to John Doe", "Jane Doe to John Smith"],
  ["山田太郎 09:00", "山田太郎 14:00"],
  [
    ["Chris", "Hoy"],
    ["Chris", "Morgen"],
  ],
  [
    ["Jane", "Updated", "09:00"],
    ["Jane", "Updated", "14:00"],
  ],
  [
    { first: "John", last: "James" },
    { first: "James", last: "John" },
  ],
  [{ name: "Jane Sample", mrn: "P2" }, { name: "Jane Sample" }],
  [
    { name: "Jane Sample", time: "09:00" },
    { name: "Jane Sample", time: "14:00" },
  ],
  [
    { name: "Jane Sample", updated: "by Bob" },
    { name: "Jane Sample", updated: "by Ann" },
  ],
  ["Jane Sample", ""],
];

const SAME = [
  [
    ["Jane Sample", "P7", "5 min ago"],
    ["just now", "Jane Sample", "P7"],
  ],
  ["Jane Sample", "  JANE\u00a0 sample\n"],
  ["Sean O'Shea", "Sean O’Shea"],
  ["José Núñez", "Jose\u0301 Nu\u0301n\u0303ez"],
  ["Jane P7", "Ｊａｎｅ Ｐ７"],
  ["Jan Weiß", "JAN WEISS"],
  ["Sample, Jane (P7)", "Sample,Jane ( P7 )"],
  ["山田 太郎", "山田太郎"],
  ["Jane Sample updated 10:42", "Jane Sample updated 11:07"],
  ["Jane Sample · 5 min ago", "Jane Sample · just now"],
  ["Jane Sample (5 min ago)", "Jane Sample"],
  ["Jane Sample 5 min ago", "Jane Sample Yesterday"],
  ["Jane Sample last seen 2026-07-08 10:42", "Jane Sample last seen yesterday at 3:07 PM"],
  ["Jane Sample, Last login: Jul 8, 2026, 9:05 a.m.", "Jane Sample, Last login: Jul 9, 2026, 1:15 p.m."],
  ["Jane Sample 1980-01-01 Last updated 18.38", "Jane Sample 1980-01-01 Last updated 19.02"],
  [
    "Jana Muster, zuletzt aktualisiert am 08.07.2026 um 10:42 Uhr",
    "Jana Muster, zuletzt aktualisiert vor 2 Minuten",
  ],
  ["Jeanne Roy mis à jour à 10h42", "Jeanne Roy mis à jour il y a 3 min"],
  ["Ana Ruiz actualizado a las 10:42", "Ana Ruiz actualizado hace 5 minutos"],
  ["山田太郎 最終更新 10:42", "山田太郎 最終更新 3分前"],
  ["山田太郎 10:42に更新", "山田太郎 11:00に更新"],
  ["Active High 3", "active high 3"],
  ["Jane Sample 09:00", "Jane Sample 09:00"],
  [
    ["Jane Sample", "P7", "5 min ago"],
    ["jane sample", "P7", "2 hours ago"],
  ],
  [
    ["Jane Sample", "P7", "1980-01-01"],
    ["P7", "1980-01-01", "Jane Sample"],
  ],
  [["Jane Sample", "P7"], "Jane Sample P7"],
  [
    { name: "Jane Sample", mrn: "P7" },
    { MRN: "P7", Name: "Jane Sample" },
  ],
  [
    { name: "Jane Sample", lastSeen: "2026-07-08 10:42" },
    { name: "Jane Sample", lastSeen: "Never" },
  ],
  [
    { name: "Jane Sample", updated_at: "10:42" },
    { name: "Jane Sample", updated_at: "5 min ago" },
  ],
  [{ "Last name": "Low" }, { "Last name": "LOW" }],
];

describe.each(["structured", "ocr"])("from %s text", (source) => {
  test.each(DIFFERENT)("%j never matches %j", (a, b) => {
    const options = { source, verified: `${JSON.stringify([a, b])}`.split(/[\s"]+/) };
    expect(verdict(a, b, options)).not.toBe("match");
    expect(verdict(b, a, options)).not.toBe("match");
  });

  test.each(SAME)("%j matches %j", (a, b) => {
    expect(compareIdentity(a, b, { now, source })).toMatchObject({ verdict: "match" });
    expect(verdict(b, a, { source })).toBe("match");
  });

  test.each([
    [""],
    [[]],
    [{}],
    ["5 min ago"],
    ["updated 10:42"],
    ["10:42"],
    ["Page 2 of 9"],
    ["Active"],
    ["| --"],
    [["Active", "High", "Edit"]],
    [{ status: "Escalated" }],
  ])("%j names no record, even beside itself", (reading) =>
    expect(verdict(reading, reading, { source })).toBe("abstain"),
  );
});

test.each([
  [
    ["Ann Marie", "Lee"],
    ["Ann", "Marie Lee"],
  ],
  [
    ["John", "James"],
    ["James", "John"],
  ],
  [
    ["Acme", "25", ""],
    ["Acme", "", "25"],
  ],
  ["Ann A Lee", "Anna Lee"],
])("structured %j keeps its boundaries against %j", (a, b) => expect(verdict(a, b)).toBe("abstain"));

test("a mismatch says what differs", () => {
  expect(compareIdentity({ name: "Jane Sample" }, { name: "Janet Sample" })).toEqual({
    verdict: "mismatch",
    reason: 'field "name": recorded "jane", but read "janet"',
    fields: [{ label: "name", recorded: "Jane Sample", live: "Janet Sample", verdict: "mismatch" }],
  });
});

describe("OCR", () => {
  test.each([
    "JaneSample Cardiology P7 1980-01-01",
    "JaneSampleCardiologyP71980-01-01",
    "Ja ne Sam ple Cardio logy P7 1980-01-01",
    "Sample, Jane P7 1980-01-01 Cardiology",
    "Cardio logy 1980-01-01 JaneSample P7",
    "| Jane Sample |Cardiology_ — P7 | 1980-01-01 ___",
    "Jane Sample Cardiology P7 1980-01-01 updated10:42",
  ])("%s is the recorded row", (live) => {
    expect(ocr("Jane Sample Cardiology P7 1980-01-01", live)).toMatchObject({ verdict: "match" });
  });

  test.each([
    "Jane MG4408",
    "Jane 100512",
    "Jane P1",
    "Jane MG 44 08",
    "Jane MRN 10",
    "Jane AB-l23",
    "Jane jill@x.org",
    { ID: "XOZ" },
  ])("equal text does not prove the identifier in %j", (reading) =>
    expect(ocr(reading, reading)).toMatchObject({
      verdict: "abstain",
      reason: expect.stringContaining("OCR confuses"),
    }),
  );

  test.each([
    "Oliver Hill MG4478",
    "Jane Sample 1980-01-01 10:00",
    "Jane Sample $100.00",
    "Jane Sample age 41",
    "Jane Sample Jan 1, 1980",
  ])("%s holds no doubtful identifier", (text) =>
    expect(ocr(text, text)).toMatchObject({ verdict: "match" }),
  );

  test("the reason states the evidence for each identifier", () => {
    const row = "Jane MG4408 100512";
    expect(ocr(row, row, { verified: ["MG4408"] }).verdict).toBe("abstain");
    expect(ocr(row, row, { verified: ["MG4408"], formats: ["999999"] })).toMatchObject({
      verdict: "match",
      reason:
        'the words are equal; "MG4408" is confirmed by its recorded pixels; "100512" is confirmed by the declared format 999999',
    });
  });

  test("a format is no evidence when a look-alike fits the formats too, or the text does not", () => {
    expect(ocr("MG4408", "MG4408", { formats: ["AA9999"] }).verdict).toBe("match");
    expect(ocr("MG4408", "MG4408", { formats: ["AA9999", "AA99A9"] }).verdict).toBe("abstain");
    expect(ocr("MG44O8", "MG44O8", { formats: ["AA9999"] }).verdict).toBe("abstain");
  });
});

test("changing any one letter or digit of a name, identifier or date ends the match", () => {
  const row = fc.tuple(
    fc.stringMatching(/^[A-Z][a-z]{3,8} [A-Z][a-z]{3,8}$/),
    fc.stringMatching(/^[A-Z]{2}\d{4}$/),
    fc.constantFrom("2026-07-08", "09:00", "1980-01-01"),
  );
  fc.assert(
    fc.property(
      row,
      fc.nat(),
      fc.constantFrom(..."aeinoz0137"),
      fc.constantFrom("structured", "ocr"),
      (cells, place, glyph, source) => {
        const text = cells.join(" ");
        const at = place % text.length;
        fc.pre(/\w/.test(text[at]) && text[at].toLowerCase() !== glyph);
        const options = { source, verified: text.split(" ") };
        expect(verdict(`${text} updated 10:42`, `${text} updated 3 min ago`, options)).toBe("match");
        expect(verdict(text, text.slice(0, at) + glyph + text.slice(at + 1), options)).not.toBe("match");
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each(["a", "a ", "1 ", "-", "_", "5 min ago ", "é", "1.", "@"])(
  "a wrong name is seen after a long run of %j",
  (unit) => {
    const run = unit.repeat(10_000);
    for (const source of ["structured", "ocr"])
      expect(verdict(`${run} Jane`, `${run} Joan`, { source })).toBe("mismatch");
  },
);

test("bad input is refused with its cause", () => {
  expect(() => compareIdentity(null, "x")).toThrow(
    "recorded must be a string, a list of cells or a plain object, not null",
  );
  expect(() => compareIdentity("x", ["a", []])).toThrow("live[1] must be a string");
  expect(() => compareIdentity("x", { age: {} })).toThrow("live.age must be a string, a number");
  expect(() => compareIdentity("x", { id: 2 ** 60 })).toThrow("not exact");
  expect(() => compareIdentity("x", [Number.NaN])).toThrow("not exact");
  expect(() => compareIdentity("x", "x", { source: "OCR" })).toThrow('source must be "structured" or "ocr"');
  expect(() => compareIdentity("x", Array(100_001).fill(""))).toThrow("the limit is 100000");
});
