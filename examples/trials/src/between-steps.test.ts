import { compile } from "@flow/compiler";
import type { Workflow } from "@flow/ir";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

/** Invoices, on whose pages a notice may stand in the place of the state or of the confirmation. */
async function invoices(hidden) {
  const ids = ["INV-101", "INV-202", "INV-303"];
  const site = await serve(({ searchParams }, form) => {
    const id = searchParams.get("id");
    const row = (it, at) =>
      `<tr><td>${it}<td>${["Acme", "Birch", "Cedar"][at]} Supplies<td><a href="/invoice?id=${it}">Open</a>`;
    if (!id)
      return `<h1>Waiting</h1><table><thead><tr><th>Invoice<th>Supplier<th></thead>${ids.map(row).join("")}</table>`;
    const shown = (name, text) => (hidden === name && !searchParams.has("more") ? "" : `<h2>${text}</h2>`);
    const approve = "<form method=post><button>Approve</button></form>";
    return `<h1>Invoice ${id}</h1>${shown("state", "Ready")}${form ? "<p role=status>Approved</p>" : approve}${shown("end", "Filed")}`;
  });
  onTestFinished(site.close);
  return site;
}

let recorded: Workflow | undefined;
async function run(hidden, change, person) {
  const script = async (page) => {
    await page.getByRole("row", { name: "INV-101" }).getByRole("link").click();
    await page.getByRole("button").click();
  };
  recorded ??= compile(await lab.record((await invoices()).url, script), {
    params: { invoice: "INV-101" },
  }).workflow;
  const site = await invoices(hidden);
  const problems = [];
  const result = await lab.withPage((page) => {
    const takeOver = async ({ resume }) => {
      const open = (id) => page.goto(`${site.url}/invoice?id=${id}&more`);
      await person({ page, open, resume: async () => problems.push(await resume({})) });
      return problems.length > 0 && problems.at(-1) === undefined ? "resumed" : "aborted";
    };
    return lab.replayOn(page, change(recorded), {
      url: site.url,
      params: { invoice: "INV-202" },
      timeoutMs: 700,
      escalation: { takeOver },
    });
  });
  return { result, problems, posts: site.posts.length };
}

const heading = (text) => ({ kind: "text", role: "heading", text });
const branched = ({ steps, ...rest }) => ({
  ...rest,
  steps: [
    ...steps.slice(0, -1),
    { id: "ready", action: "branch", cases: [{ when: [heading("Ready")], steps: steps.slice(-1) }] },
  ],
});

test("at a branch, a person must leave the run's own record on the screen, and cannot make its write", async () => {
  const { result, problems, posts } = await run("state", branched, async ({ page, open, resume }) => {
    await page.getByRole("button").click();
    await open("INV-303");
    await resume();
    await open("INV-202");
    await resume();
  });
  expect(problems).toEqual([expect.stringContaining("INV-202"), undefined]);
  expect([result.status, posts], result.message).toEqual(["completed", 1]);
});

test("at the checkpoint, only the page can make the run a success", async () => {
  const checked = (workflow) => ({ ...workflow, checkpoint: { checks: [heading("Filed")] } });
  const aborted = await run("end", checked, ({ resume }) => resume());
  expect([aborted.result.status, aborted.problems]).toEqual(["halted", [expect.stringContaining("Filed")]]);
  const { result, posts } = await run("end", checked, ({ open, resume }) => open("INV-202").then(resume));
  expect([result.status, result.checkpoint, posts], result.message).toEqual(["completed", "passed", 1]);
});
