import { applyEdit, describeChanges } from "@flow/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { expectHalt, expectPost, learnerIn } from "../test/learn";
import { each } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const learn = learnerIn(lab);

const hidden = (values) =>
  each(Object.entries(values), ([name, value]) => `<input type=hidden name=${name} value="${value}">`);
let loads = 0;
const fresh = () => ({
  _csrf: crypto.randomUUID(),
  k: `x${++loads}f9`,
  lock_version: loads % 10,
  t: Date.now(),
});

describe.concurrent("on a page that looks the same", () => {
  test("a write is stopped if one of its codes has changed, until its author lets that vary", async () => {
    const page = ({ values, speed = "slow" }) =>
      `<h1>Bank</h1><form method=post>${hidden({ ...fresh(), mode: "draft", book: "CHK", s: 1, ...values })}
      <label>Amount <input name=amount></label><input type=radio name=speed value=${speed} checked><button>OK</button></form>`;
    const script = (it) => it.fill("[name=amount]", "120").then(() => it.click("button"));
    const replay = await learn(page, script, { params: { amount: "120" } });
    expectPost(await replay({ speed: "fast" }, { params: { amount: "500" } }), { amount: "500" });
    for (const [name, value] of Object.entries({ mode: "final", book: "SAV", s: 2 }))
      expectHalt(
        await replay({ values: { [name]: value } }),
        new RegExp(`"${name}".*varies s3 ${name}`, "s"),
      );

    const run = applyEdit(replay.workflow, { kind: "varies", step: "s3", field: "book" });
    expect(describeChanges(replay.workflow, run)).toMatchObject([{ step: "s3", review: true }]);
    expectPost(await replay({ values: { book: "SAV" } }, { run }), { book: "SAV" });
    expect(() => applyEdit(run, { kind: "varies", step: "s3", field: "book" })).toThrow(/mode, s/);
  });

  test("another record's own values may differ, and what is done to it may not", async () => {
    const PEOPLE = { Ann: ["open", 1], Bob: ["late", 2], Cy: ["open", 3] };
    const page = ({ kind = "refund" }) => `<h1>Items</h1><table><tr><th>Name<th>State<th>
      ${each(
        Object.entries(PEOPLE),
        ([name, [state, ward]]) => `<tr><td>${name} Lee<td>${state}<td><form method=post>
        ${hidden({ ...fresh(), row: 700 + ward, ward, was: state, kind })}<button>Pay</button></form>`,
      )}</table>`;
    const replay = await learn(page, (it) => it.click("button"), { params: { name: "Ann Lee" } });
    const params = { name: "Bob Lee" };
    expectPost(await replay({}, { params }), { row: "702", was: "late" });
    expectHalt(await replay({ kind: "charge" }, { params }), /another value in "kind"/);
  });

  test("a code that a parameter chooses may differ", async () => {
    const page = () => `<h1>Order</h1><form method=post>${hidden({ zone: "", rate: "" })}
      <label>Country <input name=country oninput="rate.value = value < 'H' ? 'low' : 'high'"></label><button>OK</button></form>`;
    const script = (it) => it.fill("label input", "France").then(() => it.click("button"));
    const replay = await learn(page, script, { params: { country: "France" } });
    expectPost(await replay({}, { params: { country: "Norway" } }), { rate: "high" });
  });
});
