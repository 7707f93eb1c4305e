import { appendFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { conformance } from "../test/conformance";
import { demonstrate, param } from "../test/demonstrate";
import { readAll, scratchFolder } from "../test/stores";
import { filesOracle } from "./files";

function folder() {
  const root = scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  return { root, write, oracle: filesOracle(root) };
}

conformance(async () => {
  const { root, write, oracle } = folder();
  const put = (tables) => {
    for (const [name, rows] of Object.entries(tables)) write(`${name}/all.json`, JSON.stringify(rows));
  };
  return { oracle, put, cut: () => rmSync(root, { recursive: true }) };
});

test("verifies one line of a file while it moves, and caches and sessions churn", async () => {
  const { write, oracle } = folder();
  const HASH = "$2y$10$abcdefghijklmnopqrstuv0123456789";
  const line = (user, email, groups = "user") => `${user}:${HASH}:John Smith:${email}:${groups}`;
  let count = 0;
  const churn = () => {
    write(`data/cache/${++count}/page.xhtml`, `<p>${count}</p>`);
    write(`sessions/sess_k${count}x9q`, 'user|s:4:"demo";');
    write("conf/hits.state", `hits=${count}\ntoken=abcdefghijk${count}`);
    write(`server-${count}.log`, "GET /");
  };
  const save =
    (...lines) =>
    () => {
      churn();
      write("conf/users.auth.php", `# <?php exit()?>\n${lines.join("\n")}\n`);
    };
  const reset = save(line("jsmith", "a@x.test"), line("jsmith2", "b@x.test"));
  reset();
  const { run, noise, recording } = await demonstrate(oracle, [
    { id: "open", act: churn, picks: { user: ["jsmith", "identifier"], name: ["John Smith", "name"] } },
    {
      id: "save",
      posts: true,
      entered: [param("Mail", "new@x.test", "mail")],
      act: save(line("jsmith2", "b@x.test"), line("jsmith", "new@x.test")),
    },
  ]);
  expect(noise.tables).toEqual(["data/cache", "data/cache/*", "sessions", "sessions/*"]);
  expect(recording).not.toMatch(/abcdefghijk|sess_k/);
  const verdictOf = async (...lines) => {
    reset();
    return run(save(...lines), {
      params: { mail: "c@x.test" },
      keys: { user: "jsmith2", name: "John Smith" },
    });
  };
  const [first, good] = [line("jsmith", "a@x.test"), line("jsmith2", "c@x.test")];
  expect((await verdictOf(good, first)).verdict).toBe("confirmed");
  expect((await verdictOf(first, line("jsmith2", "c@x.test", "admin"))).reason).toMatch(
    /field5 is "admin", expected it to stay "user"/,
  );
  expect((await verdictOf(line("jsmith", "c@x.test"), line("jsmith2", "b@x.test"))).verdict).toBe("refuted");
  expect((await verdictOf(first, good, good)).verdict).toBe("refuted");
  const lost = await verdictOf(good);
  expect(lost.verdict).toBe("refuted");
  expect(JSON.stringify(lost)).not.toContain("abcdefghijk");
});

test("verifies a document that is named after a parameter, in a folder that does not exist yet", async () => {
  const { root, write, oracle } = folder();
  const { run } = await demonstrate(oracle, [
    {
      id: "save",
      posts: true,
      entered: [param("Page", "Agenda", "page"), param("Text", "One\nTwo", "text")],
      act: () => write("pages/agenda.txt", "One\nTwo"),
    },
  ]);
  rmSync(join(root, "pages"), { recursive: true });
  const params = { page: "Minutes", text: "A\nB\nC" };
  expect((await run(() => write("pages/minutes.txt", "A\r\nB\r\nC\n"), { params })).verdict).toBe(
    "confirmed",
  );
  expect((await run(() => write("pages/other.txt", "A\nB\nC"), { params })).verdict).toBe("refuted");
});

test("counts what is appended to a text", async () => {
  const { root, write, oracle } = folder();
  write("diary.txt", "Monday\n");
  const append = (text) => () => appendFileSync(join(root, "diary.txt"), text);
  const { run } = await demonstrate(oracle, [
    { id: "save", posts: true, entered: [param("Entry", "Tuesday", "entry")], act: append("* Tuesday\n") },
  ]);
  expect((await run(append("* Friday\n"), { params: { entry: "Friday" } })).verdict).toBe("confirmed");
  expect((await run(append("* Friday\n* Friday\n"), { params: { entry: "Friday" } })).verdict).toBe(
    "refuted",
  );
  expect((await run(() => {}, { params: { entry: "Friday" } })).verdict).toBe("refuted");
});

test("reads CSV by its header, and neither follows a link nor copies a binary", async () => {
  const { root, write, oracle } = folder();
  write("a.csv", '\ufeffname,file\r\n"Sample, Jane",7\r\n');
  write("b.bin", Buffer.from([0, 1, 2]));
  symlinkSync(root, join(root, "loop"));
  expect((await readAll(oracle, ".")).slice(1)).toEqual([
    { file: "a.csv", name: "Sample, Jane", "(file)": "7" },
    { file: "b.bin", text: expect.stringMatching(/^blob:/) },
    { file: "loop", link: root },
  ]);
});

const ledger = (mark, ...rows) =>
  [["customer", "amount", "memo"], ...rows].map((row) => `${row.join(mark)}\r\n`).join("");

test.each([
  ["UTF-16", (...rows) => Buffer.from(`\ufeff${ledger(";", ...rows)}`, "utf16le")],
  ["a title", (...rows) => `Payments of March\n\n${ledger(";", ...rows)}`],
  ["a sep= line", (...rows) => `sep=|\n${ledger("|", ...rows)}`],
  ["tabs and a short row", (...rows) => ledger("\t", ["C-0999"], ...rows)],
  [
    "the encoding that is given",
    (...rows) => Buffer.from(ledger(";", ...rows).replace("ł", "\xb3"), "latin1"),
    "windows-1250",
  ],
])("verifies a payment in a table with %s", async (_, spell, encoding) => {
  const { root, write } = folder();
  const rows = [["C-1000", "1,00", "Old"]];
  const pay =
    (...row) =>
    () =>
      write("paid.csv", spell(...rows, row));
  const reset = () => write("paid.csv", spell(...rows));
  reset();
  const { run } = await demonstrate(filesOracle(root, { encoding }), [
    { id: "open", picks: { customer: ["C-1001", "identifier"] } },
    {
      id: "save",
      posts: true,
      entered: [param("Amount", "37.25", "amount"), param("Memo", "Rent", "memo")],
      act: pay("C-1001", "37,25", "Rent"),
    },
  ]);
  const judge = async (...row) => {
    reset();
    return (
      await run(pay(...row), { params: { amount: "8.5", memo: "Opłata" }, keys: { customer: "C-1002" } })
    ).verdict;
  };
  expect(await judge("C-1002", "8,50", "Opłata")).toBe("confirmed");
  expect(await judge("C-1001", "8,50", "Opłata")).toBe("refuted");
  expect(await judge("C-1002", "85,00", "Opłata")).toBe("refuted");
});

test("reads a table of over 8 MB by its rows", async () => {
  const { write, oracle } = folder();
  write("big.csv", ledger(",", ...Array.from({ length: 900 }, (_, at) => [at, 1, "x".repeat(9500)])));
  expect((await readAll(oracle, ".")).at(-1)).toMatchObject({ customer: "899" });
});

test("a contract that checks none of the entered values confirms nothing", async () => {
  const { write, oracle } = folder();
  let count = 0;
  const save = () => write("ledger.bin", Buffer.from([0, count++]));
  save();
  const { run, contracts, notes } = await demonstrate(oracle, [
    { id: "save", posts: true, entered: [param("Memo", "Rent", "memo")], act: save },
  ]);
  expect(notes.join()).toMatch(/no run can be verified/);
  expect(await run(save, { params: { memo: "Fees" } })).toMatchObject({
    verdict: "cannot-tell",
    reason: expect.stringMatching(/none of the entered/),
  });
  // One that was compiled before contracts said so.
  delete contracts.save.blind;
  expect((await run(save, { params: { memo: "Fees" } })).verdict).toBe("cannot-tell");
});
