import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { numberReader } from "@flow/sheets";
import { parse } from "csv-parse/sync";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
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
  [CLEAN.replace('"Khan, Omar"', "Khan, Omar"), /Row 3 has more cells/],
  [CLEAN.replace('Omar"', "Omar"), /Quote Not Closed/],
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

test("files past the limits are refused", async () => {
  writeFileSync(join(dir, "big.csv"), "");
  truncateSync(join(dir, "big.csv"), 21 * 2 ** 20);
  await expect(readSheet(join(dir, "big.csv"), workflow)).rejects.toThrow("limit of 20 MiB");
  const bomb = zipSync({ "a.xml": new Uint8Array(101 * 2 ** 20) }, { level: 1 });
  await expect(read(bomb, { name: "rows.xlsx" })).rejects.toThrow("unpacks to more");
});

test("a workbook gives what its cells show, and never a number that lost digits", async () => {
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Notes").addRow(["Read me"]);
  const sheet = book.addWorksheet("Fees");
  sheet.addRows([["July"], [], Object.keys(workflow.params)]);
  sheet.addRow([7, { richText: [{ text: "Zoë " }, { text: "Müller" }] }, 1234.5, new Date("2026-07-08")]);
  sheet.addRow(["12345678901234567890", "Khan, Omar", { formula: "80+5", result: 85 }, "2026-01-31"]);
  sheet.getCell("A4").numFmt = "000";
  sheet.getColumn(3).numFmt = "#,##0.00";
  expect(await read(await book.xlsx.writeBuffer(), { name: "rows.xlsx" })).toEqual(EXPECTED);
  sheet.getCell("A5").value = 1.2345e19;
  await expect(read(await book.xlsx.writeBuffer(), { name: "rows.xlsx" })).rejects.toThrow(
    /Cell A5 .*more digits/,
  );
});

test("an amount reads the same in every locale", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR", "sv-SE");
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), locales, (cents, locale) => {
      const cell = { text: (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }) };
      expect(numberReader([cell])(cell)).toEqual({ value: (cents / 100).toFixed(2) });
    }),
    { seed: 1 },
  );
});

test("no cell of the results can become a formula", async () => {
  const cells = ["=1+1", "+1", "-1", "@A1", " =1", "\t=1"];
  const sheet = { header: cells, rows: [{ number: 2, cells }] };
  const batch = {
    rows: [{ number: 2, status: "halted", message: "=2", outputs: { total: "=3" }, folder: "rows/a" }],
  };
  for (const name of ["results.csv", "results.xlsx"]) await writeResults(join(dir, name), sheet, batch);
  const written = parse(readFileSync(join(dir, "results.csv")), { bom: true });
  expect(written[1].slice(6)).toEqual(["halted", "'=2", "'=3", "rows/a/report.html"]);
  expect(written.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  const book = await new ExcelJS.Workbook().xlsx.readFile(join(dir, "results.xlsx"));
  expect(book.worksheets[0].getRow(2).values.slice(1, 7)).toEqual(cells);
});
