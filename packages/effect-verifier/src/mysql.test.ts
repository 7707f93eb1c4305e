import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { conformance, putWith, SQL_TABLES } from "../test/conformance";
import { startMariadb } from "../test/servers";
import { sqlConformance } from "../test/sql-conformance";
import { readAll } from "../test/stores";
import { OracleError } from "./index";
import { openOracle } from "./open";

describe.skipIf(skipReason(["mariadb-server"]))("MariaDB", () => {
  let server: Awaited<ReturnType<typeof startMariadb>>;
  const query = (sql, values?) => server.admin.query(sql, values);
  beforeAll(async () => {
    server = await startMariadb();
  });
  afterAll(() => server?.stop());
  beforeEach(async () => {
    await query(
      "DROP DATABASE IF EXISTS app; CREATE DATABASE app; USE app; ALTER USER reader@'127.0.0.1' ACCOUNT UNLOCK",
    );
  });

  conformance(async () => {
    await query(SQL_TABLES);
    return {
      oracle: await openOracle(server.url),
      put: putWith(query, () => "?"),
      cut: () => query("ALTER USER reader@'127.0.0.1' ACCOUNT LOCK"),
    };
  });

  sqlConformance(async () => ({ oracle: await openOracle(server.url), exec: query }));

  test("knows a replica by what an account that only reads can see", async () => {
    const mayLag = async () => (await openOracle(server.url)).look(async (view) => view.mayLag);
    expect(await mayLag()).toBe(false);
    await query("SET GLOBAL gtid_slave_pos = '0-7-1'");
    expect(await mayLag()).toBe(true);
    await query("SET GLOBAL gtid_slave_pos = '', GLOBAL read_only = 1");
    expect(await mayLag()).toBe(true);
    await query("SET GLOBAL read_only = 0");
  });

  test("uses TLS as MySQL's client does", async () => {
    await query("ALTER USER reader@'127.0.0.1' REQUIRE SSL");
    onTestFinished(() => query("ALTER USER reader@'127.0.0.1' REQUIRE NONE"));
    const read = async (mode, url = server.url) =>
      (await openOracle(`${url}?ssl-mode=${mode}`)).look(async () => "read");
    const [ca, byName] = [`ssl-ca=${server.certificate}`, server.url.replace("127.0.0.1", "localhost")];
    for (const mode of ["PREFERRED", "REQUIRED", `VERIFY_IDENTITY&${ca}`])
      expect(await read(mode)).toBe("read");
    expect(await read(`VERIFY_CA&${ca}`, byName)).toBe("read");
    await expect(read(`VERIFY_IDENTITY&${ca}`, byName)).rejects.toThrow(/does not match/);
    await expect(read("VERIFY_IDENTITY")).rejects.toThrow(/self.signed/);
    await expect(read("DISABLED")).rejects.toThrow(/Access denied/);
  });

  test("spells values the same whatever the server's zone", async () => {
    await query(`CREATE TABLE \`a \`\`b?\` (n DECIMAL(30, 2), at TIMESTAMP, yes BIT, bytes BLOB, name VARCHAR(9) CHARACTER SET latin1);
      INSERT INTO \`a \`\`b?\` VALUES (12345678901234567890.10, '2026-03-01 09:00', 1, x'00ff', 'Zoë')`);
    const oracle = await openOracle(server.url);
    expect(await readAll(oracle, "a `b?", { column: "name", values: ["Zoë", "名"] })).toEqual([
      {
        n: "12345678901234567890.10",
        at: "2026-03-01 00:00:00",
        yes: "1",
        bytes: expect.stringMatching(/^blob:/),
        name: "Zoë",
      },
    ]);
  });

  test("knows composite keys and references", async () => {
    await query(`CREATE TABLE invoices (id INT PRIMARY KEY); CREATE TABLE tags (tag TEXT); CREATE VIEW seen AS SELECT 1;
      CREATE TABLE items (n INT, invoice INT REFERENCES invoices (id), PRIMARY KEY (invoice, n))`);
    expect(await (await openOracle(server.url)).look(async ({ tables }) => tables)).toMatchObject([
      { name: "invoices" },
      {
        name: "items",
        key: ["invoice", "n"],
        references: [{ column: "invoice", table: "invoices", to: "id" }],
      },
      { name: "tags", key: [] },
    ]);
  });

  test("fails, and does not hang, when the connection is lost in the middle of a table", async () => {
    await query("CREATE TABLE big AS SELECT seq, repeat('x', 500) AS pad FROM seq_1_to_60000");
    const look = (await openOracle(server.url)).look(async (view) => {
      for await (const _ of view.read(view.tables[0])) await query("KILL USER reader");
    });
    await expect(look).rejects.toThrow(OracleError);
  });

  test("keeps a wrong password out of the message", async () => {
    const oracle = await openOracle(`mysql://reader:not-the-one@127.0.0.1:${server.port}/app`);
    const error = await readAll(oracle, "t").catch((failure) => failure);
    expect(error.message).toMatch(/Access denied/);
    expect(error.stack + oracle.name).not.toContain("not-the-one");
  });
});
