import {
  CancellationScope,
  continueAsNew,
  executeChild,
  proxyActivities,
  rootCause,
  workflowInfo,
} from "@temporalio/workflow";
import { fitted } from "./limits";
import {
  type Activities,
  type BatchRowResult,
  type BatchSummary,
  type PagedBatchInput,
  pageId,
} from "./protocol";
import { rowRunner } from "./rows";

const { flowCheckSource, flowReadPage } = proxyActivities<Activities>({
  startToCloseTimeout: "1 hour",
  heartbeatTimeout: "2 minutes",
  retry: { maximumAttempts: 5 },
});

/** Keeps a page of results, which a client can then read with no worker. */
export async function flowResultPage(results: BatchRowResult[]): Promise<BatchRowResult[]> {
  return results;
}

/** A batch of any length, whose rows the workers read. Each history holds at most a page of rows and of results. */
export async function flowPagedBatch({ continued, ...input }: PagedBatchInput): Promise<BatchSummary> {
  const { workflowId: batchId, firstExecutionRunId } = workflowInfo();
  const source = { workflow: input.workflow, source: input.source, batchId };
  let unread = continued ? continued.summary.rows - continued.read : 0;
  const runner = rowRunner(input, continued, () => unread);
  const { digest, rows } = continued ? { ...continued, ...continued.summary } : await flowCheckSource(source);
  const summary = continued?.summary ?? {
    rows,
    counts: {},
    pages: { id: `${batchId}/results/${firstExecutionRunId}`, count: 0 },
  };
  unread = rows - (continued?.read ?? 0);

  return CancellationScope.nonCancellable(async () => {
    let page = continued?.queue ?? [];
    if (page.length === 0 && unread > 0) {
      page = await flowReadPage({ ...source, digest, from: rows - unread }).catch((error) => {
        runner.stop(`The rows could not be read: ${rootCause(error)}`);
        return [];
      });
      unread -= page.length;
    }
    await runner.run(page);

    // The batch may be cancelled while a page is stored, which adds the rows that it will not reach.
    const stored = new Set<string>();
    const unstored = () => runner.standing().results.filter(({ id }) => !stored.has(id));
    for (let results = unstored(); results.length > 0; results = unstored()) {
      for (const { id, status } of results) {
        stored.add(id);
        summary.counts[status] = (summary.counts[status] ?? 0) + 1;
      }
      const workflowId = pageId(summary.pages, summary.pages.count++);
      await executeChild(flowResultPage, { workflowId, args: [fitted(results)] });
      await runner.rest();
    }

    const { queue, streak, stopped } = runner.standing();
    if (!stopped && queue.length + unread > 0)
      return continueAsNew<typeof flowPagedBatch>({
        ...input,
        continued: { digest, read: rows - unread, queue, streak, summary },
      });
    if (unread > 0) summary.counts["not-run"] = (summary.counts["not-run"] ?? 0) + unread;
    return { ...summary, stopped };
  });
}
