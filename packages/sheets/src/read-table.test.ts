import { setLexicon } from "@flow/locale";
import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsIn, tableOf } from "../test/files";

const csv = (text) => text.replaceAll(" / ", "\n");

test.for([
  ["fee,memo / 10,rent / 20,food / 30,Total", "A4"],
  ["fee / 10 / 20 / 30", "A4"],
  ["id,fee,memo / P1,10,a / P2,20,b / ,30,", "B4"],
  ["no,fee,memo / 1,10,a / 2,20,b / ,30,All", "B4"],
  ["memo,fee / All,30 / a,10 / b,20", "B2"],
  ["memo,fee / a,10 / b,20 / North,30 / c,5 / d,6 / South,11 / All,41", "B4,B7,B8"],
  ["memo,fee / a,10 / b,20 / c,30 / All,60", "B5"],
  ["memo,fee,day / a,10,2026-07-01 / b,25,2026-07-02 / c,7,2026-07-03 / All,42,2026-07-31", "B5"],
  ["memo,fee / a,3.33 / b,3.33 / c,3.33 / All,10.00", "B5"],
  ["memo;fee / a;1.250 / b;20,50 / All;1.270,50 €", "B4"],
  ["id,fee,memo / P1,10,a / P2,20,b / ,30, / P3,7,c", "B4"],
  ["id,fee / P1,10 / P2,20 / P3,30", ""],
  ["name,fee,memo / Ann,10,rent / Bo,20,food / Cy,30,fuel", ""],
  ["name,fee / Ann,10 / Bo,20 / Cy,30 / Di,15", ""],
  ["name,fee / Ann,10 / Bo,10", ""],
  ["no,fee / 1,10 / 2,20 / 3,30", ""],
])("totals are found with no word known: %s", async ([text, faults], { onTestFinished }) => {
  onTestFinished(setLexicon({ builtIn: false }));
  expect(await faultsIn(csv(text))).toBe(faults);
});

test.for([
  ["fee,memo / 10,rent / 10,Total", "B3"],
  ["memo,fee / a,10 / b,20 / Summe:,25", "A4"],
  ["name,fee / Shell,50 / Total,25 / Esso,20", ""],
  ["name,fee / Shell,50 / Total,50 / Esso,20", "A3"],
  ["name,fee / Shell,50 / Aral,9 / Total,2 / Esso,20", "A4"],
  ["name,fee / Shell,50 / Aral,9 / Total,70 / Esso,20", "A4"],
  ["name,fee / Shell,50 / Esso,20 / Total,25", "A4"],
  ["id,memo,fee / P1,Shell,10 / P2,Total,25", ""],
])("a word adds a suspect: %s", async ([text, faults]) => {
  expect(await faultsIn(csv(text))).toBe(faults);
});

test("a row that may be a total is settled either way", async () => {
  const text = csv("fee,memo / 10,rent / 20,food / 30,Total");
  expect((await tableOf(text)).rows[2].problem).toMatch(/Cell A4 \(fee\) holds 30.*--totals skip/);
  const [skipped, run] = [await tableOf(text, { totals: "skip" }), await tableOf(text, { totals: "run" })];
  expect([skipped.rows.length, skipped.skipped]).toEqual([2, [{ number: 4, reason: "total" }]]);
  expect(run.rows.filter((row) => !row.problem)).toHaveLength(3);
});

test("a total under any amounts, with any label, is never a plain row", async () => {
  const amounts = fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 2, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(amounts, fc.stringMatching(/^[a-z]{0,8}$/), async (cents, label) => {
      const rows = [...cents.map((it, at) => [`P${at}`, it]), [label, cents.reduce((sum, it) => sum + it)]];
      const text = `who,fee\n${rows.map(([who, it]) => `${who},${(it / 100).toFixed(2)}`).join("\n")}`;
      expect(await faultsIn(text)).toContain(`B${rows.length + 1}`);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.for([
  ["name,fee,note / A,1,250.00, / B,85.00,", "B2"],
  ["name,fee,note / A,1,250.00,", "B2"],
  ["name,fee,note / A,1,250.00 / B,85.00,", "B2"],
  ["name,fee,note / A,12,50 / B,85", "B2"],
  ["name,fee,note, / A,1,250,x / B,85,y,", "B2"],
  ["fee,name,note / 1,Khan, Omar, / 2,Bo,", "D2"],
  ["name,fee,note / A,1,x, / B,85,y,", ""],
  ['name,fee,note / A,1,"250.00" / B,85', ""],
  ["name,fee,tax / A,1,250.00 / B,85.00,3.50", ""],
  ["name,fee,room / A,85,101 / B,90,102", ""],
  ['name,fee,note / A,1,"see / B,2,ok / C,4,pipe 2"', "C2"],
  ['name,fee,note / A,1," / B,2,"', "C2"],
  ['note,fee / "see,1 / 2",4', "A2"],
  ['name,fee,note / A,1,"Flat 2, Main St, / Springfield, IL, USA" / B,2,x', ""],
  ['note,fee / "one / two",4', ""],
])("a slip that the grammar allows is found, and only that: %s", async ([text, faults]) => {
  expect(await faultsIn(csv(text))).toBe(faults);
});
