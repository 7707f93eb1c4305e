import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readGrids } from "@flow/sheets";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { withInvalid } from "../batch/results";
import { readSheet, writeResults } from "./index";

const dir = mkdtempSync(join(tmpdir(), "flow-sheet-"));
afterAll(() => rmSync(dir, { recursive: true }));

const workflow = {
  params: {
    account: { type: "text" },
    name: { type: "text" },
    fee: { type: "number" },
    due_on: { type: "date" },
  },
  steps: [],
};
const EXPECTED = [
  { account: "007", name: "Zoë Müller", fee: "1234.50", due_on: "2026-07-08" },
  { account: "12345678901234567890", name: "Khan, Omar", fee: "85.00", due_on: "2026-01-31" },
];
const CLEAN =
  'account,name,fee,due_on\n007,Zoë Müller,1234.50,2026-07-08\n12345678901234567890,"Khan, Omar",85.00,2026-01-31\n';
const split = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const dates = (one, other) => CLEAN.replace("2026-07-08", one).replace("2026-01-31", other);

async function read(content, { name = "rows.csv", ...options } = {}) {
  writeFileSync(join(dir, name), content);
  return (await readSheet(join(dir, name), workflow, options)).rows.map((row) => row.params);
}

test.for(
  Object.entries({
    clean: [CLEAN],
    "a byte-order mark and CRLF": [`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    "UTF-16 and tabs": [Buffer.from(`\ufeff${split("\t")}`, "utf16le"), { name: "rows.txt" }],
    "Windows-1252, when told": [Buffer.from(CLEAN, "latin1"), { encoding: "windows-1252" }],
    "semicolons and decimal commas": [
      split(";").replace("1234.50", "1.234,50 €").replace("85.00", "85,00 €"),
    ],
    "a declared delimiter": [`sep=|\n${split("|")}`],
    "a title and empty rows": [`Fees, July\n\n${CLEAN.replace("\n1", "\n,,,\n\n1")}\n\n`],
    "a repeated header": [`${CLEAN}account,name,fee,due_on\n`],
    "spaces after commas": [split(", ")],
    "guarded zeros": [CLEAN.replace("007", '="007"')],
    "other headers, order and columns": [
      'Due On,Remark,FEE,Name,Account \n2026-07-08,x,"$1,234.50",Zoë Müller,007\n2026-01-31,,85.00,"Khan, Omar",12345678901234567890',
    ],
    "days first": [dates("08.07.2026", "31.01.2026")],
    "months first": [dates("7/8/2026", "1/31/2026 0:00")],
    "named months": [dates("8-Jul-2026", '"January 31, 2026"')],
    "one list in JSON": [JSON.stringify(EXPECTED, null, 2), { name: "rows.json" }],
    "JSON Lines": [
      EXPECTED.map((row) => JSON.stringify(row).replace(/"([1-9][\d.]+)"/g, "$1")).join("\r\n\r\n"),
      { name: "rows.jsonl" },
    ],
  }),
)("a sheet with %s gives the clean file's rows", async ([, [content, options]]) => {
  expect(await read(content, options)).toEqual(EXPECTED);
});

test.for([
  [Buffer.from(CLEAN, "latin1"), /Cell B2 \(name\).*--encoding/],
  [dates("08/07/2026", "03/01/2026"), /Cell D2 .*2026-07-08 or 2026-08-07.*--date-order/],
  [dates("08/07/26", "2026-02-30"), /Cell D2 .*no date[\s\S]*Cell D3 .*no date/],
  [CLEAN.replace("1234.50", '"1,234"').replace("85.00", "85"), /Cell C2 .*1234 or 1.234.*--decimal/],
  [CLEAN.replace("12345678901234567890", "1.23457E+19"), /Cell A3 .*cut short/],
  [CLEAN.replace('"Khan, Omar"', "Khan, Omar"), /Cell E3 .*more cells/],
  [CLEAN.replace('Omar"', "Omar"), /Cell B3 opens a quote/],
  [CLEAN.replace("fee", "cost"), /no column for fee.*cost/],
  [CLEAN.replace("due_on", "due_on,fee"), /Two columns are named fee/],
  [CLEAN.split("\n")[0], /no rows/],
  ["", /empty/],
  [`${"x,".repeat(600)}\n`, /500 columns/],
  [`{"name":${"[".repeat(50_000)}`, /Line 1 .*nested/, "rows.jsonl"],
  [CLEAN, /cannot be opened as a workbook/, "rows.xlsx"],
])("a sheet that cannot be trusted names the cause: %#", async ([content, message, name]) => {
  await expect(read(content, { name })).rejects.toThrow(message);
});

test("a key that a spreadsheet has cut short is refused", async () => {
  const keyed = CLEAN.replace("due_on", "due_on,visit")
    .replace("07-08", "07-08,1.23457E+15")
    .replace("01-31", "01-31,7");
  await expect(read(keyed, { key: "visit" })).rejects.toThrow(/Cell E2 \(visit\).*cut short/);
});

test("skipInvalid gives the good rows, and the results report the others in their places", async () => {
  const [path, out] = [join(dir, "mixed.csv"), join(dir, "mixed-results.csv")];
  const lines = ["a,free", "b,10", "c,7", "c,x", ",9", "d,11"].map((it) => `${it},Zoë,2026-07-08`);
  writeFileSync(path, ["account,fee,name,due_on", ...lines].join("\n"));
  const sheet = await readSheet(path, workflow, { key: "account", skipInvalid: true });
  expect(sheet.rows.map((row) => row.key)).toEqual(["b", "d"]);

  const ran = sheet.rows.map(({ number }) => ({ number, status: "verified", outputs: {} }));
  await writeResults(out, sheet, { rows: withInvalid(ran, sheet.invalid) });
  const [{ rows }] = await readGrids(out, readFileSync(out));
  expect(rows.slice(1).map((row) => `${row[0]} ${row[4]} ${row[5]}`)).toEqual([
    'a invalid Cell B2 (fee) holds "free", which is no number.',
    "b verified ",
    'c invalid Rows 4 and 5 have the same key, "c".',
    'c invalid Cell B5 (fee) holds "x", which is no number.',
    " invalid Row 6 has no key.",
    "d verified ",
  ]);
  await expect(read(CLEAN.replaceAll("2026", "x"), { skipInvalid: true })).rejects.toThrow("Cell D2");
});

test("no cell of the results can become a formula", async () => {
  const cells = ["=1+1", "+1", "-1", "@A1", " =1", "\t=1"];
  const sheet = { header: cells, rows: [{ number: 2, cells }] };
  const batch = {
    rows: [{ number: 2, status: "halted", message: "=2", outputs: { total: "=3" }, folder: "rows/a" }],
  };
  for (const name of ["results.csv", "results.xlsx"]) await writeResults(join(dir, name), sheet, batch);
  const written = readFileSync(join(dir, "results.csv"), "utf8");
  expect(written).toContain(`"halted","'=2","'=3","rows/a/report.html"`);
  expect(written).not.toMatch(/"\s*[=+\-@]/);

  const bytes = readFileSync(join(dir, "results.xlsx"));
  expect((await readGrids("results.xlsx", bytes))[0].rows[1].slice(0, 6)).toEqual(cells);
  const xml = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
  expect([/<f[ >]/.test(xml), xml.includes('<hyperlink ref="J2"')]).toEqual([false, true]);
});
