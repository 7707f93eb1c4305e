import { afterAll, describe, expect, test } from "vitest";
import { expectHalt, expectPost, learnerIn } from "../test/learn";
import { each } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const learn = learnerIn(lab);

const CUSTOMERS = {
  "C-101": { currency: "EUR", vip: "False", account: "40012345", method: "card", kind: "person" },
  "C-202": { currency: "GBP", vip: "True", account: "51187720", method: "wire", kind: "firm" },
};
const hidden = (values) =>
  each(Object.entries(values), ([name, value]) => `<input type=hidden name="${name}" value="${value}">`);

/** A search opens its one hit at once. */
const learnOn = (formOf) =>
  learn(
    ({ url, values }) => {
      const no = url.searchParams.get("no");
      return no
        ? `<h1>Customer ${no}</h1>${formOf({ no, ...CUSTOMERS[no] }, values)}`
        : "<h1>Customers</h1><form><label>Number <input name=no></label><button>Find</button></form>";
    },
    async (page) => {
      await page.getByLabel("Number").fill("C-101");
      await page.click("button");
      await page.getByLabel("Note").fill("Called back");
      await page.click("button");
      await page.getByText("has been saved").waitFor();
    },
    { params: { no: "C-101" } },
  );
const NOTE = "<label>Note <input name=note></label>";
const form = (values, caption) =>
  `<form method=post>${hidden(values)}${NOTE}<button>${caption}</button></form>`;
const other = { params: { no: "C-202" } };

describe.concurrent("a form may carry another record's own codes", () => {
  test("but no other command", async () => {
    const replay = await learnOn(({ method, ...own }, values) =>
      form({ ...own, c$hfPaymentMode: method, c$hfMode: "Edit", ...values }, "Save"),
    );
    expectPost(await replay({}, other), { account: "51187720", c$hfPaymentMode: "wire" });
    expectHalt(await replay({ values: { c$hfMode: "Delete" } }, other), /another value in "c\$hfMode"/);
  });

  test("but no other decision, nor another word than its button's", async () => {
    const replay = await learnOn(({ currency }, values) =>
      form({ currency, state: "APPROVED", "review[outcome]": "pass", ...values }, "Approve"),
    );
    expectPost(await replay({}, other), { currency: "GBP" });
    expectHalt(await replay({ values: { state: "REJECTED" } }, other), /another value in "state"/);
    expectHalt(await replay({ values: { "review[outcome]": "fail" } }, other), /another value in "review/);
  });

  test('even a "method", where it puts the whole record', async () => {
    const replay = await learnOn(
      (own, values) => `${NOTE}<button>Save</button><p role=status></p><script>
      document.querySelector("button").onclick = async () => {
        const body = JSON.stringify({ ...${JSON.stringify({ ...own, action: "save", ...values })}, note: document.querySelector("input").value });
        await fetch("/customer", { method: "PUT", body });
        document.querySelector("p").textContent = "It has been saved.";
      }</script>`,
    );
    const run = await replay({}, other);
    expect(run.status, run.message).toBe("completed");
    expectHalt(await replay({ values: { action: "close" } }, other), /another value in "action"/);
  });
});
