import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planRows } from "./plan";
import { identifyRows } from "./rows";
import { schedule } from "./schedule";

const workflow = {
  params: { who: { type: "text" }, fee: { type: "number" }, note: { type: "text" } },
  steps: [],
};
const known = (...rows) =>
  identifyRows(
    workflow,
    rows.map(([who, fee, note, key], number) => ({ number, key, params: { who, fee, note } })),
    "salt",
  );
const WRITTEN = { finished: true, wrote: true, ending: { status: "verified" } };
const HALTED = { ending: { status: "halted" } };

function plan(before, pasts, now) {
  const history = new Map(known(...before).map((row, at) => [row.name, { ...row, ...pasts[at] }]));
  const { decided, queue } = planRows(known(...now), history);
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
