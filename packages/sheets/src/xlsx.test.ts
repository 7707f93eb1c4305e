import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { truncateSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { faultsIn, fileOf, tableOf } from "../test/files";
import { STRUCK, workbook } from "../test/workbook";
import { damageOf, dateReader, numberReader, readTable, readText } from "./index";

const READERS = { number: numberReader, date: dateReader, text: () => (cell) => readText(cell, "dmy") };
const HEADER = ["name", "fee"];
const feesOf = ({ rows }) => {
  const cells = rows.map((row) => row.cells[1]);
  return cells.map(numberReader(cells)).map((it) => it.value ?? it.problem);
};

test.for([
  [{ v: 44749, format: 14 }, "date", "2026-07-08", 'date1904="true"'],
  [{ v: 44749, format: "d mmm yyyy" }, "text", "8 Jul 2026", 'date1904="1"'],
  [{ v: "2026-07-08T00:00:00Z", t: "d", format: 14 }, "date", "2026-07-08"],
  [{ v: "2026-07-08T23:30:00", t: "d", format: "dd.mm.yyyy" }, "text", "08.07.2026"],
  [{ v: "2026-07-08", t: "d" }, "date", "2026-07-08"],
  [{ v: 46211.75, format: 22 }, "date", "2026-07-08"],
  [{ v: 46211.75, format: 22 }, "text", "08/07/2026 18:00"],
  [{ v: 46211, format: 31 }, "date", "2026-07-08"],
  [{ v: 46211, format: 31 }, "text", "08/07/2026"],
  [{ v: 46211, format: "yyyy\\-mm\\-dd" }, "text", "2026-07-08"],
  [{ v: 7, format: "\\I\\D\\-000" }, "text", "ID-007"],
  [{ v: 7.5, format: "0.0\\ \\h" }, "number", "7.5"],
  [{ v: 15, format: "0\\%" }, "number", "15"],
  [{ v: 0, f: "5-5" }, "number", "0"],
  [{ v: 1234.5, format: "#,##0.00" }, "number", "1234.50"],
  [{ v: 1.005, format: "0.0" }, "number", "1.005"],
  [{ v: 60, format: "[$₪-40D] #,##0.00" }, "number", /a date or a number/],
  [{ v: 12.5, format: "[$₪-40D] #,##0.00" }, "number", "12.50"],
  [{ v: 60, format: "[$₪-40D] #,##0.00" }, "number", "60.00", 'date1904="1"'],
  [{ v: 1234.56, format: "[$₪-40D] #,##0.00" }, "number", "1234.56"],
  [{ v: 0.75, format: 20 }, "text", "18:00"],
  [{ v: 0.75, format: 20 }, "date", /no date/],
  [{ v: 46211, format: "d.m" }, "number", /holds the date/],
  [{ v: 0.15, format: 9 }, "number", /15%/],
  [{ f: "5-5" }, "number", /no stored result/],
  [{ v: 5, format: STRUCK }, "number", /struck through/],
  [{ v: "", t: "str", f: '""' }, "text", ""],
  [{ v: "#N/A", t: "e" }, "text", /the error #N\/A/],
  [1.2345e19, "text", /more digits/],
])("the cell %j as a %s is %s", async ([stored, type, expected, properties]) => {
  const { rows } = await tableOf(workbook([{ rows: [HEADER, ["A", stored, "x"]] }], properties));
  const cell = rows[0].cells[1];
  const reading = damageOf(cell) ? { problem: damageOf(cell) } : READERS[type]([cell])(cell);
  expect(reading).toEqual(
    typeof expected === "string" ? { value: expected } : { problem: expect.stringMatching(expected) },
  );
});

test("currencies that differ only in the cells' formats are not mixed", async () => {
  const rows = [HEADER, ["A", { v: 100, format: '"$"0' }], ["B", { v: 100, format: "0\\ [$€-407]" }]];
  expect(feesOf(await tableOf(workbook([{ rows }]))).join()).toMatch(
    /beside amounts in €.*beside amounts in \$/,
  );
});

test("a sum of its own column is passed over, and other formulas are rows", async () => {
  const under = (f) => workbook([{ rows: [HEADER, ["A", 10], ["B", 20], ["C7", { f, v: 45 }]] }]);
  for (const f of ["SUM(B2:B3)", "SUBTOTAL(109,$B$2:$B$3)"])
    expect((await tableOf(under(f))).skipped).toEqual([{ number: 4, reason: "total" }]);
  for (const f of ["75-SUM(B2:B3)", "SUM(C4:E4)", "SUM(Lines!B2:B3)"])
    expect([feesOf(await tableOf(under(f))), await faultsIn(under(f))]).toEqual([["10", "20", "45"], ""]);
  for (const f of ["AVERAGE(B2:B3)", 'SUMIF(A2:A3,"A",B2:B3)', "SUM(B2:B2)+SUM(B3:B3)"])
    expect(await faultsIn(under(f))).toBe("B4");
});

test("a template's unused rows are passed over, and a row with gaps is not", async () => {
  const header = ["no", "name", "fee", "tax", undefined, "kinds"];
  const row = (no, name, fee) => [no, name, fee, { f: "C2*0.2", v: 0 }, undefined, "cash"];
  const rows = [header, row(1, "A", 10), row(2), row(3, "B"), row(9), row(10, undefined, { f: "C2" })];
  const table = await tableOf(workbook([{ rows }]));
  expect(table.skipped).toEqual([{ number: 3, reason: "unused" }]);
  expect(table.rows.map(({ number }) => number)).toEqual([2, 4, 5, 6]);
});

test("a row of formulas that were never worked out is no empty row", async () => {
  const { rows } = await tableOf(
    workbook([{ rows: [HEADER, ["A", 10], [{ f: "May!A2" }, { f: "May!B2" }]] }]),
  );
  expect(damageOf(rows[1].cells[1])).toContain("no stored result");
});

test("a tab that holds a chart is passed over, and a worksheet that is missing is not", async () => {
  const book = workbook([{ name: "Chart" }, { rows: [HEADER, ["A", 10]] }, { name: "Notes", rows: [] }]);
  expect(feesOf(await tableOf(book))).toEqual(["10"]);
  const damaged = zipSync(unzipSync(book, { filter: ({ name }) => !name.endsWith("sheet2.xml") }));
  await expect(tableOf(damaged)).rejects.toThrow(/missing.*Notes/);
});

test("hidden rows need a choice", async () => {
  const book = workbook([{ rows: [HEADER, ["A", 10], ["B", 20], ["C", 7]], hiddenRows: [3] }]);
  await expect(tableOf(book)).rejects.toThrow(/Row 3 is hidden.*--hidden-rows skip/);
  const table = await tableOf(book, { hiddenRows: "skip" });
  expect([feesOf(table), table.skipped]).toEqual([["10", "7"], [{ number: 3, reason: "hidden" }]]);
  expect(feesOf(await tableOf(book, { hiddenRows: "run" }))).toEqual(["10", "20", "7"]);
});

test("last month's worksheet or column never stands in for one that was renamed", async () => {
  const july = {
    name: "July",
    rows: [
      ["name", "fee (EUR)"],
      ["A", 10],
    ],
  };
  const june = { name: "June", rows: [HEADER, ["B", 20]] };
  const book = workbook([july, { ...june, state: "hidden" }]);
  await expect(tableOf(book)).rejects.toThrow(
    /worksheet July, has: name, fee \(EUR\)[\s\S]*--column[\s\S]*June/,
  );
  expect((await tableOf(book, { columns: ["fee (EUR)"], amounts: [] })).worksheet).toBe("July");
  expect(feesOf(await tableOf(book, { worksheet: "june" }))).toEqual(["20"]);
  await expect(tableOf(workbook([july, june]))).rejects.toThrow(/July and June.*--sheet/);
  expect((await tableOf(workbook([{ name: "Notes", rows: [["Read me"]] }, june]))).worksheet).toBe("June");
  const columns = workbook([
    {
      rows: [
        [...HEADER, "fee (EUR)"],
        ["A", 10, 20],
      ],
      hiddenColumn: 2,
    },
  ]);
  await expect(tableOf(columns)).rejects.toThrow(/B1 is hidden.*C1 is shown/);
});

test("a merged name holds for each of its rows, and a merged amount for none", async () => {
  const merged = (rows, ...merges) => tableOf(workbook([{ rows: [HEADER, ...rows], merges }]));
  const fees = await merged([["A", 200], ["B"]], "B2:B3");
  expect(feesOf(fees)).toEqual(Array(2).fill(expect.stringContaining("merged over B2:B3")));
  expect(readText(fees.rows[1].cells[1]).problem).toContain("merged over");
  const names = await merged(
    [
      ["A", 10],
      [undefined, 20],
    ],
    "A2:A3",
  );
  expect(names.rows.map(({ cells }) => readText(cells[0]).value)).toEqual(["A", "A"]);
  expect(feesOf(await merged([["A", 200], []], "A2:A3", "B2:B3"))).toEqual(["200"]);
  expect(damageOf((await merged([[2026]], "A2:B2")).rows[0].cells[1])).toContain("merged into A2:B2");
});

test("files past the limits are refused", async () => {
  const big = fileOf("");
  truncateSync(big, 21 * 2 ** 20);
  await expect(readTable(big, { columns: [] })).rejects.toThrow("limit of 20 MiB");
  const zip = Buffer.from(zipSync({ "a.xml": randomBytes(200_000) }));
  // The size of the entry, as the archive's directory declares it.
  zip.writeUInt32LE(101 * 2 ** 20, zip.indexOf("PK\x01\x02") + 24);
  await expect(tableOf(zip)).rejects.toThrow("unpacks to more");
});

test("a fifth of the most rows is read in a fifth of a 256 MB heap", async () => {
  const rows = Array.from({ length: 20_000 }, (_, at) => [
    `Person ${at}`,
    { v: at + 0.5, format: 4 },
    { v: 46_000 + (at % 300), format: 14 },
    `Seen on round ${at}`,
    at,
  ]);
  const path = fileOf(workbook([{ rows: [[...HEADER, "due", "note", "visit"], ...rows] }]));
  await build({
    stdin: {
      contents: `import { readTable } from "./index";
        readTable(process.argv[2], { columns: ["fee"] }).then(({ rows }) => console.log(rows.length));`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    conditions: ["@flow/source"],
    platform: "node",
    bundle: true,
    outfile: `${path}.cjs`,
  });
  expect(String(execFileSync(process.execPath, ["--max-old-space-size=51", `${path}.cjs`, path]))).toBe(
    "20000\n",
  );
});
