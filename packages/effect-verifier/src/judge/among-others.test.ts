import { expect, test } from "vitest";
import { hurried } from "../../test/demonstrate";
import { judgeEffect, takeBaseline } from "../index";
import { claimOf, claimsCollide } from "../internal";
import { memoryOracle } from "../memory";

const rows = { account: { table: "accounts", where: [{ columns: ["name"], shownAs: [{ param: "who" }] }] } };
const payment = {
  kind: "create",
  table: "payments",
  fields: { account_id: { row: "account", column: "id" }, note: [{ param: "note" }] },
};
const charge = { kind: "update", row: "account", fields: { balance: { plus: "5" } } };
const log = { kind: "create", table: "log", log: true, fields: { action: "pay" } };

function bank(...changes) {
  const store = {
    accounts: ["Ann", "Bob"].map((name, id) => ({ id, name, balance: 0 })),
    payments: [],
    log: [],
  };
  const claims = [];
  return {
    store,
    async begin(who, note = "rent") {
      const others = () =>
        claims.flatMap((it, at) => (it === claim ? [] : { ...it, later: at > claims.indexOf(claim) }));
      const baseline = await takeBaseline(
        memoryOracle(store),
        { rows, changes },
        { bindings: { params: { who, note }, keys: {} }, others },
      );
      const claim = claimOf(baseline);
      claims.push(claim);
      return { claim, judge: (tick?) => judgeEffect(baseline, { clock: hurried(tick) }) };
    },
    pay(account, note = "rent") {
      store.payments.push({ id: store.payments.length, account_id: account, note });
      store.log.push({ id: store.log.length, action: "pay" });
      if (changes.includes(charge)) store.accounts[account].balance += 5;
    },
  };
}

test("another's claimed write is neither a fault nor one's own", async () => {
  const { begin, pay } = bank(payment, charge, log);
  const [ann, bob] = [await begin("Ann"), await begin("Bob")];
  pay(1);
  expect(await ann.judge()).toMatchObject({ verdict: "refuted", unchanged: true });
  expect((await bob.judge()).verdict).toBe("confirmed");
  pay(0);
  expect([(await ann.judge()).verdict, (await bob.judge()).verdict]).toEqual(["confirmed", "confirmed"]);
  expect(claimsCollide(ann.claim, bob.claim)).toBe(false);
});

test.for([
  ["a second copy of the other's", [1]],
  ["a second copy of one's own", [0]],
  ["a row that nobody claimed", [1, "other"]],
])("a claim does not hide %s", async ([, extra]) => {
  const { begin, pay } = bank(payment, log);
  const ann = await begin("Ann");
  await begin("Bob");
  for (const args of [[0], [1], extra]) pay(...args);
  expect((await ann.judge()).verdict).toBe("refuted");
});

test.for([[[payment]], [[charge]]])(
  "a change that either of two could have made confirms neither %#",
  async ([changes]) => {
    const { begin, pay, store } = bank(...changes);
    const [lost, next] = [await begin("Ann"), await begin("Ann")];
    pay(0);
    store.log.length = 0;
    if (changes.includes(charge)) store.payments.length = 0;
    expect(await lost.judge()).toMatchObject({ verdict: "cannot-tell", unchanged: false });
    expect(claimsCollide(lost.claim, next.claim)).toBe(true);
  },
);

test("a change to another write's row is left out only if it is the claimed one", async () => {
  const { begin, pay, store } = bank(payment, charge);
  const ann = await begin("Ann");
  await begin("Bob");
  pay(0);
  store.accounts[1].name = "Rob";
  expect((await ann.judge()).reason).toMatch(/updated accounts \(id 1\): name/);
});

test("a stray change that each of several parallel writes makes is not taken for others' work", async () => {
  const { begin, pay, store } = bank(payment, log);
  store.accounts.push(...[2, 3, 4, 5].map((id) => ({ id, name: `No. ${id}`, balance: 0 })));
  const ann = await begin("Ann");
  const waiting = [2, 3, 4];
  for (const id of waiting) await begin(`No. ${id}`);
  const payBadly = (id) => {
    pay(id);
    store.accounts[5].balance--;
  };
  payBadly(0);
  const { reason } = await ann.judge(() => waiting.length > 0 && payBadly(waiting.shift()));
  expect([reason, waiting]).toEqual([
    expect.stringMatching(/^Not in the contract: updated accounts \(id 5\)/),
    [],
  ]);
});
