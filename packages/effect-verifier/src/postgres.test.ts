import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { conformance, putWith, SQL_TABLES } from "../test/conformance";
import { hurried } from "../test/demonstrate";
import { startPostgres } from "../test/servers";
import { sqlConformance } from "../test/sql-conformance";
import { readAll } from "../test/stores";
import { judgeEffect, takeBaseline } from "./index";
import { openOracle } from "./open";

describe.skipIf(skipReason(["postgresql"]))("PostgreSQL", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  const query = (sql, values?) => server.admin.query(sql, values);
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());
  beforeEach(async () => {
    await query(
      "DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC; ALTER ROLE reader LOGIN",
    );
  });

  conformance(async () => {
    await query(SQL_TABLES);
    return {
      oracle: await openOracle(server.url),
      put: putWith(query, (count) => `$${count}`),
      cut: () => query("ALTER ROLE reader NOLOGIN"),
    };
  });

  const clinic = sqlConformance(async () => ({ oracle: await openOracle(server.url), exec: query }));

  test("tells a colleague's one transaction from the write's own, by their ids", async () => {
    const { oracle, contracts, commit, colleague, good, charge } = await clinic();
    const bindings = {
      params: { kind: "Follow-up", note: "Sore left knee" },
      keys: { mrn: "P1002", "kind.label": "Follow-up", "kind.code": "Follow-up" },
    };
    const judge = async (sql, tick?) => {
      const baseline = await takeBaseline(oracle, contracts.save, { bindings });
      await colleague();
      await commit(sql);
      return (await judgeEffect(baseline, { clock: hurried(tick) })).verdict;
    };
    expect(await judge(good())).toBe("confirmed");
    expect(await judge(good() + charge(13), colleague)).toBe("refuted");
    // On a quiet store, the commit that follows the write is the application's own.
    const baseline = await takeBaseline(oracle, contracts.save, { bindings });
    for (const sql of [good(), charge(13)]) await commit(sql);
    expect((await judgeEffect(baseline, { clock: hurried() })).verdict).toBe("refuted");
  });

  test("on a standby that lags, absence proves nothing", async () => {
    await query("CREATE TABLE notes (id INT PRIMARY KEY, body TEXT)");
    const standby = await startPostgres(server);
    onTestFinished(standby.stop);
    const contract = { changes: [{ kind: "create", table: "notes", fields: { body: "Hello" } }] };
    const baseline = await takeBaseline(await openOracle(standby.url), contract);
    await standby.admin.query("SELECT pg_wal_replay_pause()");
    await query("INSERT INTO notes VALUES (1, 'Hello')");
    expect(await judgeEffect(baseline)).toMatchObject({ verdict: "cannot-tell", unchanged: false });
    await standby.admin.query("SELECT pg_wal_replay_resume()");
    expect((await judgeEffect(baseline, { waitMs: 30_000 })).verdict).toBe("confirmed");
  });

  test("uses TLS as libpq does", async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    const isSecure = async (settings, url = server.url) =>
      (await openOracle(`${url}?${settings}`)).look(async () => {
        const { rows } = await query(
          "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = 'reader' AND xact_start IS NOT NULL ORDER BY backend_start DESC",
        );
        return rows[0].ssl;
      });
    const root = `sslrootcert=${server.certificate}`;
    const byName = server.url.replace("127.0.0.1", "localhost");
    for (const mode of ["prefer", "require", `verify-full&${root}`])
      expect(await isSecure(`sslmode=${mode}`)).toBe(true);
    expect(await isSecure(`sslmode=verify-ca&${root}`, byName)).toBe(true);
    await expect(isSecure(`sslmode=verify-full&${root}`, byName)).rejects.toThrow(/does not match/);
    await expect(isSecure("sslmode=verify-full")).rejects.toThrow(/self.signed/);
    vi.stubEnv("PGSSLMODE", "require");
    expect([await isSecure(""), await isSecure("sslmode=disable")]).toEqual([true, false]);
  });

  test("names a foreign table as not covered", async () => {
    await query(
      "CREATE FOREIGN DATA WRAPPER far; CREATE SERVER away FOREIGN DATA WRAPPER far; CREATE FOREIGN TABLE ledger (id INT) SERVER away",
    );
    const oracle = await openOracle(server.url);
    await oracle.look(async () => {});
    expect(oracle.blindSpots).toEqual(["the foreign table ledger"]);
  });

  test("spells values the same whatever the server's zone, and filters by any type", async () => {
    await query(`CREATE TABLE "a ""b" (n NUMERIC, at TIMESTAMPTZ, yes BOOL, bytes BYTEA, u UUID, i INT, j JSONB);
      INSERT INTO "a ""b" VALUES (12345678901234567890.10, '2026-03-01 09:00+01', true, '\\x00ff', '00000000-0000-0000-0000-000000000001', 7, '{"a":1}')`);
    const oracle = await openOracle(server.url);
    const [row] = await readAll(oracle, 'a "b');
    expect(row).toMatchObject({
      n: "12345678901234567890.10",
      at: "2026-03-01 08:00:00+00",
      yes: "1",
      bytes: expect.stringMatching(/^blob:/),
    });
    for (const column of ["n", "at", "yes", "u", "i", "j"]) {
      const junk = ["x'\0", "99999999999999999999"];
      expect(await readAll(oracle, 'a "b', { column, values: [...junk, row[column]] })).toEqual([row]);
      expect(await readAll(oracle, 'a "b', { column, values: junk })).toEqual([]);
    }
  });

  test("knows composite keys, references, other schemas and partitions", async () => {
    await query(`CREATE SCHEMA books; CREATE TABLE books.invoices (id INT PRIMARY KEY);
      CREATE TABLE lines (n INT, invoice INT REFERENCES books.invoices, PRIMARY KEY (invoice, n));
      CREATE TABLE parts (year INT) PARTITION BY RANGE (year); CREATE TABLE parts_all PARTITION OF parts DEFAULT; INSERT INTO parts VALUES (1), (1)`);
    const oracle = await openOracle(server.url);
    expect(await oracle.look(async ({ tables }) => tables)).toMatchObject([
      { name: "books.invoices" },
      {
        name: "lines",
        key: ["invoice", "n"],
        references: [{ column: "invoice", table: "books.invoices", to: "id" }],
      },
      { name: "parts", key: [] },
    ]);
    expect(await readAll(oracle, "parts")).toHaveLength(2);
    await query("DROP SCHEMA books CASCADE");
  });

  test("says what the role cannot see", async () => {
    await query(`CREATE ROLE narrow LOGIN PASSWORD 'narrow-pass'; CREATE TABLE pay (id INT); CREATE TABLE own (id INT);
      GRANT SELECT ON own TO narrow; ALTER TABLE own ENABLE ROW LEVEL SECURITY`);
    const oracle = await openOracle(`postgres://narrow:narrow-pass@127.0.0.1:${server.port}/postgres`);
    expect(await oracle.look(async ({ tables }) => tables.map(({ name }) => name))).toEqual(["own"]);
    expect(oracle.blindSpots.join()).toMatch(/own that row security hides.*pay, which the role may not read/);
  });

  test("keeps a wrong password out of the message", async () => {
    const oracle = await openOracle(`postgres://reader:not-the-one@127.0.0.1:${server.port}/postgres`);
    const error = await readAll(oracle, "t").catch((failure) => failure);
    expect(error.message).toMatch(/authentication failed/);
    expect(error.stack + oracle.name).not.toContain("not-the-one");
  });
});
