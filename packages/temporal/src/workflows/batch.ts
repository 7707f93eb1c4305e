import {
  ApplicationFailure,
  allHandlersFinished,
  CancellationScope,
  ChildWorkflowCancellationType,
  condition,
  continueAsNew,
  getExternalWorkflowHandle,
  ParentClosePolicy,
  proxyActivities,
  setHandler,
  startChild,
  workflowInfo,
} from "@temporalio/workflow";
import {
  type Activities,
  type BatchInput,
  type BatchRowResult,
  batchProgress,
  leaveName,
  type PlannedRow,
  type RunEnding,
  rowEnded,
  takeNames,
} from "./protocol";
import { flowRun } from "./run";

/** Temporal lets a workflow have ten updates under way, and each row may be waiting in one. */
const MAX_CONCURRENCY = 10;
/** Rows and results each travel as one payload, which Temporal limits to 2 MB. */
const MAX_ROWS = 2000;
const MAX_MESSAGE_CHARS = 400;
const CANCELLED = "The batch was cancelled.";

const { flowPlan } = proxyActivities<Activities>({ startToCloseTimeout: "1 minute" });

const unfinished = (status: RunEnding["status"], message: string): RunEnding => ({
  status,
  message,
  outputs: {},
});

/** Runs each row as a `flowRun` of its own. It ends when every row has ended or is waiting for its review. */
export async function flowBatch({ rows, carried, ...input }: BatchInput): Promise<BatchRowResult[]> {
  const { workflow, heartbeatSeconds, concurrency = 4, maxFailures = 5 } = input;
  if (rows.length > MAX_ROWS || !(concurrency >= 1 && concurrency <= MAX_CONCURRENCY))
    throw ApplicationFailure.nonRetryable(
      `A batch takes at most ${MAX_ROWS} rows, and from 1 to ${MAX_CONCURRENCY} at once.`,
    );
  const batchId = workflowInfo().workflowId;
  const queue =
    carried?.queue ??
    (await flowPlan({ workflow, rows })).map((row) => ({ ...row, id: `${batchId}/${row.id}` }));
  const results = new Map(carried?.results.map((result) => [result.id, result]));
  const running = new Map<string, PlannedRow>();
  const holders = new Map<string, string>();
  let streak = carried?.streak ?? { count: 0 };
  let stopped: string | undefined;

  const areFree = (id: string, names: string[]) => names.every((name) => (holders.get(name) ?? id) === id);
  const sorted = () => [...results.values()].sort((one, other) => one.number - other.number);
  function end(id: string, ending: RunEnding): void {
    const number = (running.get(id) ?? results.get(id))?.number ?? 0;
    results.set(id, { ...ending, message: ending.message.slice(0, MAX_MESSAGE_CHARS), number, id });
    for (const [name, holder] of holders) if (holder === id) holders.delete(name);
    if (!running.delete(id) || ending.status === "not-run") return;
    const failed = ending.status === "halted" || ending.status === "needs-review";
    streak = {
      cause: ending.cause,
      count: failed ? (streak.cause === ending.cause ? streak.count : 0) + 1 : 0,
    };
    if (streak.count >= Math.min(maxFailures, ending.failureLimit ?? maxFailures))
      stopped ??= `${streak.count === 1 ? "A row failed" : `${streak.count} rows in a row failed alike`}: ${ending.cause}.`;
  }

  setHandler(rowEnded, end);
  setHandler(leaveName, (id, name) => void (holders.get(name) === id && holders.delete(name)));
  setHandler(takeNames, (id, names, waitMs) =>
    CancellationScope.nonCancellable(async () => {
      while (!areFree(id, names)) if (!(await condition(() => areFree(id, names), waitMs))) return false;
      for (const name of names) holders.set(name, id);
      return true;
    }),
  );
  setHandler(batchProgress, () => ({ waiting: queue.length, running: running.size, results: sorted() }));
  CancellationScope.current().cancelRequested.catch(() => {
    stopped = CANCELLED;
  });

  async function begin(row: PlannedRow): Promise<void> {
    const { id, params, subjects } = row;
    running.set(id, row);
    for (const name of subjects) holders.set(name, id);
    const child = await startChild(flowRun, {
      workflowId: id,
      args: [{ workflow, params, heartbeatSeconds, batch: { id: batchId, subjects } }],
      workflowIdReusePolicy: "REJECT_DUPLICATE",
      parentClosePolicy: ParentClosePolicy.ABANDON,
      cancellationType: ChildWorkflowCancellationType.ABANDON,
    }).catch(() =>
      end(id, unfinished("not-run", `This row was started before. Its result is that of ${id}.`)),
    );
    child
      ?.result()
      .catch(() =>
        end(id, unfinished("needs-review", "Its workflow was terminated, perhaps during a write.")),
      );
  }

  const nextAt = () =>
    running.size < concurrency ? queue.findIndex((row) => areFree(row.id, row.subjects)) : -1;
  const isResting = () => running.size === 0 && holders.size === 0 && allHandlersFinished();
  return CancellationScope.nonCancellable(async () => {
    while (queue.length > 0 && !stopped && !workflowInfo().continueAsNewSuggested) {
      await condition(() => stopped !== undefined || nextAt() >= 0);
      const at = stopped ? -1 : nextAt();
      if (at >= 0) for (const row of queue.splice(at, 1)) await begin(row);
    }
    await condition(() => isResting() || stopped === CANCELLED);
    await Promise.allSettled([...running.keys()].map((id) => getExternalWorkflowHandle(id).cancel()));
    await condition(isResting);
    if (queue.length > 0 && !stopped)
      return continueAsNew<typeof flowBatch>({
        ...input,
        rows: [],
        carried: { queue, results: sorted(), streak },
      });
    for (const { id, number } of queue)
      results.set(id, { ...unfinished("not-run", stopped ?? ""), id, number });
    return sorted();
  });
}
