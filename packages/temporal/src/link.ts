import { describeWrites, needsReview } from "@flow/replayer/write";
import { type RunState, writesIn } from "@flow/runner";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { type WorkflowHandle, WorkflowNotFoundError } from "@temporalio/client";
import { bytesOf, MAX_STATE_BYTES } from "./workflows/limits";
import {
  beginAttempt,
  keepState,
  leaveName,
  type RunInput,
  saveState,
  takeNames,
  type WriteSummary,
} from "./workflows/protocol";

export const heartbeatMs = () => Context.current().info.heartbeatTimeoutMs ?? 30_000;

/** What one attempt at a run says to its workflow and to its batch. */
export function linkTo(input: RunInput, round: number) {
  const { info, client, cancellationSignal, cancelled } = Context.current();
  if (!info.workflowExecution) throw ApplicationFailure.nonRetryable("Only flowRun can start this activity.");
  const { workflowId, runId } = info.workflowExecution;
  const own = client.workflow.getHandle(workflowId, runId);
  const batch = input.batch && client.workflow.getHandle(input.batch.id);
  let saves = 0;

  function fenceFor(state?: RunState) {
    if (state && bytesOf(state) > MAX_STATE_BYTES)
      throw new Error(
        "The run's state is too large for Temporal. If it has an oracle, give the worker a scope.",
      );
    return { round, attempt: info.attempt, save: state && ++saves };
  }
  /** Only a worker can answer an update, and the one that is stopping may be the last. */
  async function answerTo<Answer>(update: () => Promise<Answer>): Promise<Answer> {
    if (cancellationSignal.aborted) await cancelled;
    return Promise.race([client.withAbortSignal(cancellationSignal, update), cancelled]);
  }

  return {
    folder: `${runId}-${round}-${info.attempt}`,
    worker: client.options.identity,
    begin: () => answerTo(() => own.executeUpdate(beginAttempt, { args: [fenceFor()] })),
    /** Resolves only if this attempt may go on to write. */
    save: (state: RunState) =>
      answerTo(() => own.executeUpdate(saveState, { args: [fenceFor(state), state, summaryOf(state)] })),
    /** For a state that no write follows. It needs no worker, so one that is stopping can leave what it knows. */
    keep: async (state: RunState) => own.signal(keepState, fenceFor(state), state, summaryOf(state)),
    async take(names: string[]): Promise<boolean> {
      if (!batch) return true;
      const update = () => batch.executeUpdate(takeNames, { args: [workflowId, names, heartbeatMs()] });
      const taken = await answerTo(update).catch((error) => !cancellationSignal.aborted && unlessGone(error));
      return taken !== false;
    },
    leave: async (name: string) => batch?.signal(leaveName, workflowId, name).catch(unlessGone),
    /** The server knows of a cancel at once. An activity hears of it only with a heartbeat, and after its batch has. */
    async isCancelled(): Promise<boolean> {
      const answers = await Promise.all([isCalledOff(own), batch && isCalledOff(batch).catch(unlessGone)]);
      return answers.includes(true);
    },
  };
}

function summaryOf(state: RunState): WriteSummary {
  const writes = writesIn(state);
  return { needsReview: writes.some(needsReview), text: describeWrites(writes) };
}

async function isCalledOff(workflow: WorkflowHandle): Promise<boolean> {
  const { status, raw } = await workflow.describe();
  return (
    raw.workflowExtendedInfo?.cancelRequested === true || ["CANCELLED", "TERMINATED"].includes(status.name)
  );
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}
