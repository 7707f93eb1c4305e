import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { batchResults } from "../src";
import { SHORT_HISTORIES, startNotes, startTemporal } from "./stage.mjs";

const { address, client, close } = await startTemporal(SHORT_HISTORIES);
const notes = await startNotes(address);
notes.startWorker("notes");
afterAll(() => close().finally(notes.close));
beforeEach(() => void Object.assign(notes, { written: [], onApproval() {}, onWrite() {} }));

const rowsOf = (count, chars = 0, filler = "é") =>
  Array.from({ length: count }, (_, at) => ({ params: { note: `${at}`.padEnd(chars, filler) } }));
const start = (type, workflowId, input, taskQueue = "notes") =>
  client.workflow.start(type, { taskQueue, workflowId, args: [{ workflow: "note", ...input }] });
const statuses = (results) => results.map((it) => it.status);
const refusalOf = (handle) => handle.result().catch((error) => error.cause.cause.message);

function startPaged(id, rows, more, taskQueue) {
  writeFileSync(join(notes.dir, id), JSON.stringify(rows));
  return start("flowPagedBatch", id, { source: id, ...more }, taskQueue);
}
async function resultsOf(summary) {
  const results = [];
  for await (const result of batchResults(client, summary)) results.push(result);
  return results;
}

test.each([
  ["flowRun", { params: { note: "a" } }],
  ["flowBatch", { rows: rowsOf(6) }],
])("no write starts once a %s is cancelled", async (type, input) => {
  const id = `cancelled ${type}`;
  notes.onApproval = () => client.workflow.getHandle(id).cancel();
  const results = [await (await start(type, id, input)).result()].flat();
  expect(notes.written).toEqual([]);
  expect(results[0]).toMatchObject({ status: "halted", cause: "cancelled" });
  expect(results[0].message).toContain("Nothing was written.");
  expect(statuses(results)).not.toContain("needs-review");
});

test("a run that is cancelled while its write is under way needs review", async () => {
  const run = client.workflow.getHandle("in flight");
  notes.onWrite = () => run.cancel().then(() => run.result());
  const started = await start("flowRun", "in flight", { params: { note: "a" }, heartbeatSeconds: 10 });
  expect([await started.result(), notes.written]).toMatchObject([
    { status: "needs-review", message: expect.stringContaining("may have landed") },
    ["a"],
  ]);
});

test("a batch goes on from what an older history handed on", async () => {
  const queue = [{ number: 1, id: "older/1", params: { note: "a" }, subjects: [] }];
  const batch = await start("flowBatch", "older", {
    rows: [],
    carried: { queue, results: [], streak: { count: 0 } },
  });
  expect([statuses(await batch.result()), notes.written]).toEqual([["completed"], ["a"]]);
});

test("a cancelled paged batch accounts for the rows that it never read", async () => {
  notes.onApproval = () => client.workflow.getHandle("cancelled").cancel();
  const summary = await (await startPaged("cancelled", rowsOf(1000), { concurrency: 1 })).result();
  expect([summary.counts, summary.stopped, notes.written]).toEqual([
    { halted: 1, "not-run": 999 },
    "The batch was cancelled.",
    [],
  ]);
});

test("the last worker stops before a write and during one, and the next writes nothing twice", async () => {
  const stoppedAt = (hook, holds) =>
    new Promise((resolve) => {
      const worker = notes.startWorker("last");
      notes[hook] = () => {
        notes[hook] = () => {};
        const stopped = worker.stop();
        resolve(stopped);
        return holds && stopped;
      };
    });
  const batch = await start("flowBatch", "last", { rows: rowsOf(2), concurrency: 1 }, "last");
  expect([await stoppedAt("onApproval", false), notes.written]).toEqual(["stopped", []]);
  expect([await stoppedAt("onWrite", true), notes.written]).toEqual(["stopped", ["0"]]);
  const worker = notes.startWorker("last");
  expect([statuses(await batch.result()), notes.written]).toEqual([
    ["needs-review", "completed"],
    ["0", "1"],
  ]);
  expect(await worker.stop()).toBe("stopped");
});

test("rows of more than 2 MB run in pages, after all of them were checked", async () => {
  const rows = rowsOf(12, 100_000);
  expect(await refusalOf(await startPaged("twins", [...rows, rows[0]]))).toContain("Rows 1 and 13");
  expect(notes.written).toEqual([]);

  const summary = await (await startPaged("large", rows)).result();
  expect(summary).toMatchObject({ rows: 12, counts: { completed: 12 } });
  expect((await resultsOf(summary)).map((it) => it.number)).toEqual(rows.map((_, at) => at + 1));
  expect(notes.written.sort()).toEqual(rows.map((row) => row.params.note).sort());
});

test("a paged batch stops when its source has changed", async () => {
  const first = notes.startWorker("changed");
  const rows = rowsOf(4, 70_000, "\u0001");
  const stopped = new Promise((resolve) => {
    notes.onApproval = () => {
      notes.onApproval = () => {};
      resolve(first.stop());
    };
  });
  const batch = await startPaged("changed", rows, { concurrency: 1 }, "changed");
  await stopped;
  writeFileSync(join(notes.dir, "changed"), JSON.stringify(rows.reverse()));
  notes.startWorker("changed");
  expect(await batch.result()).toMatchObject({
    counts: { completed: 2, "not-run": 2 },
    stopped: expect.stringContaining("no longer has the rows"),
  });
});

test("what cannot fit a payload is refused before any write", async () => {
  const whole = await start("flowBatch", "too many", { rows: rowsOf(2000, 500) });
  expect(await refusalOf(whole)).toContain("flowPagedBatch");
  expect(await refusalOf(await startPaged("too wide", rowsOf(1, 100_000, "\u0001")))).toContain(
    "Row 1 is too large",
  );
  expect(notes.written).toEqual([]);
});
