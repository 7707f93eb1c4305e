import { compile } from "@flow/compiler";
import { memoryOracle } from "@flow/effect-verifier/memory";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

const FEES = { Repair: 45, Inspection: 80, Cleaning: 30 };

test("two recordings among a colleague's work give parameters, one write, and a contract for both", async () => {
  const tickets = ["Broken pump", "Noisy boiler", "Leaking roof", "Cold office"].map((title, at) => ({
    id: at + 11,
    number: `T-100${at}`,
    title,
    gelesen: 0,
  }));
  const store = { tickets, jobs: [], stock: [] };
  const fees = { ...FEES };
  const site = await serve((url, form) => {
    const ticket = tickets.find(({ id }) => url.pathname === `/tickets/${id}`);
    const row = ({ id, number, title }) => `<tr><td>${number}<td><a href="/tickets/${id}">${title}</a>`;
    if (!ticket)
      return `<h1>Tickets</h1><table><thead><tr><th>Number<th>Title<tbody>${each(tickets, row)}</table>`;
    ticket.gelesen = 1;
    if (form)
      store.jobs.push({ id: store.jobs.length + 101, ticket_id: ticket.id, ...form, fee: fees[form.kind] });
    if (form) return "<h1>Done</h1><p role=status>The job was saved.</p>";
    return `<h1>${ticket.title}</h1><p>${ticket.number}</p><form method=post>
      <label>Kind <select name=kind><option>${each(Object.keys(FEES), (it) => `<option>${it}`)}</select></label>
      <label>Note <input name=note></label><button>Save</button></form>`;
  });
  const colleague = setInterval(() => {
    store.jobs.push({ id: store.jobs.length + 101, ticket_id: 14, kind: "Repair", note: "Routine", fee: 45 });
    store.stock.push({ id: store.stock.length + 1, part: "Valve" });
  }, 200);
  onTestFinished(() => {
    clearInterval(colleague);
    site.close();
  });
  const oracle = memoryOracle(store);
  const record = (title, kind) =>
    lab.record(
      site.url,
      async (page) => {
        await page.getByRole("link", { name: title }).click();
        await page.getByLabel("Kind").selectOption(kind);
        await page.getByLabel("Note").fill("Bring a ladder");
        await page.getByRole("button").click();
        await page.getByRole("status").waitFor();
      },
      oracle,
    );
  const [first, second] = [await record("Broken pump", "Repair"), await record("Noisy boiler", "Inspection")];
  const { workflow } = compile([first, second], { scope: { tables: ["tickets"] } });
  expect(Object.keys(workflow.params)).toEqual(["number", "kind"]);
  expect(workflow.steps.filter(({ risk }) => risk === "write")).toHaveLength(1);
  expect(workflow.noise).toEqual({ tables: [], columns: { tickets: ["gelesen"] } });

  const run = () => lab.replay(workflow, { oracle, params: { number: "T-1002", kind: "Inspection" } });
  const good = await run();
  expect([good.status, good.writes[0].effect.scoped], good.message).toEqual(["verified", true]);
  fees.Inspection = 45;
  expect((await run()).message).toMatch(/fee is 45, expected what follows from/);
  expect(() => compile([first, { ...second, steps: second.steps.slice(0, -1) }])).toThrow(
    /Recording 2 is not of the same task/,
  );
});
