import { afterRow, type Streak } from "@flow/runner/rules";
import {
  ApplicationFailure,
  allHandlersFinished,
  CancellationScope,
  ChildWorkflowCancellationType,
  condition,
  getExternalWorkflowHandle,
  ParentClosePolicy,
  setHandler,
  startChild,
  workflowInfo,
} from "@temporalio/workflow";
import { fitted } from "./limits";
import { lendNames } from "./names";
import {
  type BatchRowResult,
  type BatchSettings,
  batchProgress,
  type PlannedRow,
  type RunEnding,
  rowEnded,
} from "./protocol";
import { flowRun } from "./run";

/** Temporal lets a workflow have ten updates under way, and each row may be waiting in one. */
const MAX_CONCURRENCY = 10;
const MAX_MESSAGE_CHARS = 400;
const CANCELLED = "The batch was cancelled.";

const unfinished = (status: RunEnding["status"], message: string): RunEnding => ({
  status,
  message,
  outputs: {},
});

/** Runs a batch's rows for as long as one history lasts. `unread` counts the rows that are in no queue yet. */
export function rowRunner(
  { workflow, heartbeatSeconds, concurrency = 4, maxFailures }: BatchSettings,
  earlier: { results?: readonly BatchRowResult[]; streak?: Streak } = {},
  unread = () => 0,
) {
  if (!(concurrency >= 1 && concurrency <= MAX_CONCURRENCY))
    throw ApplicationFailure.nonRetryable(`A batch runs from 1 to ${MAX_CONCURRENCY} rows at once.`);
  const batchId = workflowInfo().workflowId;
  const queue: PlannedRow[] = [];
  const results = new Map(earlier.results?.map((result) => [result.id, result]));
  const running = new Map<string, PlannedRow>();
  const names = lendNames();
  let streak = earlier.streak ?? { count: 0 };
  let stopped: string | undefined;

  const sorted = () => [...results.values()].sort((one, other) => one.number - other.number);
  function end(id: string, ending: RunEnding): void {
    names.release(id);
    const number = (running.get(id) ?? results.get(id))?.number;
    if (number === undefined) return;
    results.set(id, { ...ending, message: ending.message.slice(0, MAX_MESSAGE_CHARS), number, id });
    if (!running.delete(id) || ending.status === "not-run") return;
    const failed = ending.status === "halted" || ending.status === "needs-review";
    const after = afterRow(streak, failed ? ending : undefined, maxFailures);
    streak = after.streak;
    stopped ??= after.stop;
  }

  setHandler(rowEnded, end);
  setHandler(batchProgress, () => ({
    waiting: queue.length + unread(),
    running: running.size,
    results: fitted(sorted()),
  }));
  CancellationScope.current().cancelRequested.catch(() => {
    stopped = CANCELLED;
  });

  async function begin(row: PlannedRow): Promise<void> {
    const { id, params, subjects } = row;
    running.set(id, row);
    names.hold(id, subjects);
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
    running.size < concurrency ? queue.findIndex((row) => names.areFree(row.id, row.subjects)) : -1;
  const isResting = () => running.size === 0 && names.areAllFree() && allHandlersFinished();

  return {
    /** Until they are done, the batch stops or its history is long. It must be called where no cancel reaches. */
    async run(rows: readonly PlannedRow[]): Promise<void> {
      queue.push(...rows);
      while (queue.length > 0 && !stopped) {
        await condition(() => stopped !== undefined || nextAt() >= 0);
        const at = stopped ? -1 : nextAt();
        if (at >= 0) for (const row of queue.splice(at, 1)) await begin(row);
        if (workflowInfo().continueAsNewSuggested) break;
      }
      await condition(() => isResting() || stopped === CANCELLED);
      await Promise.allSettled([...running.keys()].map((id) => getExternalWorkflowHandle(id).cancel()));
      await condition(isResting);
    },
    /** A row whose review has ended may be writing, and a new history would not know of its turn. */
    rest: () => condition(isResting),
    stop(reason: string): void {
      stopped ??= reason;
    },
    /** Once the batch has stopped, the rows that it did not reach are among the results. */
    standing() {
      if (stopped)
        for (const { id, number } of queue.splice(0))
          results.set(id, { ...unfinished("not-run", stopped), id, number });
      return { queue, results: sorted(), streak, stopped };
    },
  };
}
