import { expect, test } from "vitest";
import { memoryOracle } from "../memory";
import { takeBaseline } from "./baseline";

const issues = ["Refund 1041", "Refund 1041 (copy)", "Printer"].map((title, at) => ({
  id: at + 1,
  title,
  done: 0,
}));
const contract = {
  rows: { issue: { table: "issues", where: [{ columns: ["title"], shownAs: [{ key: "s1.title" }] }] } },
  changes: [{ kind: "update", row: "issue", fields: { done: "1" } }],
};
const bindings = { params: {}, keys: { "s1.title": "Refund 1041" } };
const baselineWith = (ids) => takeBaseline(memoryOracle({ issues }), contract, { bindings, ids });

test("no baseline is taken while the screen has another row open than the keys name", async () => {
  await expect(baselineWith(["2"])).rejects.toThrow(
    "has row 2 of issues open, and the record's keys name row 1",
  );
});

test.for([["1"], ["1", "2"], ["3"], []])("a link with the ids %s %s is no objection", async (ids) => {
  expect((await baselineWith(ids)).covered).toEqual(["every row of issues"]);
});
