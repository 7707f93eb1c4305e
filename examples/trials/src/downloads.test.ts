import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pageSurface } from "@flow/backend-playwright";
import { compile, describeWorkflow } from "@flow/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { each } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
const dir = mkdtempSync(join(tmpdir(), "flow-downloads-"));

/** A one-page PDF. Its readers rebuild the table of offsets that it lacks. */
function pdfOf(lines) {
  const text = `BT /F1 12 Tf 50 750 Td 20 TL ${each(lines, (it) => `(${it}) Tj T* `)}ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  ];
  return `%PDF-1.4\n${each(objects, (it, at) => `${at + 1} 0 obj\n${it}\nendobj\n`)}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

const NAMES = {
  "C-1001": "Ida Berg",
  "C-1002": "Omar Khan",
  "C-1003": "Mia Lund",
  "C-1004": "Tom Reed",
  "C-1005": "Eva Roth",
  "C-1006": "Lev Adler",
};
const statement = (number, ...more) => pdfOf(["Statement", NAMES[number], `Account: ${number}`, ...more]);
const FILES = {
  "C-1001": [
    statement("C-1001"),
    "Bookings of May\n\nDay;Text;Amount\n30.05.2026;Rent;-1.200,00\n31.05.2026;Pay;85,50\n",
  ],
  "C-1002": [
    statement("C-1002"),
    'Text;Day;Amount\n"Fee; June";01.06.2026;1.250\nPay;02.06.2026;\nTotal;;1.250\n',
  ],
  "C-1003": [statement("C-1001", "Transfer to Mia Lund, C-1003"), "Day;Text;Amount\n"],
  "C-1005": [statement("C-1005"), "Day;Text;Amount\n30.05.2026;Rent;-1.200,00\n31.05.2026;Pa"],
  "C-1004": ["<h1>Please sign in</h1>", "<h1>Please sign in</h1>"],
};

const server = createServer(({ url }, response) => {
  const [, number, file] = url.split("/");
  if (file) response.writeHead(200, { "content-disposition": `attachment; filename=${file}` });
  else response.writeHead(200, { "content-type": "text/html" });
  if (file && number === "C-1006") return void response.write("Day;Text;Amount\n".repeat(500));
  const row = ([it, name]) => `<tr><td>${it}<td>${name}<td><a href="/${it}">Open</a>`;
  response.end(
    file
      ? FILES[number][Number(file.endsWith("csv"))]
      : NAMES[number]
        ? `<h1>${NAMES[number]} (${number})</h1><a href="/${number}/a.pdf">Statement</a> <a href="/${number}/a.csv">Export</a>`
        : `<table><thead><tr><th>Number<th>Name<th><tbody>${each(Object.entries(NAMES), row)}</table>`,
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(dir, { recursive: true });
  return lab.close();
});

const recording = await lab.record(`http://127.0.0.1:${server.address().port}/`, async (page) => {
  await page.getByRole("link").first().click();
  for (const name of ["Export", "Statement"])
    await Promise.all([
      page.waitForEvent("download").then((it) => it.path()),
      page.getByRole("link", { name }).click(),
    ]);
});
const { workflow } = compile(recording, { params: { number: "C-1001" }, tables: { bookings: "Rent" } });

const run = (number, options) =>
  lab.withPage((page) => {
    const surface = pageSurface(page, { downloadPath: (name) => join(dir, `${number}-${name}`) });
    return lab.replayOn(page, workflow, { surface, params: { number }, ...options });
  });

test("a PDF that named the subject in the demonstration must do so in every run", () => {
  expect(describeWorkflow(workflow).join("\n")).toMatch(/a PDF is downloaded that names .*account: </);
});

describe.concurrent("downloads", () => {
  test("a CSV file is a typed table, and the subject's own statement is passed on", async ({ expect }) => {
    const { status, outputs, downloads, message } = await run("C-1002");
    expect([status, downloads.map(({ path }) => existsSync(path))], message).toEqual([
      "completed",
      [true, true],
    ]);
    expect(outputs.bookings).toEqual([
      { Day: "2026-06-01", Text: "Fee; June", Amount: 1250 },
      { Day: "2026-06-02", Text: "Pay", Amount: null },
    ]);
  });

  test("another's statement is never passed on, though it mentions the subject", async ({ expect }) => {
    const { stop, outputs, downloads } = await run("C-1003");
    expect([stop.reason, outputs.bookings, downloads.map(({ name }) => name)]).toEqual([
      "wrong-subject",
      [],
      ["a.csv"],
    ]);
    expect(readdirSync(dir)).not.toContain("C-1003-a.pdf");
  });

  test("a download that does not end in time says so", async ({ expect }) => {
    const { downloads, message } = await run("C-1006", { timeoutMs: 3000 });
    expect([downloads, message]).toEqual([
      [],
      expect.stringContaining("The download began and did not end."),
    ]);
  });

  test("a file that ends within a row is no table", async ({ expect }) => {
    expect((await run("C-1005")).message).toContain("may have been cut off");
  });

  test("a page in a file's place is no empty table", async ({ expect }) => {
    expect((await run("C-1004")).message).toContain("The download cannot be read. It has no column for Day");
  });
});
