import { setLexicon } from "@flow/locale";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { compareIdentity, compareKey, isPartial, selectKeys, splitField, stableText } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
const verdict = (a, b, options) => compareIdentity(a, b, { now, ...options }).verdict;
const STUBS = [
  "Maria Fern…",
  "Maria Fern...",
  "…4821",
  "****4821",
  "•••• 4821",
  "XXX-XX-6789",
  "Visa x4821",
  "j***@example.org",
  "김*수",
  "张*",
];

const UNPROVEN = [
  ...STUBS.map((stub) => [stub, stub]),
  ["Refund 1041", "Refund 1041 (copy)"],
  ["Refund 1041", "Refund 1041 (cancelled)"],
  ["Refund 1041", "Refund 1041 (yesterday)"],
  ["Maria Fern…", "Maria Fernandez"],
  ["ACME-2026 Holdings Inter…", "ACME-2026 Holdings Inter…"],
  ...[
    ["Maria Fern…", "Cardiology", "1980-01-01"],
    ["Maria Fern…", "1500"],
    ["Jane Sample", "****4821"],
    { id: "INV-2026-00…" },
  ].map((it) => [it, it]),
  ["Jane Today 10:00", "Jane Tomorrow 10:00"],
  ["Jane Today at 10:00", "Jane Today at 10:00"],
  ["Anna Dzisiaj o 10:00", "Anna Jutro o 10:00"],
  [
    ["P1001", "Today 10:00"],
    ["P1001", "Tomorrow 10:00"],
  ],
  [
    ["P1001", "Today"],
    ["P1001", "Tomorrow"],
  ],
  [
    { name: "Jane", due: "Today" },
    { name: "Jane", due: "Tomorrow" },
  ],
  [
    ["Jane", "in 2 days"],
    ["Jane", "in 3 days"],
  ],
  [
    ["Jane", "5 min ago"],
    ["Jane", "Tomorrow"],
  ],
  [
    ["Can", "Dün"],
    ["Can", "Yarın"],
  ],
  ["aB3x", "Ab3X"],
  ["Link aB3x", "Link AB3X"],
  ["aBxQ", "AbXq"],
  [{ code: "Abxq" }, { code: "AbXq" }],
  ["Lot 10²", "Lot 102"],
  ["Lot 1½", "Lot 11/2"],
  ["Jane 1/11/2026", "Jane 11/1/2026"],
  ["Jane 1/11/2026", "Jane 2026-01-11"],
];

describe.each([true, false])("with built-in words: %s", (builtIn) => {
  test("none of these proves a record, from any source", () => {
    onTestFinished(setLexicon({ builtIn }));
    // Without words nothing knows that "Today" is relative, and equal text is equal.
    const pairs = UNPROVEN.filter(([a, b]) => builtIn || a !== b || !String(a).includes("Today"));
    const matched = pairs.filter(([a, b]) =>
      ["structured", "ocr"].some((source) => {
        const options = { source, verified: JSON.stringify([a, b]).split(/[\s"]+/) };
        return [verdict(a, b, options), verdict(b, a, options)].includes("match");
      }),
    );
    expect(matched).toEqual([]);
  });
});

test.each([
  [
    ["Maria Fern…", "P1001"],
    ["Maria Fern…", "P1001"],
  ],
  [
    ["SAMPLE, Jane", "P1001"],
    ["Jane Sample", "P1001"],
  ],
  [
    { name: "Jane Sample", notes: "Call back on…" },
    { name: "Jane Sample", notes: "Call back on…" },
  ],
  [
    ["Jane", "1980-01-25"],
    ["Jane", "25.01.1980"],
  ],
  ["Jane Jan 2, 1980", "Jane 1980-01-02"],
  [
    ["Jane", "2026-07-08 15:07"],
    ["Jane", "July 8, 2026 at 3:07 PM"],
  ],
  ["Jane P1001", "Jane P١٠٠١"],
  ["Γιώργος Παπαδόπουλος", "ΓΙΩΡΓΟΣ ΠΑΠΑΔΟΠΟΥΛΟΣ"],
  ["Jan WEISS", "Jan Weiß"],
  ["Ann McDonald p7", "Ann Mcdonald P7"],
  ...["林", "高", "今", "Maxx 2000", "Alex 1234"].map((name) => [name, name]),
  [
    { name: "Jane", updated: "Monday 10:42" },
    { name: "Jane", updated: "Tuesday" },
  ],
  [{ name: "김" }, { name: "김" }],
  [
    { id: 1041, name: "Jane", note: null },
    { id: "1041", name: "Jane", note: "" },
  ],
])("%j matches %j", (a, b) => expect([verdict(a, b), verdict(b, a)]).toEqual(["match", "match"]));

test.each([
  ["SAMPLE, Jane", "Jane Sample", "abstain"],
  ["Ana Peña", "ANA PENA", "abstain"],
  ["Jane 02/01/1980", "Jane 1980-01-02", "abstain"],
  ["Jane 02/01/1980", "Jane 1980-01-03", "mismatch"],
  ["Maria Fern…", "Maria Fernandez", "abstain"],
  ["1953-12-17", "१७ दिसम्बर १९५३", "abstain"],
  ["Maria Fern…", "Maria Lopez", "mismatch"],
  ["****4821", "1111 2222 4821", "abstain"],
  ["****4821", "****4822", "mismatch"],
  ["Jane Today 10:00", "Jane Yesterday 10:00", "abstain"],
  ["Jane Today 10:00", "Jane Today 11:00", "mismatch"],
  ["aB3x", "Ab3X", "mismatch"],
])("%j against %j gives %s", (a, b, expected) => expect(verdict(a, b)).toBe(expected));

test("a locale settles a date", () => {
  expect(verdict("Jane 02/01/1980", "Jane 1980-01-02", { locale: "fr" })).toBe("match");
  expect(verdict("Jane 02/01/1980", "Jane 1980-01-02", { locale: "en-US" })).toBe("mismatch");
});

test("the result says what each field said", () => {
  const verdicts = (a, b) =>
    compareIdentity(a, b, { now }).fields.map((it) => `${it.label ?? it.recorded}: ${it.verdict}`);
  expect(
    verdicts(
      { Name: "Jane", MRN: "P1", Card: "**12", Updated: "10:42" },
      { mrn: "P2", name: "JANE", card: "**12", updated: "now" },
    ),
  ).toEqual(["Name: match", "MRN: mismatch", "Card: abstain", "Updated: ignored"]);
  expect(verdicts(["Jane", "P1"], ["Joan", "P1"])).toEqual(["Jane: mismatch", "P1: match"]);
});

test("a key is its whole cell", () => {
  const cells = [
    "Refund 1041 (copy)",
    "Refund 1041 - cancelled",
    "Refund",
    "Refund 10411",
    "REFUND 1041",
    "Refund 1041 · 5 min ago",
    "Refund 10…",
    "",
  ];
  expect(cells.map((cell) => compareKey("Refund 1041", cell).verdict)).toEqual([
    ...Array(4).fill("mismatch"),
    "match",
    "match",
    "abstain",
    "abstain",
  ]);
  expect(["Today", "Yesterday"].map((cell) => compareKey("Today", cell).verdict === "match")).toEqual([
    true,
    false,
  ]);
  expect(compareKey("****4821", "****4821")).toMatchObject({ verdict: "abstain", fits: true });
});

test("keys say when they are not whole", () => {
  expect([...STUBS, "Card ending in 4821", "Today 10:00"].filter((text) => !isPartial(text))).toEqual([]);
  expect(
    ["J. R. Smith", "Exxon 12", "Henry XXX", "3 * 4", "2x4", "1920x1080", "P1", "10:00"].filter((text) =>
      isPartial(text),
    ),
  ).toEqual([]);
  expect(selectKeys({ "Account number": "****4821" }, [])).toMatchObject({
    keys: [{ kind: "name", partial: true }],
    whole: false,
  });
  expect(selectKeys(["Maria Fern…", "P1001"], []).whole).toBe(true);
  expect(splitField("Visa •••• 4821")).toEqual(["Visa •••• 4821"]);
  for (const text of ["Jane · Tomorrow 10:00", "Jane · Tomorrow", "Yesterday 10:00", "Pay in 30 days"])
    expect(stableText(text)).toBe(text);
});

test("a name that is cut anywhere is never proved by its stub, nor told from it", () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[A-Z][a-z]{5,8} [A-Z][a-z]{5,9}$/),
      fc.integer({ min: 1, max: 11 }),
      (name, cut) => {
        const stub = `${name.slice(0, cut)}…`;
        expect([verdict(stub, stub), verdict(stub, name), verdict(name, stub)]).toEqual(
          Array(3).fill("abstain"),
        );
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["20 Απρίλιος 2011", "match"],
  ["20 Blorpember 2011", "abstain"],
  ["21 Blorpember 2011", "mismatch"],
  ["20 Μάρτιος 2011", "mismatch"],
])("2011-04-20 beside %s is %s", (date, verdict) => {
  expect(compareIdentity(["Jane Sample", "2011-04-20"], ["Jane Sample", date]).verdict).toBe(verdict);
});
