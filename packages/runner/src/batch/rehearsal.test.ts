import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";
import { expect, onTestFinished, test } from "vitest";
import { noteWorkflow } from "../../test/stand-in.mjs";
import { runBatch } from "./run-batch";
import { renderSummary } from "./summary";

test.each([
  ["GET", true],
  ["POST", false],
])("a rehearsal whose page sends a %s by itself says that nothing was written: %s", async (method, says) => {
  const out = mkdtempSync(join(tmpdir(), "flow-rehearsal-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const { steps, ...workflow } = noteWorkflow();
  const first = { id: "open", action: "navigate", url: "https://notes.test/", risk: "harmless", checks: [] };
  const clock = virtualClock();
  const surface = scriptedSurface({
    clock,
    serve() {},
    open(url, page) {
      page.show({ url });
      page.send({ method, url: `${url}drafts` })(200);
    },
  });
  const batch = await runBatch(
    { ...workflow, steps: [first, ...steps] },
    [{ number: 1, params: { note: "a" } }],
    {
      ...{ out, clock, rehearse: true },
      open: async () => ({ surface, close: async () => {} }),
    },
  );
  const summary = await renderSummary(batch);
  expect([summary.includes("nothing was written"), summary.includes("/drafts")]).toEqual([says, !says]);
});
