import { expect, test } from "vitest";
import { identifier } from "./identify";

const key = (label, kind, equals, more) => ({ id: label, kind, label, slot: label, nth: 0, equals, ...more });
function verdictOn(keys, cells) {
  const fields = Object.entries(cells).flatMap(([label, texts]) =>
    [texts].flat().map((text) => ({ label, slot: label, text })),
  );
  const { verdict, partial } = identifier(keys, { params: {}, keys: {} }, new Date("2030-01-01"))(fields);
  return partial ? "partial" : verdict;
}

test.for([
  ["Refund 1041", "REFUND 1041", {}, "match"],
  ["Refund 1041", "Refund 1041 (copy)", {}, "mismatch"],
  ["Refund 1041", "Refund 1041 – storniert", {}, "mismatch"],
  ["Refund 1041", ["Refund 1041", "取消"], { texts: 1 }, "mismatch"],
  ["Refund 1041", ["Refund 1041", "urgent"], { texts: 2 }, "match"],
  ["Refund 1041", "Refund 1041 (closed)", { parts: 2 }, "match"],
  ["Refund 1041", "Refund 1041 (5 min ago)", {}, "match"],
  ["aB3x", "Ab3X", {}, "mismatch"],
  ["102", "10²", {}, "mismatch"],
  ["Today 10:00", "Tomorrow 10:00", {}, "mismatch"],
  ["Today 10:00", "Today 10:00", {}, "partial"],
  ["****4821", "****4821", {}, "partial"],
  ["Maria Fern…", "Maria Fern…", {}, "partial"],
])("the key %j, in the cell %j, with %j, is a %s", ([wanted, shown, more, verdict]) => {
  for (const kind of ["identifier", "name"])
    expect(verdictOn([key("A", kind, wanted, more)], { A: shown })).toBe(verdict);
});

test("a whole identifier proves a record whose name is tagged or cut short", () => {
  const keys = (name) => [key("No", "identifier", "P1003"), key("Name", "name", name)];
  expect(verdictOn(keys("Ann Lee"), { No: "P1003", Name: "Ann Lee (new)" })).toBe("match");
  expect(verdictOn(keys("Maria Fern…"), { No: "P1003", Name: "Maria Fern…" })).toBe("match");
});
