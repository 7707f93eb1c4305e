import fc from "fast-check";
import { expect, test } from "vitest";
import { hurried } from "../../test/demonstrate";
import { judgeEffect, takeBaseline } from "../index";
import { restoreBaseline, SavedBaseline, saveBaseline } from "../internal";
import { memoryOracle } from "../memory";

const seed = () => ({
  accounts: [1, 2, 3].map((id) => ({
    id: `${id}`,
    owner: `Owner Number${id}`,
    balance: `${id}00`,
    memo: id === 2 ? null : "",
    state: "open",
  })),
  payments: [{ id: "1", account_id: "1", amount: "5" }],
  holds: [
    { id: "7", reason: "Fraud review" },
    { id: "8", reason: "Court order" },
  ],
  notes: [
    { title: "Alpha", text: "old text", by: "ann" },
    { title: "Beta", text: "other text", by: "bob" },
  ],
});
const tables = ["accounts", "payments", "holds"]
  .map((name) => ({ name, key: ["id"] }))
  .concat({ name: "notes", key: [] });
const where = (table, column, equals) => ({ table, where: [{ column, equals }] });
const contract = {
  rows: {
    account: where("accounts", "owner", "Owner Number2"),
    hold: where("holds", "reason", "Court order"),
    note: where("notes", "title", "Alpha"),
  },
  changes: [
    {
      kind: "create",
      table: "payments",
      fields: { account_id: { row: "account", column: "id" }, amount: "30" },
    },
    { kind: "update", row: "account", fields: { balance: { minus: "30", form: "number" }, state: "used" } },
    { kind: "delete", row: "hold" },
    { kind: "update", row: "note", fields: { text: "new text" } },
  ],
};
const intended = [
  (store) => store.payments.push({ id: "2", account_id: "2", amount: "30" }),
  (store) => Object.assign(store.accounts[1], { balance: "170", state: "used" }),
  (store) => store.holds.pop(),
  (store) => Object.assign(store.notes[0], { text: "new text" }),
];
const faults = [
  (store) => store.payments.push({ id: "3", account_id: "2", amount: "30" }),
  (store) => store.payments.shift(),
  (store) => Object.assign(store.accounts[0], { balance: "0" }),
  (store) => Object.assign(store.accounts[1], { memo: "unasked" }),
  (store) => Object.assign(store.accounts[1], { owner: "Someone Else" }),
  (store) => Object.assign(store.accounts[1], { balance: "140" }),
  (store) => Object.assign(store.notes[0], { by: "eve" }),
  (store) => store.notes.pop(),
];

test("a baseline that was saved and restored gives the verdict that the original gives", async () => {
  const changes = fc.tuple(
    fc.oneof(fc.constant(intended), fc.subarray(intended)),
    fc.subarray(faults, { maxLength: 2 }),
  );
  const seen = new Set();
  const sameVerdict = fc.asyncProperty(changes, async ([made, wrong]) => {
    const store = seed();
    const oracle = memoryOracle(store, tables);
    const baseline = await takeBaseline(oracle, contract);
    const saved = SavedBaseline.parse(JSON.parse(JSON.stringify(saveBaseline(baseline, "key"))));
    for (const change of [...made, ...wrong]) change(store);
    const { verdict, unchanged } = await judgeEffect(baseline, { clock: hurried() });
    seen.add(`${verdict} ${unchanged}`);
    expect(
      await judgeEffect(await restoreBaseline(oracle, contract, saved, { key: "key" }), { clock: hurried() }),
    ).toMatchObject({
      verdict,
      unchanged,
    });
  });
  await fc.assert(sameVerdict, { seed: 7, numRuns: 60, examples: [[[intended, []]], [[[], []]]] });
  expect([...seen].sort()).toEqual(["confirmed false", "refuted false", "refuted true"]);
});

test("a saved baseline holds no value but keys and what the contract computes with", async () => {
  const baseline = await takeBaseline(memoryOracle(seed(), tables), contract);
  const [one, other] = ["one key", "another"].map((key) => saveBaseline(baseline, key));
  expect(JSON.stringify(one)).not.toMatch(/Number\d|Fraud|Court|old text|"100"|"300"/);
  expect(one.reads[0].rows).not.toBe(other.reads[0].rows);
});
