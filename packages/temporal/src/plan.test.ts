import { expect, test } from "vitest";
import { noteWorkflow } from "../../runner/test/stand-in.mjs";
import { rowPager } from "./plan";
import { bytesOf, MAX_PAYLOAD_BYTES } from "./workflows/limits";

test("the pages of 100,000 rows hold each row once, and each fits a payload", {
  timeout: 120_000,
}, async () => {
  const rows = Array.from({ length: 100_000 }, (_, at) => ({
    params: { note: `${at}`.padEnd(at < 20 ? 100_000 : 0, "é") },
  }));
  const [workflow, pager] = [noteWorkflow(), rowPager(async () => rows)];
  const source = { workflow: "note", source: "rows", batchId: "batch" };
  const { digest } = await pager.check(workflow, source);
  const pageFrom = (from) => pager.page(workflow, { ...source, digest, from });
  const read = [];
  for (let page = await pageFrom(0); page.length > 0; page = await pageFrom(read.length)) {
    expect(bytesOf(page)).toBeLessThan(MAX_PAYLOAD_BYTES);
    read.push(...page);
  }
  expect(new Set(read.map((row) => row.id)).size).toBe(rows.length);
  expect(read.findIndex((row, at) => row.params.note !== rows[at].params.note)).toBe(-1);
});
