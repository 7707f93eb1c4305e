// Runs a long paged batch with no browser, and checks that each row was written once.
// node packages/temporal/test/many-rows.mjs [rows] [minutes after which to cancel], with TEMPORAL_CLI set.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { batchResults } from "../dist/index.js";
import { startNotes, startTemporal } from "./stage.mjs";

const [count = 100_000, minutes] = process.argv.slice(2).map(Number);
const { address, client, close } = await startTemporal();
const notes = await startNotes(address);
try {
  const rows = Array.from({ length: count }, (_, at) => ({ params: { note: `note ${at + 1}` } }));
  writeFileSync(join(notes.dir, "rows"), JSON.stringify(rows));
  notes.startWorker("many");
  const batch = await client.workflow.start("flowPagedBatch", {
    taskQueue: "many",
    workflowId: "many",
    args: [{ workflow: "note", source: "rows", concurrency: 10 }],
  });
  setInterval(() => console.log(`${notes.written.length} written`), 60_000).unref();
  if (minutes) setTimeout(() => batch.cancel(), minutes * 60_000).unref();
  const summary = await batch.result();
  console.log(summary);

  const completed = [];
  for await (const { number, status } of batchResults(client, summary))
    if (status === "completed") completed.push(`note ${number}`);
  const written = new Set(notes.written);
  assert.equal(written.size, notes.written.length, "a row was written twice");
  assert.ok(
    completed.every((note) => written.has(note)),
    "a completed row was not written",
  );
  assert.ok(
    written.size <= completed.length + (summary.counts["needs-review"] ?? 0),
    "a write is unreported",
  );
  assert.equal(
    Object.values(summary.counts).reduce((sum, it) => sum + it),
    count,
  );
  if (!minutes) assert.equal(completed.length, count);
  console.log(`${written.size} of ${count} rows were written, each once.`);
} finally {
  await close().finally(notes.close);
}
