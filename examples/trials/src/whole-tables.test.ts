import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSheet, tableSaver } from "@flow/runner/sheet";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readScripted, tableWorkflow } from "../test/scripted/tables";

const dir = mkdtempSync(join(tmpdir(), "flow-tables-"));
afterAll(() => rmSync(dir, { recursive: true }));

const rowsOf = (length) => Array.from({ length }, (_, at) => [`N-${1000 + at * 10}`, `$${at}.50`]);
const numbersIn = ({ outputs }) => outputs.rows.map(({ No }) => No);
const lists = fc.record({
  kind: fc.constantFrom("pager", "more", "scroll"),
  size: fc.integer({ min: 2, max: 5 }),
  method: fc.constantFrom("GET", "POST"),
  counts: fc.boolean(),
  polls: fc.boolean(),
  output: fc.constantFrom({}, { key: undefined }),
});

test("a quiet list of any kind and length is whole", async () => {
  await fc.assert(
    fc.asyncProperty(lists, fc.nat(14), async (list, length) => {
      const result = await readScripted(rowsOf(length), list);
      expect(result.status, result.message).toBe("completed");
      expect(result.outputs.rows).toEqual(rowsOf(length).map(([No], at) => ({ No, Fee: at + 0.5 })));
    }),
    { seed: 19, numRuns: 60 },
  );
});

test("while rows come and go, a result is right or says that it is not whole", async () => {
  const change = fc.record({
    before: fc.integer({ min: 1, max: 12 }),
    removes: fc.option(fc.nat(20)),
    adds: fc.option(fc.nat(20)),
  });
  const endings = { completed: 0, halted: 0 };
  await fc.assert(
    fc.asyncProperty(lists, fc.array(change, { minLength: 1, maxLength: 4 }), async (list, changes) => {
      const store = rowsOf(12);
      let served = 0;
      function onServe() {
        for (const [nth, { removes, adds }] of changes.entries()) {
          if (changes[nth].before === served && removes !== null) store.splice(removes % store.length, 1);
          if (changes[nth].before === served && adds !== null)
            store.splice(adds, 0, [`X-${100 + nth}`, "$1.00"]);
        }
        served++;
      }
      const result = await readScripted(store, { ...list, onServe });
      endings[result.status]++;
      if (result.status !== "completed") return void expect(result.stop.reason).toBe("partial-table");
      const stayed = store.map(([it]) => it).filter((it) => it.startsWith("N"));
      expect(numbersIn(result).filter((it) => stayed.includes(it))).toEqual(stayed);
      expect(new Set(numbersIn(result)).size).toBe(numbersIn(result).length);
    }),
    { seed: 19, numRuns: 150 },
  );
  expect(endings.halted).toBeGreaterThan(0);
  expect(endings.completed).toBeGreaterThan(endings.halted);
});

test.for([
  [{ onServe: (offset) => (offset > 3 ? 500 : 200) }, "a part of it did not load. 6 rows were read"],
  [{ kind: "scroll", onServe: (offset) => (offset > 3 ? 500 : 200) }, "a part of it did not load"],
  [{ onServe: () => 500 }, "It is empty, and may not have loaded"],
  [{ ends: { unknown: "Older" } }, 'Say what "Older" does'],
  [{ beside: ["About us", "1,200 results found"] }, "it counts 1200 rows, and 8 were found"],
  [{ kind: "more", size: 4, ends: "turned" }, "it offers more rows, and gave none"],
  [{ ends: "stuck" }, "further pages that cannot be reached"],
])("a list with %j is no success: %s", async ([list, message]) => {
  const result = await readScripted(rowsOf(8), list);
  expect([result.status, result.stop?.reason]).toEqual(["halted", "partial-table"]);
  expect(result.message).toContain(message);
  expect(await tableSaver(tableWorkflow(), "rows", join(dir, "partial.csv"))(result)).toBe(false);
});

test("a list that opens on a later page is read from its first", async () => {
  expect(numbersIn(await readScripted(rowsOf(8), { start: 6 }))).toEqual(rowsOf(8).map(([it]) => it));
});

test("without a key, two like rows are two, on either side of a page's end", async () => {
  const store = rowsOf(8).with(3, rowsOf(8)[2]);
  expect(numbersIn(await readScripted(store, { output: { key: undefined } }))).toEqual(
    store.map(([it]) => it),
  );
});

test("two like rows that come at once are two, and other numbers beside a list do not count it", async () => {
  const store = rowsOf(8).with(4, rowsOf(8)[3]);
  const result = await readScripted(store, { kind: "more", beside: ["25 rows per page", "90 customers"] });
  expect([result.status, numbersIn(result)]).toEqual(["completed", store.map(([it]) => it)]);
});

test("a notice that names a row which has left does not prove that it is still there", async () => {
  const store = rowsOf(8);
  const onServe = (offset) => void (offset === 3 && store.length === 8 && store.splice(2, 1));
  const result = await readScripted(store, { onServe, notice: "N-1020" });
  expect(numbersIn(result)).toEqual(store.map(([it]) => it));
});

test("a code that is no currency is not dropped from one of a column's numbers", async () => {
  const result = await readScripted(
    [
      ["N-1", "12.50"],
      ["N-2", "85 TBC"],
    ],
    {},
  );
  expect(result.message).toContain("stands among numbers without TBC");
});

test.for([
  ["n/a", 'In row 5, "n/a" under "Fee" is not a number'],
  ["100 JPY", "stands among amounts in $"],
])("a fee of %s is not guessed at", async ([fee, message]) => {
  expect((await readScripted(rowsOf(8).with(4, ["N-1", fee]), {})).message).toContain(message);
});

test.for(["csv", "xlsx", "jsonl"])(
  "a table that is saved as %s comes back as a batch's rows, and holds no formula",
  async (kind) => {
    const path = join(dir, `saved.${kind}`);
    const numbers = ["=1+1", "+44 20 7946", "007", "@max"];
    const store = numbers.map((it, at) => [it, ["-$5.25", "$1,250.00", "$0.125", "$3"][at]]);
    expect(await tableSaver(tableWorkflow(), "rows", path)(await readScripted(store, {}))).toBe(true);
    const params = { no: { type: "text" }, fee: { type: "number" } };
    const { rows } = await readSheet(path, { ...tableWorkflow(), params });
    expect(rows.map(({ params }) => [params.no, Number(params.fee)])).toEqual(
      numbers.map((it, at) => [it, [-5.25, 1250, 0.125, 3][at]]),
    );
    if (kind === "csv") expect(readFileSync(path, "utf8")).toContain(`"'=1+1","-5.25"`);
  },
);
