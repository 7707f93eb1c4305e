import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planRows } from "./plan";
import { identifyRows } from "./rows";
import { schedule } from "./schedule";

const workflow = {
  params: { who: { type: "text" }, fee: { type: "number" }, note: { type: "text" } },
  steps: [{ action: "navigate", risk: "safe", url: [{ param: "who" }] }],
};
const known = (...rows) =>
  identifyRows(
    workflow,
    rows.map(([who, fee, note, key], number) => ({ number, key, params: { who, fee, note } })),
    "salt",
  );
const WRITTEN = { finished: true, wrote: true, ending: { status: "verified" } };
const HALTED = { ending: { status: "halted" } };

function plan(before, pasts, now, steps = workflow.steps) {
  const history = new Map(
    known(...before).map((row, at) => [row.name, { ...row, gist: row.gist(), ...pasts[at] }]),
  );
  const { decided, queue } = planRows({ ...workflow, steps }, known(...now), history);
  return [...decided.map((row) => `${row.number} ${row.status}`), ...queue.map((row) => `${row.number} run`)];
}

test("a sheet that was saved again is the same sheet", () => {
  expect(plan([["Zoë", "85.00", "a"]], [WRITTEN], [["Zoe\u0308", "85", "a"]])).toEqual(["0 verified"]);
  expect(
    plan(
      [["A", "100", "a"]],
      [WRITTEN],
      [
        ["A", "100", "a"],
        ["A", "10", "a"],
      ],
    ),
  ).toEqual(["0 verified", "1 run"]);
});

test("without a key, a corrected row is held if it was written, and run if it was not", () => {
  const before = [
    ["A", "1", "a"],
    ["B", "2", "b"],
  ];
  expect(
    plan(
      before,
      [WRITTEN, HALTED],
      [
        ["A", "9", "a"],
        ["C", "2", "b"],
        ["D", "4", "d"],
      ],
    ),
  ).toEqual(["0 held", "1 run", "2 run"]);
});

test("a written row whose key was corrected is held", () => {
  expect(
    plan(
      [["A", "1", "a", "k1"]],
      [WRITTEN],
      [
        ["A", "1", "a", "k2"],
        ["A", "2", "a", "k3"],
      ],
    ),
  ).toEqual(["0 held", "1 run"]);
});

test.for([
  ["001", "1"],
  ["1", "0001"],
  ["1.50", "1.5"],
  ["1,000", "1000"],
  ["2026-07-08", "7/8/26"],
  ["08.07.2026", "8-Jul-2026"],
  ["V-01", "v 1"],
])("a written row whose key %s is saved as %s, and whose note is edited, is held", ([before, now]) => {
  const rows = [
    ["A", "1", "Seen.", now],
    ["A", "1", "Seen again", "2"],
  ];
  expect(plan([["A", "1", "Seen", before]], [WRITTEN], rows)).toEqual(["0 held", "1 run"]);
});

test("a key that lost its zeros is the same row, also in a folder that kept no gist", () => {
  const before = [["A", "1", "a", "001"]];
  const pasts = [{ ...WRITTEN, gist: undefined }];
  expect(plan(before, pasts, [["A", "1", "a", "1"]])).toEqual(["0 verified"]);
  expect(plan(before, pasts, [["A", "1", "a.", "1"]])).toEqual(["0 held"]);
  expect(plan(before, pasts, [...before, ["A", "1", "a", "1"]])).toEqual(["0 verified", "1 run"]);
});

test("without a key, a written row never runs again, however it is edited", () => {
  const before = [..."ABC"].map((who, at) => [who, String(at), `note ${at}`]);
  const edit = fc.tuple(
    fc.option(fc.constantFrom("A", "Z")),
    fc.option(fc.constant("9")),
    fc.option(fc.constant("x")),
  );
  fc.assert(
    fc.property(fc.nat(2), edit, fc.boolean(), (at, cells, isSorted) => {
      const now = before.with(
        at,
        before[at].map((cell, column) => cells[column] ?? cell),
      );
      expect(
        plan(
          before,
          before.map(() => WRITTEN),
          isSorted ? now.toReversed() : now,
        ).join(),
      ).not.toContain("run");
    }),
    { seed: 1 },
  );
});

test("the next day's sheet is refused in a folder without a key, and runs in one with a key", () => {
  const day = (names, keyed) =>
    [...names].map((who) => [who, "85", `Seen ${keyed ? who : ""}`, keyed && who]);
  const pasts = [WRITTEN, WRITTEN, WRITTEN];
  for (const next of ["DE", "ADE"])
    expect(() => plan(day("ABC"), pasts, day(next))).toThrow(/another sheet[\s\S]*new folder with --out/);
  expect(() => plan(day("ABC"), pasts, day("DE"), [])).toThrow("another sheet");
  expect(plan(day("ABC"), pasts, day("ABCD"))).toContain("3 run");
  expect(plan(day("ABC"), pasts, day("A"))).toEqual(["0 verified"]);
  expect(plan(day("ABC", true), pasts, day("DE", true))).toEqual(["0 run", "1 run"]);
});

test("rows in doubt go first, and known failures last", () => {
  const rows = [
    ["A", "1", "a"],
    ["B", "2", "b"],
    ["C", "3", "c"],
  ];
  expect(plan(rows, [HALTED, {}, { inDoubt: true, wrote: true }], rows)).toEqual(["2 run", "1 run", "0 run"]);
});

test("rows that share a subject never overlap, and keep their order", async () => {
  const items = fc.array(fc.record({ subjects: fc.subarray(["a", "b", "c", "d"]), ticks: fc.nat(4) }));
  await fc.assert(
    fc.asyncProperty(items, fc.integer({ min: 1, max: 4 }), async (all, concurrency) => {
      const [ended, faults] = [new Set(), []];
      let running = 0;
      const work = async (item) => {
        const earlier = all
          .slice(0, all.indexOf(item))
          .filter((it) => it.subjects.some((name) => item.subjects.includes(name)));
        if (++running > concurrency || !earlier.every((it) => ended.has(it))) faults.push(item);
        for (let left = item.ticks; left > 0; left--) await tick();
        running--;
        ended.add(item);
      };
      await schedule(all, work, {
        concurrency,
        gapMs: 0,
        subjectsOf: (it) => it.subjects,
        signal: new AbortController().signal,
      });
      expect([faults, ended.size]).toEqual([[], all.length]);
    }),
    { seed: 1 },
  );
});
