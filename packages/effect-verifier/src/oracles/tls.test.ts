import { expect, test } from "vitest";
import { secureMysql, securePostgres } from "./tls";

const checksOf = ({ transports }) => transports.map((it) => it !== false && it.checks);

test.each([
  ["db.example/app", ["identity"]],
  ["localhost/app", [false, "nothing"]],
  ["[::1]/app", [false, "nothing"]],
])("with no setting, %s is tried with %j", (place, checks) => {
  expect(checksOf(securePostgres(new URL(`postgres://${place}`), {}))).toEqual(checks);
  expect(checksOf(secureMysql(new URL(`mysql://${place}`)))).toEqual(checks);
});

test("a mode that is required never falls back, and a misspelt one is refused", () => {
  expect(checksOf(securePostgres(new URL("postgres://localhost/app"), { PGSSLMODE: "require" }))).toEqual([
    "nothing",
  ]);
  expect(checksOf(secureMysql(new URL("mysql://localhost/app?ssl-mode=REQUIRED")))).toEqual(["nothing"]);
  expect(() => secureMysql(new URL("mysql://localhost/app?ssl-mode=REQUIRE"))).toThrow(/must be one of/);
  expect(() => securePostgres(new URL("postgres://localhost/app?sslmode=verify-ca"), {})).toThrow(
    /sslrootcert/,
  );
});
