import { compile, describeWorkflow, edit, teachOutcome, teachRule } from "@flow/compiler";
import { afterAll, describe, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

/** A paged queue of invoices, from which each leaves once it is approved. */
async function queue({ banner = false, failures = 0 } = {}) {
  const waiting = ["Acme", "Birch", "Cedar", "Delta", "Elm", "Fjord", "Grove"].map((name, at) => ({
    id: `INV-10${at}`,
    name: `${name} Supplies`,
    region: at % 3 === 1 ? "South" : "North",
  }));
  const row = ({ id, name, region }) =>
    `<tr><td>${id}<td>${name}<td>${region}<td><a href="/invoice?id=${id}">Open</a>`;
  const site = await serve((url, form) => {
    const at = waiting.findIndex(({ id }) => id === url.searchParams.get("id"));
    if (form) return waiting.splice(at, 1) && { redirect: "/?done" };
    if (at >= 0 && failures-- > 0) return "<h1>Service busy</h1><p>Try again shortly.";
    if (at >= 0)
      return `<h1>Invoice ${waiting[at].id}</h1><dl><dt>Total<dd>1.20${at},50 €</dl><form method=post><button>Approve</button></form>`;
    const page = Number(url.searchParams.get("page") ?? 1);
    return `${banner ? '<div><p>We use cookies</p><button onclick="this.parentNode.remove()">Accept cookies</button></div>' : ""}
      <h1>Waiting</h1>${url.search === "?done" ? "<p role=status>Approved</p>" : ""}
      <table><thead><tr><th>Invoice<th>Supplier<th>Region<th></thead>${each(waiting.slice(page * 4 - 4, page * 4), row)}</table>
      ${page > 1 ? `<a href="/?page=${page - 1}">Previous</a>` : ""} ${page * 4 < waiting.length ? `<a href="/?page=${page + 1}">Next</a>` : ""}`;
  });
  return { ...site, left: () => waiting.map(({ id }) => id) };
}

const open = (page) => page.getByRole("row", { name: "INV-101" }).getByRole("link").click();
async function record(script, options) {
  const site = await queue(options);
  return lab.record(site.url, script).finally(site.close);
}
const [approving, busy] = await Promise.all([
  record(
    async (page) => {
      await page.getByRole("button", { name: "Accept cookies" }).click();
      await open(page);
      await page.getByRole("button", { name: "Approve" }).click();
    },
    { banner: true },
  ),
  record(
    async (page) => {
      await page.getByRole("button", { name: "Accept cookies" }).click();
      await open(page);
      await page.getByText("Service busy").waitFor();
      await page.reload();
    },
    { banner: true, failures: 1 },
  ),
]);
const recorded = compile(approving, {
  params: { invoice: "INV-101" },
  outputs: { total: "1201.5" },
}).workflow;
const one = edit(recorded).step("s2", { optional: true }).done();

async function run(workflow, params, options = {}) {
  const site = await queue(options);
  const result = await lab.replay(workflow, { url: site.url, params }).finally(site.close);
  return {
    result,
    left: site.left(),
    posts: site.posts.length,
    story: `${describeWorkflow(workflow).join("\n")}\n${result.message}`,
  };
}

describe.concurrent("control flow", () => {
  test.for([true, false])(
    "an optional step runs only if its target is there: %s",
    async (banner, { expect }) => {
      const { result, left, story } = await run(one, { invoice: "INV-105" }, { banner });
      expect(result, story).toMatchObject({ status: "completed", outputs: { total: 1205.5 } });
      expect(result.steps[1].checks === "skipped").toBe(!banner);
      expect(left).not.toContain("INV-105");
    },
  );

  const north = (max) =>
    edit(one)
      .forEachRecord(["s3", "s4"], { param: "invoice", where: { Region: "North" }, max })
      .done();

  test("a loop over matching records skips none of a paged list that shrinks", async ({ expect }) => {
    const { result, left, posts, story } = await run(north(5), {});
    expect([result.status, left, posts], story).toEqual(["completed", ["INV-101", "INV-104"], 5]);
    expect(result.outputs.invoices).toHaveLength(5);
    expect(result.outputs.invoices).toContainEqual({ invoice: "INV-100", total: 1200.5 });
  });

  test("a loop whose list a person has narrowed goes on", async ({ expect }) => {
    const site = await queue();
    const { status, message } = await lab.withPage((page) => {
      async function takeOver({ resume }) {
        await fetch(`${site.url}/invoice?id=INV-100`, { method: "POST", body: "", redirect: "manual" });
        await page.goto(site.url);
        return (await resume({})) ? "aborted" : "resumed";
      }
      return lab.replayOn(page, north(4), { url: site.url, escalation: { takeOver } }).finally(site.close);
    });
    expect([status, site.left()], message).toEqual(["completed", ["INV-101", "INV-104"]]);
  });

  test("a loop over more records than its bound halts before the first", async ({ expect }) => {
    const { result, posts } = await run(north(4), {});
    expect([result.stop.reason, posts]).toEqual(["over-limit", 0]);
  });

  test.for([
    ["yes", 1],
    ["no", 0],
  ])("a branch on a parameter of %s writes %i times", async ([approve, writes], { expect }) => {
    const branched = edit(one)
      .set({ params: { ...one.params, approve: { type: "text" } } })
      .when("s4", [{ kind: "param", name: "approve", equals: "yes" }])
      .done();
    const { result, posts, story } = await run(branched, { invoice: "INV-100", approve });
    expect([result.status, posts], story).toEqual(["completed", writes]);
  });

  test("a branch takes the case that the screen shows", async ({ expect }) => {
    const branched = edit(recorded)
      .when("s2", [{ kind: "text", role: "text", text: "We use cookies" }])
      .done();
    for (const banner of [true, false]) {
      const { result, story } = await run(branched, { invoice: "INV-100" }, { banner });
      expect([result.status, result.steps.some((step) => step.id === "s2")], story).toEqual([
        "completed",
        banner,
      ]);
    }
  });

  test("a taught reload gets past a busy page, within its budget", async ({ expect }) => {
    const ruled = teachRule(one, busy, { id: "busy", budget: 2 });
    expect(ruled.rules).toMatchObject([{ recover: "reload" }]);
    const [twice, thrice] = [
      await run(ruled, { invoice: "INV-100" }, { failures: 2 }),
      await run(ruled, { invoice: "INV-100" }, { failures: 3 }),
    ];
    expect([twice.result.status, twice.posts], twice.story).toEqual(["completed", 1]);
    expect([thrice.result.stop.reason, thrice.posts]).toEqual(["recovery-failed", 0]);
  });

  test("a recording with nothing new teaches nothing", ({ expect }) => {
    expect(() => teachRule(one, approving, { id: "none" })).toThrow(/no step that the bundle lacks/);
    expect(() => teachOutcome(one, approving, { code: "done" })).toThrow(
      /no text that its earlier pages lack/,
    );
  });
});
