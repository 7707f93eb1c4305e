import type { Client } from "@temporalio/client";
import type { flowResultPage } from "./workflows/paged-batch";
import { type BatchRowResult, type BatchSummary, pageId } from "./workflows/protocol";

/** The results of a `flowPagedBatch`, read a page at a time. It needs no worker. */
export async function* batchResults(
  client: Pick<Client, "workflow">,
  { pages }: BatchSummary,
): AsyncGenerator<BatchRowResult> {
  for (let at = 0; at < pages.count; at++)
    yield* await client.workflow.getHandle<typeof flowResultPage>(pageId(pages, at)).result();
}
