import { hash } from "node:crypto";
import type { Workflow } from "@flow/ir";
import { RunError } from "@flow/runner";
import { identifyRows, subjectFinder } from "@flow/runner/internal/batch";
import { bytesOf, MAX_PAGE_ROWS, MAX_PAYLOAD_BYTES, MAX_ROW_BYTES, shortened } from "./workflows/limits";
import type { GivenRow, PageRequest, PlannedRow, Source } from "./workflows/protocol";

/** The rows behind the `source` of a `flowPagedBatch`. Every worker must give the same ones, each time. */
export type RowReader = (source: string, workflow: Workflow) => Promise<readonly GivenRow[]>;

/** A worker keeps the rows of so many batches in memory, and reads those of others again. */
const MAX_KEPT = 4;

function planned(workflow: Workflow, rows: readonly GivenRow[], batchId: string): PlannedRow[] {
  const subjectsOf = subjectFinder(workflow);
  const numbered = rows.map((row, at) => ({ ...row, number: at + 1 }));
  return identifyRows(workflow, numbered, workflow.name).map(({ number, id, params }) => {
    const row = { number, id: `${batchId}/${id}`, params, subjects: subjectsOf(params) };
    if (bytesOf(row) <= MAX_ROW_BYTES) return row;
    throw new RunError(`Row ${number} is too large for Temporal: a row takes ${MAX_ROW_BYTES} bytes.`);
  });
}

/** Checks every row of a batch that travels as one payload, in which each row's result later takes its place. */
export function planWhole(workflow: Workflow, rows: readonly GivenRow[], batchId: string): PlannedRow[] {
  const plan = planned(workflow, rows, batchId);
  const roomFor = (row: PlannedRow) =>
    Math.max(bytesOf(row), bytesOf(shortened({ ...row, status: "needs-review" }))) + 1;
  if (plan.reduce((sum, row) => sum + roomFor(row), 2) <= MAX_PAYLOAD_BYTES) return plan;
  throw new RunError(
    `These ${rows.length} rows do not fit one of Temporal's payloads, and none was run. Run them with flowPagedBatch.`,
  );
}

/** Checks all the rows of a source, and then gives them out in pages for as long as they stay the same. */
export function rowPager(read: RowReader | undefined) {
  const kept = new Map<string, PlannedRow[]>();

  async function load(workflow: Workflow, { source, batchId }: Source) {
    if (!read) throw new RunError("This worker cannot read a batch's source. Give it the readRows option.");
    const plan = planned(workflow, await read(source, workflow), batchId);
    const digest = hash("sha256", plan.map((row) => hash("sha256", JSON.stringify(row))).join());
    kept.set(digest, plan);
    for (const old of kept.keys()) if (kept.size > MAX_KEPT) kept.delete(old);
    return { digest, rows: plan.length };
  }

  return {
    check: load,
    async page(workflow: Workflow, { digest, from, ...source }: PageRequest): Promise<PlannedRow[]> {
      if (!kept.has(digest)) await load(workflow, source);
      const plan = kept.get(digest);
      if (!plan) throw new Error(`${source.source} no longer has the rows that were checked.`);
      let room = MAX_PAYLOAD_BYTES / 2;
      return plan.slice(from, from + MAX_PAGE_ROWS).filter((row) => {
        room -= bytesOf(row);
        return room >= 0;
      });
    },
  };
}
