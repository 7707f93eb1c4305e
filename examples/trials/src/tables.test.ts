import { compile, typesOf } from "@flow/compiler";
import { startBilling } from "@flow/example-invoices";
import { applyOverride } from "@flow/ir";
import { afterAll, describe, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

async function learn(url, script, options) {
  return compile(await lab.record(url, script), options).workflow;
}

describe.concurrent("a table is read", () => {
  test.for(["/buttons", "/more", "/grid"])(
    "at %s, though a row leaves it meanwhile",
    async (path, { expect, onTestFinished }) => {
      let isArmed = false;
      const billing = await startBilling({
        invoices: 70,
        pageSize: 25,
        onPart(offset) {
          if (!isArmed || offset === 0) return;
          isArmed = false;
          billing.remove("INV-100020");
          billing.add(9990);
        },
      });
      onTestFinished(billing.close);
      async function demonstrate(page) {
        await page.getByText("INV-100000").waitFor();
        if (path !== "/grid") await page.getByRole("button", { name: /Next|more/ }).click();
      }
      const workflow = await learn(billing.url + path, demonstrate, { tables: { open: "Cedar Labs" } });
      expect(workflow.steps.map((it) => it.action)).toEqual(["navigate", "read"]);
      isArmed = true;
      const result = await lab.replay(workflow);
      expect(result.tables, result.message).toEqual([{ name: "open", rows: 70, whole: true }]);
      expect(result.outputs.open.map((it) => [it.Invoice, it.Issued, it.Amount, it.Reference])).toEqual(
        billing.all().map((it) => [it.number, it.issued, it.cents / 100, it.reference]),
      );
    },
  );

  test("as not whole, when a new row has pushed the last out of a grid", async ({
    expect,
    onTestFinished,
  }) => {
    let isArmed = false;
    function onPart(offset) {
      if (!isArmed || offset === 0) return;
      isArmed = false;
      billing.add(555);
    }
    const billing = await startBilling({ invoices: 70, pageSize: 25, onPart });
    onTestFinished(billing.close);
    const shown = (page) => page.getByText("INV-100000").waitFor();
    const workflow = await learn(`${billing.url}/grid`, shown, { tables: { open: "Cedar Labs" } });
    isArmed = true;
    expect((await lab.replay(workflow)).message).toContain("it grew meanwhile");
  });

  test("through spans, hidden cells and fields, under its own heading and another's words", async ({
    expect,
    onTestFinished,
  }) => {
    const words = { Net: "Net" };
    const table = (title, rows) => `<h2>${title}</h2><table>
      <thead><tr><th rowspan=2><input type=checkbox><th rowspan=2>Order ▲<th rowspan=2>Town<th colspan=2>Money
        <tr><th>${words.Net}<th>2026</thead>${rows}<tfoot><tr><td><td>All<td><td>9.99<td></table>`;
    const open = `<tbody><tr><th colspan=5>North
      <tr><td><input type=checkbox><td hidden>7<td><a href="/o/7">A-1007</a><td rowspan=2>Leeds<td>€<b>1,204</b><sup>.50</sup><td><input value="x">
      <tr><td><td>A-1008<td>(€3.00)<td title="A long remark">A long…
      <tr hidden><td><td>A-1009<td>York<td>€1.00<td>
      <tbody><tr><td><td>A-1010<td>=1+1<td>–<td><tr><td><td>Total<td><td>€1,201.50<td>`;
    const site = await serve(
      () => table("Paid", "<tr><td><td>A-0001<td>Bath<td>€5.00<td>") + table("Open", open),
    );
    onTestFinished(site.close);
    const workflow = await learn(site.url, async (page) => {
      const from = await page.getByText("Leeds").boundingBox();
      const to = await page.getByText("=1+1").boundingBox();
      await page.mouse.move(from.x + 1, from.y + from.height / 2);
      await page.mouse.down();
      await page.mouse.move(to.x + 20, to.y + 8, { steps: 3 });
      await page.mouse.up();
    });
    const records = [
      { Order: "A-1007", Town: "Leeds", Net: 1204.5, 2026: "x" },
      { Order: "A-1008", Town: "Leeds", Net: -3, 2026: "A long remark" },
      { Order: "A-1010", Town: "=1+1", Net: null, 2026: null },
    ];
    expect(typesOf(workflow)).toContain("Net: number | null;");
    words.Net = "Netto";
    const override = { format: 1, bundle: "workflow", words: { "read-open": words } };
    const result = await lab.replay(applyOverride(workflow, override));
    expect([result.steps.length, result.outputs], result.message).toEqual([2, { open: records }]);
  });

  test("from a list of cards that loads more as it is scrolled", async ({ expect, onTestFinished }) => {
    const cards = (from) =>
      each(
        Array.from({ length: from < 30 ? 10 : 0 }, (_, at) => from + at),
        (
          at,
        ) => `<div class="card" style="height:120px"><h3>Ticket T-${900 + at}</h3><p>Hours: <b>${at}.5</b></p>
          ${at % 2 ? '<span class="flag">urgent</span>' : ""}<button>Close</button></div>`,
      );
    const site = await serve((url) =>
      url.pathname === "/part"
        ? cards(Number(url.searchParams.get("from")))
        : `<h1>Tickets</h1><div id=list>${cards(0)}</div><div id=end></div><script>
            new IntersectionObserver(async ([it]) => it.isIntersecting && list.insertAdjacentHTML("beforeend",
              await (await fetch("/part?from=" + list.children.length)).text())).observe(end)</script>`,
    );
    onTestFinished(site.close);
    const result = await lab.replay(await learn(site.url, (page) => page.locator("#list").selectText()));
    expect(result.outputs.tickets, result.message).toEqual(
      Array.from({ length: 30 }, (_, at) => ({
        h3: `Ticket T-${900 + at}`,
        Hours: at + 0.5,
        flag: at % 2 ? "urgent" : null,
      })),
    );
    expect(result.status).toBe("completed");
  });
});
