import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, openSurface, pageSurface, recordOn } from "@flow/backend-playwright";
import { requireBrowser } from "@flow/backend-playwright/internal";
import { compile } from "@flow/compiler";
import { replay } from "@flow/replayer";
import { resumeRun, runWorkflow } from "@flow/runner";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startNotebook, WAYS } from "../test/notebook";

const browser = await launchBrowser();
afterAll(() => browser.close());

async function pageOf(owner) {
  const page = await (await owner.newContext({ ignoreHTTPSErrors: true })).newPage();
  onTestFinished(() => page.context().close());
  return page;
}

/** The application with no rows, and the workflow of one demonstration in it. */
async function demonstrate(way, options) {
  const app = await startNotebook(way, options);
  onTestFinished(app.close);
  const recording = await recordOn(await pageOf(browser), app.url, {
    async script(page) {
      await page.getByLabel("Note").fill("Call the supplier");
      await page.getByRole("button", { name: "Go" }).click();
      await page.getByText("Thank you").waitFor();
    },
  });
  expect(app.rows.splice(0)).toHaveLength(1);
  return { ...app, workflow: compile(recording).workflow };
}

function runOptions(more) {
  const out = mkdtempSync(join(tmpdir(), "flow-channels-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  async function open() {
    const surface = await openSurface({ browser });
    return { surface, close: surface.close };
  }
  return { out, open, ...more };
}

test.for(Object.entries(WAYS))("a save by %s needs approval, and is stored once", async ([, way]) => {
  const { workflow, rows } = await demonstrate(way);
  const options = runOptions();
  const { result: unapproved } = await runWorkflow(workflow, options);
  expect([unapproved.stop?.reason, rows], unapproved.message).toEqual(["not-approved", []]);

  const { result } = await resumeRun(workflow, { ...options, approve: true });
  expect([result.status, result.writes.length], result.message).toEqual(["completed", 1]);
  expect(result.message).not.toContain("Nothing was written");
  await expect.poll(() => rows).toEqual([expect.stringMatching(/Call.the.supplier/)]);
});

test("a save over a WebSocket that an unknown dialog follows is never sent again", async () => {
  const { workflow, rows, faults } = await demonstrate(WAYS["a WebSocket"]);
  faults.dialog = true;
  const options = runOptions({ approve: true, timeoutMs: 3000 });
  const first = await runWorkflow(workflow, options);
  faults.dialog = false;
  for (const { result } of [first, await resumeRun(workflow, options)]) {
    expect(result.status, result.message).toBe("needs-review");
    expect(result.message).not.toContain("Nothing was written");
  }
  expect(rows).toHaveLength(1);
});

test("a save that an HTTP/2 server stores and then resets is stored once, or is no success", async () => {
  const way = WAYS["GraphQL that starts with a fragment"];
  const { workflow, rows, faults } = await demonstrate(way, { http2: true });
  const hosts = await chromium.launch({ executablePath: requireBrowser() });
  onTestFinished(() => hosts.close());
  async function run(owner, reset) {
    faults.reset = reset;
    const result = await replay(workflow, {
      surface: pageSurface(await pageOf(owner)),
      approve: true,
      timeoutMs: 3000,
    });
    return [result.status, rows.splice(0).length];
  }
  expect(await run(browser, true)).toEqual(["needs-review", 1]);
  expect(await run(hosts, true)).toEqual(["needs-review", 2]);
  expect(await run(hosts, false)).toEqual(["completed", 1]);
});
