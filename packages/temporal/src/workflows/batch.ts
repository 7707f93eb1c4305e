import { CancellationScope, continueAsNew, proxyActivities, workflowInfo } from "@temporalio/workflow";
import { bytesOf, fitted, MAX_PAYLOAD_BYTES } from "./limits";
import type { Activities, BatchInput, BatchRowResult } from "./protocol";
import { rowRunner } from "./rows";

const { flowPlan } = proxyActivities<Activities>({ startToCloseTimeout: "1 minute" });

/** Runs each row as a `flowRun` of its own. It ends when every row has ended or is waiting for its review. */
export async function flowBatch(input: BatchInput): Promise<BatchRowResult[]> {
  const { rows, carried: older, continued = older, ...settings } = input;
  const runner = rowRunner(settings, continued);
  const batchId = workflowInfo().workflowId;
  const planned = continued?.queue ?? (await flowPlan({ workflow: settings.workflow, rows, batchId }));
  return CancellationScope.nonCancellable(async () => {
    await runner.run(planned);
    const { queue, results, streak } = runner.standing();
    if (queue.length === 0) return fitted(results);
    return continueAsNew<typeof flowBatch>({
      ...settings,
      rows: [],
      continued: { queue, results: fitted(results, MAX_PAYLOAD_BYTES - bytesOf(queue)), streak },
    });
  });
}
