import { execFileSync, spawn } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import Database from "libsql";
import { expect, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { conformance, putWith, SQL_TABLES } from "../test/conformance";
import { sqlConformance } from "../test/sql-conformance";
import { readAll, scratchFolder, sqliteStore } from "../test/stores";
import { watchChanges } from "./index";
import { sqliteOracle } from "./sqlite";

conformance(async () => {
  const { db, oracle, path } = await sqliteStore(SQL_TABLES);
  return {
    oracle,
    put: putWith(
      (sql, values) => db.prepare(sql).run(values),
      () => "?",
    ),
    cut: () => renameSync(path, `${path}.gone`),
  };
});

test("reads every kind of value, under any name", async () => {
  const { oracle } = await sqliteStore(`CREATE TABLE "a ""b" (__proto__, "c d");
    INSERT INTO "a ""b" VALUES (9007199254740993, 0.30000000000000004), ('a' || char(0) || 'b', CAST(x'61ff' AS TEXT)), ('', NULL), (x'00ff', '{"a":1}');`);
  expect((await readAll(oracle, 'a "b')).map(Object.values)).toEqual([
    ["9007199254740993", "0.30000000000000004"],
    ["a\0b", "a\ufffd"],
    ["", null],
    [expect.stringMatching(/^blob:[\da-f]{32}$/), '{"a":1}'],
  ]);
});

test("reads a table of 300 columns", async () => {
  const columns = Array.from({ length: 300 }, (_, index) => `c${index} DEFAULT ${index}`);
  const { oracle } = await sqliteStore(`CREATE TABLE wide (${columns}); INSERT INTO wide DEFAULT VALUES`);
  expect(await readAll(oracle, "wide")).toMatchObject([{ c0: "0", c100: "100", c299: "299" }]);
});

test("sees composite keys, and equal rows without a key", async () => {
  const { db, oracle } =
    await sqliteStore(`CREATE TABLE lines (n, invoice, qty, PRIMARY KEY (invoice, n)); CREATE TABLE tags (tag);
    INSERT INTO lines VALUES (1, 'A', 1), (2, 'A', 1); INSERT INTO tags VALUES ('x')`);
  const watcher = await watchChanges(oracle);
  db.exec("UPDATE lines SET qty = 5 WHERE n = 2; INSERT INTO tags VALUES ('x')");
  expect((await watcher.changes()).rows).toEqual([
    { table: "lines", before: { n: "2", invoice: "A", qty: "1" }, after: { n: "2", invoice: "A", qty: "5" } },
    { table: "tags", after: { tag: "x" } },
  ]);
});

test("in WAL mode sees one moment, and nothing uncommitted", async () => {
  const { db, oracle } = await sqliteStore("CREATE TABLE t (id INTEGER PRIMARY KEY)");
  db.exec("BEGIN IMMEDIATE; INSERT INTO t VALUES (1)");
  const during = await oracle.look(async (view) => {
    db.exec("COMMIT");
    return [...view.read(view.tables[0])].flat();
  });
  expect(during).toEqual([]);
  expect(await readAll(oracle, "t")).toEqual([{ id: "1" }]);
});

test("leaves the file as it was, and no lock behind after a read that stops early", async () => {
  const rows =
    "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 5000) SELECT i FROM c";
  const { db, oracle, path } = await sqliteStore(`CREATE TABLE t AS ${rows}`, { journal: "delete" });
  const bytes = readFileSync(path);
  await oracle.look(async (view) => {
    for (const _ of view.read(view.tables[0])) return;
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
  db.exec("DELETE FROM t");
  expect(await readAll(oracle, "t")).toEqual([]);
});

test("follows a file that is replaced", async () => {
  const { oracle, path } = await sqliteStore("CREATE TABLE t (a); INSERT INTO t VALUES ('old')", {
    journal: "delete",
  });
  const watcher = await watchChanges(oracle);
  new Database(`${path}.new`).exec("CREATE TABLE t (a); INSERT INTO t VALUES ('new')");
  renameSync(`${path}.new`, path);
  expect((await watcher.changes()).rows.map(({ after }) => after?.a)).toContain("new");
});

test("never creates a file, and says when one is no database", async () => {
  const path = join(scratchFolder(), "app.db");
  await expect(sqliteOracle(path)).rejects.toThrow(/Cannot read sqlite:.*no such file/);
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, "This is a text file, and long enough to have a header.".repeat(10));
  await expect(sqliteOracle(path)).rejects.toThrow(/not a database/);
});

const python = (script, ...args) => ["python3", ["-c", `import sqlite3, sys, time\n${script}`, ...args]];

test.skipIf(process.platform !== "linux")(
  "leaves no descriptor behind when it cannot open a file",
  async () => {
    const path = join(scratchFolder(), "app.db");
    writeFileSync(path, "No database.");
    const open = () => readdirSync("/proc/self/fd").length;
    const before = open();
    for (let time = 0; time < 20; time++) await expect(sqliteOracle(path)).rejects.toThrow();
    expect(open()).toBeLessThanOrEqual(before);
  },
);

test.skipIf(skipReason(["python3"]))(
  "reads around the application's own collations and functions",
  async () => {
    const path = join(scratchFolder(), "app.db");
    const script = `db = sqlite3.connect(sys.argv[1])
db.create_collation("own", lambda a, b: (a > b) - (a < b))
db.create_function("own", 1, str, deterministic=True)
db.executescript("""CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT COLLATE own, hidden AS (own(name)), loud AS (upper(name)));
  CREATE INDEX by_name ON t (name); CREATE TABLE w (k TEXT COLLATE own PRIMARY KEY) WITHOUT ROWID; INSERT INTO t (name) VALUES ('a'), ('b')""")`;
    execFileSync(...python(script, path));
    const oracle = await sqliteOracle(path);
    expect(await readAll(oracle, "t", { column: "name", values: ["b"] })).toEqual([
      { id: "2", name: "b", loud: "B" },
    ]);
    expect(oracle.blindSpots.toSorted().join()).toMatch(/^t.hidden, which .*w, which/);
    await oracle.close();
  },
);

// The writer opens the file for each commit, so its log comes and goes. Under root it is another user.
test.skipIf(skipReason(["python3"])).each(["delete", "wal"])(
  "a writer that waits for no lock commits 1,000 times beside it, and each look is whole: %s",
  async (journal) => {
    const folder = scratchFolder();
    chmodSync(folder, 0o777);
    const path = join(folder, "app.db");
    const account = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const schema = `PRAGMA journal_mode = ${journal}; CREATE TABLE a (n); CREATE TABLE b (n)`;
    execFileSync(
      ...python(`db = sqlite3.connect(sys.argv[1]); db.executescript("${schema}"); db.close()`, path),
      account,
    );
    const oracle = await sqliteOracle(path);
    const counts = () =>
      oracle.look(async (view) => view.tables.map((table) => [...view.read(table)].flat().length));
    await counts();
    expect(readdirSync(folder)).toEqual(["app.db"]);

    const script = `for n in range(1000):
  db = sqlite3.connect(sys.argv[1], timeout=0)
  db.executescript("PRAGMA synchronous = off; BEGIN; INSERT INTO a VALUES (1); INSERT INTO b VALUES (1); COMMIT")
  db.close()
  time.sleep(0.02 if n % 50 == 0 else 0)`;
    const writer = spawn(...python(script, path), { ...account, stdio: "inherit" });
    const seen = new Set();
    while (writer.exitCode === null) {
      const [a, b] = await counts();
      expect(a).toBe(b);
      seen.add(a);
      await setImmediate();
    }
    expect([writer.exitCode, await counts()]).toEqual([0, [1000, 1000]]);
    expect(seen.size).toBeGreaterThan(2);
    expect(readdirSync(folder)).toEqual(["app.db"]);
    await oracle.close();
  },
);

test("follows a log through its checkpoints, a rollback, a new table and a vacuum", async () => {
  const { db, oracle } = await sqliteStore(
    "CREATE TABLE t (id INTEGER PRIMARY KEY, body); PRAGMA cache_size = 5",
  );
  const acts = [
    "INSERT INTO t (body) VALUES (hex(randomblob(3000)))",
    "UPDATE t SET body = hex(randomblob(9)) WHERE id % 2 = 0",
    "DELETE FROM t WHERE id = (SELECT min(id) FROM t)",
    "BEGIN; INSERT INTO t (body) VALUES (hex(randomblob(60000))); ROLLBACK",
    "PRAGMA wal_checkpoint(PASSIVE)",
    "PRAGMA wal_checkpoint(TRUNCATE)",
    "CREATE TABLE IF NOT EXISTS u (a)",
    "VACUUM",
  ];
  for (const some of fc.sample(fc.array(fc.constantFrom(...acts), { maxLength: 3 }), {
    seed: 5,
    numRuns: 80,
  })) {
    for (const sql of some) db.exec(sql);
    expect(await readAll(oracle, "t")).toEqual(
      db.prepare("SELECT CAST(id AS TEXT) AS id, body FROM t ORDER BY t.id").all(),
    );
  }
});

sqlConformance(async () => {
  const { db, oracle } = await sqliteStore("");
  return { oracle, exec: (sql) => db.exec(sql) };
});
