import { standingKey } from "@flow/ir/internal";
import { expect, test } from "vitest";
import { memoryOracle } from "../memory";
import { takeBaseline } from "./baseline";
import { judgeEffect } from "./judge-effect";

const [title, level] = [[{ param: "title" }], [{ param: "level" }]];
const rows = { ticket: { table: "tickets", where: [{ column: "id", equals: "1" }] } };
const update = { rows, changes: [{ kind: "update", row: "ticket", fields: { title, level } }] };
const create = {
  changes: [
    { kind: "create", table: "tickets", name: "made", fields: { title, level } },
    { kind: "create", table: "alerts", fields: { ticket: { row: "made", column: "id" }, level } },
  ],
};

async function judge(contract, shown, write) {
  const store = { tickets: [{ id: 1, title: "Old", level: "high" }], alerts: [] };
  const bindings = { params: { title: "Printer jam" }, keys: { [standingKey("s3", "level")]: shown } };
  const baseline = await takeBaseline(memoryOracle(store), contract, { bindings });
  write(store.tickets);
  return judgeEffect(baseline);
}

test.for([
  ["", "high", "confirmed"],
  ["", null, "refuted"],
  ["", "low", "refuted"],
  ["low", "low", "confirmed"],
  ["low", "high", "confirmed"],
  ["low", "urgent", "refuted"],
])("a skipped field that showed %j, in a row that then holds %j, is %s", async ([shown, level, verdict]) => {
  const effect = await judge(update, shown, ([row]) => Object.assign(row, { title: "Printer jam", level }));
  expect(effect.verdict, effect.reason).toBe(verdict);
});

test.for([
  ["", null, false],
  ["low", "low", false],
  ["", "normal", true],
])(
  "a new row whose skipped field showed %j may hold %j, and needs no row beside it",
  async ([shown, level, named]) => {
    const effect = await judge(create, shown, (tickets) =>
      tickets.push({ id: 2, title: "Printer jam", level }),
    );
    expect(effect.verdict, effect.reason).toBe("confirmed");
    expect(effect.notCovered.join().includes("tickets.level")).toBe(named);
  },
);
