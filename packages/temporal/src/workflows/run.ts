import type { Finding, RunState } from "@flow/runner";
import { awaitsFinding } from "@flow/runner/rules";
import {
  ActivityCancellationType,
  CancellationScope,
  condition,
  getExternalWorkflowHandle,
  proxyActivities,
  rootCause,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";
import { isHistoryFull } from "./limits";
import {
  type Activities,
  beginAttempt,
  type Fence,
  keepState,
  type RunEnding,
  type RunInput,
  resolveSignal,
  rowEnded,
  runEnding,
  saveState,
  type WriteSummary,
} from "./protocol";

const DEFAULT_HEARTBEAT_SECONDS = 30;
/** A row that takes down this many workers should take down no more. */
const MAX_ATTEMPTS = 5;
const CANCELLED = "It was cancelled.";
const FULL = "The run's history in Temporal is full. Split the task, or give the worker a scope.";

/**
 * One run. It holds the run's state, so the intent to write is in Temporal's history before the write leaves.
 * When it needs review, it waits for `resolveSignal`.
 */
export async function flowRun(input: RunInput): Promise<RunEnding> {
  const { flowReplay } = proxyActivities<Activities>({
    startToCloseTimeout: "1 day",
    heartbeatTimeout: (input.heartbeatSeconds ?? DEFAULT_HEARTBEAT_SECONDS) * 1000,
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    retry: { maximumAttempts: MAX_ATTEMPTS },
  });
  let latest: Fence = { round: 0, attempt: 0 };
  let state = input.served?.state;
  let writes: WriteSummary | undefined;
  let finding: Finding | undefined;
  let ending: RunEnding | undefined;
  let inReview = false;
  let updates = 0;
  const scope = CancellationScope.current();

  const isLatest = ({ round, attempt, save = 0 }: Fence) =>
    round === latest.round && (attempt - latest.attempt || save - (latest.save ?? 0)) >= 0;
  const validator = (fence: Fence, _state?: RunState, _writes?: WriteSummary) => {
    if (!isLatest(fence)) throw new Error("Another attempt has taken this run over.");
    if (scope.consideredCancelled) throw new Error(CANCELLED);
    if (isHistoryFull(workflowInfo(), updates)) throw new Error(FULL);
  };
  // A finding is about one write. Once a state includes it, it must never settle another.
  function keep(fence: Fence, saved: RunState, summary: WriteSummary): void {
    if (isLatest(fence)) [latest, state, writes, finding] = [fence, saved, summary, undefined];
  }
  setHandler(
    beginAttempt,
    (fence) => {
      updates++;
      latest = fence;
      return { state, finding };
    },
    { validator },
  );
  setHandler(
    saveState,
    (fence, saved, summary) => {
      updates++;
      keep(fence, saved, summary);
    },
    { validator },
  );
  setHandler(keepState, keep);
  setHandler(resolveSignal, (found) => {
    if (inReview && typeof found?.landed === "boolean") [finding, inReview] = [found, false];
  });
  setHandler(runEnding, () => ending);

  for (;;) {
    const ended = await flowReplay(input, latest.round).catch((error) => interrupted(error, state, writes));
    latest = { round: latest.round + 1, attempt: 0 };
    if (ended === "yielded") continue;
    ending = ended;
    // A write that was never journalled leaves nothing to go on from.
    const waits = ending.status === "needs-review" && state !== undefined && awaitsFinding(state);
    inReview = waits;
    await tellBatch(input, input.served ? { status: ending.status, message: "", outputs: {} } : ending);
    if (input.served) return ending.result && !("stop" in ending.result) ? ending : { ...ending, state };
    if (!waits) return ending;
    const isResolved = await condition(() => !inReview).then(
      () => true,
      () => false,
    );
    if (!isResolved) return ending;
  }
}

function interrupted(error: unknown, state?: RunState, writes?: WriteSummary): RunEnding {
  const cause = (error instanceof Error && rootCause(error)) || CANCELLED;
  return {
    // An older history holds a state with no summary.
    status: (writes?.needsReview ?? Boolean(state?.pending ?? state?.blocked)) ? "needs-review" : "halted",
    cause: "interrupted",
    message: `The run did not reach its end: ${cause}\n  ${writes?.text ?? ""}`.trim(),
    outputs: state?.outputs ?? {},
  };
}

async function tellBatch({ batch }: RunInput, ending: RunEnding): Promise<void> {
  if (!batch) return;
  const tell = () => getExternalWorkflowHandle(batch.id).signal(rowEnded, workflowInfo().workflowId, ending);
  await CancellationScope.nonCancellable(tell).catch(() => {
    // The batch ended while this row waited for its review.
  });
}
