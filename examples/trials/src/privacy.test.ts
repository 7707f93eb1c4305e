import { mkdirSync, readdirSync, statSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { openDesk } from "../test/desk";
import { each, serve } from "../test/site";

const TOKEN = "tk9f3b7c1d5e8a2046";
const PEOPLE = [
  [4711, "C-1001", "Ann Baker", "219-09-9999", "1971-02-03"],
  [4712, "C-1002", "Bob Clark", "078-05-1120", "1982-04-05"],
  [4713, "C-1003", "Carl Dunn", "457-55-5462", "1993-06-07"],
];
const SCRIPT = `export default async (page) => {
  await page.click("tr:has-text('C-1002') a");
  await page.fill("input", "120.50");
  await page.click("button");
};`;

/** A list of customers, and a form that pays one. It turns down a large sum in plain words. */
function payments(db) {
  db.exec(
    "CREATE TABLE customers (id INTEGER PRIMARY KEY, number, name, ssn, born); CREATE TABLE payments (id INTEGER PRIMARY KEY, customer_id REFERENCES customers, amount)",
  );
  for (const row of PEOPLE) db.prepare("INSERT INTO customers VALUES (?, ?, ?, ?, ?)").run(...row);
  const row = ([id, ...cells]) =>
    `<tr>${each(cells, (it) => `<td>${it}`)}<td><a href="/${id}?access_token=${TOKEN}">Open</a>`;
  return (url, form) => {
    const [id, number, name] = PEOPLE.find(([it]) => url.pathname === `/${it}`) ?? [];
    if (!id)
      return `<h1>Customers</h1><table><tr><th>Number<th>Name<th>SSN<th>Date of birth<th>${each(PEOPLE, row)}</table>`;
    const page = (more) =>
      `<h1>${name} ${number}</h1>${more}<form method=post><label>Amount <input name=amount value="${form?.amount ?? ""}"></label><button>Pay</button></form>`;
    if (!form || form.amount > 900) return page(form ? "<p>Over \u202ethe\u001b[2J limit</p>" : "");
    db.prepare("INSERT INTO payments (customer_id, amount) VALUES (?, ?)").run(id, form.amount);
    return "<h1>Paid</h1>";
  };
}

test("no file or stream gives away a planted token or personal datum, and each says what happened", async ({
  onTestFinished,
}) => {
  const desk = openDesk();
  mkdirSync(desk.path("app"));
  const db = new Database(desk.path("app/pay.db"));
  const [recorded, live] = await (async (respond) => [await serve(respond), await serve(respond)])(
    payments(db),
  );
  onTestFinished(() => Promise.all([recorded.close(), live.close(), db.close(), desk.close()]));
  desk.write("app/demo.mjs", SCRIPT);
  desk.write("app/rows.csv", "number,amount\nC-1001,950.00\nC-1004,5.00\n");
  let streams = "";
  async function flow(line) {
    const ended = await desk.flow(line.split(" "));
    streams += ended.stdout + ended.stderr;
    return { ...ended, said: ended.stdout + ended.stderr };
  }
  const on = `--url ${live.url} --oracle sqlite:app/pay.db --yes --timeout 2`;

  await flow(`record ${recorded.url} --out recording --script app/demo.mjs --oracle sqlite:app/pay.db`);
  const tried = await flow(
    "compile recording --out bundle --param number=C-1002 --param amount=120.50 --try",
  );
  expect([tried.code, tried.said, recorded.posts.length]).toEqual([
    0,
    expect.stringContaining("up to its first write"),
    1,
  ]);
  streams = "";

  const paid = await flow(
    `replay bundle --param number=C-1003 --param amount=85.00 --out runs/paid --json ${on}`,
  );
  expect(JSON.parse(paid.stdout)).toMatchObject({ status: "verified", folder: desk.path("runs/paid") });
  expect(paid.said).not.toContain(recorded.url);
  const [header] = desk.read("runs/paid/report.html").split("</header>");
  expect(header).toMatch(/Name: Carl Dunn.*Amount: 85\.00/s);

  const batch = await flow(`batch bundle --rows app/rows.csv --out batch ${on}`);
  expect(batch.said).toMatch(
    /Row 2 \(C-1001\): Halted.*came back with "Over the.*Nothing was written.*Row 3 \(C-1004\)/s,
  );
  expect(desk.read("batch/summary.html")).toContain("C-1004");

  const files = Object.entries({ ...desk.files(), streams }).filter(([name]) => !name.startsWith("app/"));
  const holding = (pattern) => files.filter(([, text]) => pattern.test(text)).map(([name]) => name);
  expect(holding(new RegExp(TOKEN))).toEqual([]);
  // A recording keeps the rows that it saw, and the state of a halted run its own record, to be resumed.
  const personal = new RegExp(PEOPLE.flatMap((it) => it.slice(3)).join("|"));
  expect(holding(personal).filter((name) => !/(recording|state)\.json$/.test(name))).toEqual([]);
  expect(desk.read("bundle/workflow.json")).not.toContain("Bob Clark");
  expect(
    ["\u202e", "\u001b"].filter((it) => (streams + desk.read("batch/results.csv")).includes(it)),
  ).toEqual([]);
  const made = readdirSync(desk.path("."), { recursive: true }).filter((name) => !name.startsWith("app"));
  expect(made.filter((name) => statSync(desk.path(name)).mode & 0o077)).toEqual([]);
});
