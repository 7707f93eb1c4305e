import { join } from "node:path";
import type { Workflow } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import { continueRun, type RunOptions, type RunState, resolvedState, runWorkflow } from "@flow/runner";
import { endingOf, failureLimit, identifyRows, poolSessions, subjectFinder } from "@flow/runner/batch";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { WorkflowNotFoundError } from "@temporalio/client";
import {
  type Activities,
  beginAttempt,
  leaveName,
  type RunEnding,
  type RunInput,
  saveState,
  takeNames,
  WRITE_TURN,
} from "./workflows/protocol";

/** Temporal refuses a payload of 2 MB. */
const MAX_STATE_BYTES = 1_500_000;
const BEATS_A_TIMEOUT = 4;

/** All of it stays on the worker: the workflows, the secrets, the oracle and the evidence. */
export interface ActivityOptions
  extends Omit<RunOptions, "params" | "signal" | "notes" | "mirror" | "others" | "baseline"> {
  workflows: readonly Workflow[];
}

/** The activities behind `flowRun` and `flowBatch`, for a worker of one's own. `close` ends their idle sessions. */
export function createActivities({ workflows, ...options }: ActivityOptions): {
  activities: Activities;
  close(): Promise<void>;
} {
  const sessions = poolSessions(options.open);

  function named(name: string): Workflow {
    const workflow = workflows.find((it) => it.name === name);
    if (workflow) return workflow;
    throw ApplicationFailure.nonRetryable(`This worker has no workflow named ${name}.`);
  }

  const activities: Activities = {
    flowPlan: ({ workflow: name, rows }) =>
      unretried(async () => {
        const workflow = named(name);
        const subjectsOf = subjectFinder(workflow);
        const numbered = rows.map((row, at) => ({ ...row, number: at + 1 }));
        return identifyRows(workflow, numbered, name).map(({ number, id, params }) => ({
          number,
          id,
          params,
          subjects: subjectsOf(params),
        }));
      }),
    flowReplay: (input, round) =>
      beating(() =>
        unretried(() => replayOnce(named(input.workflow), input, round, { ...options, open: sessions.open })),
      ),
  };
  return { activities, close: sessions.close };
}

async function replayOnce(
  workflow: Workflow,
  input: RunInput,
  round: number,
  options: RunOptions,
): Promise<RunEnding | "yielded"> {
  const { info, client, cancellationSignal: signal, cancelled } = Context.current();
  if (!info.workflowExecution) throw ApplicationFailure.nonRetryable("Only flowRun can start this activity.");
  const { workflowId, runId } = info.workflowExecution;
  const [own, fence] = [client.workflow.getHandle(workflowId, runId), { round, attempt: info.attempt }];
  const batch = input.batch && client.workflow.getHandle(input.batch.id);
  const take = async (names: string[]) =>
    (await batch
      ?.executeUpdate(takeNames, { args: [workflowId, names, heartbeatMs()] })
      .catch(unlessEnded)) !== false;

  const { state, finding } = await own.executeUpdate(beginAttempt, { args: [fence] });
  if (round > 0 && !(await take(input.batch?.subjects ?? []))) return "yielded";
  // An oracle that reads beyond the subject would take another row's write for a fault.
  const takesTurns = typeof options.oracle === "object" && !options.scope?.subject;
  let yielded = false;
  let wasPending = state?.pending !== undefined;

  const approve: Approval = async (write) => {
    const decision =
      typeof options.approve === "function" ? await options.approve(write) : (options.approve ?? false);
    yielded = takesTurns && !(await take([WRITE_TURN]));
    return yielded ? { approved: false, by: "the batch, while another row was writing" } : decision;
  };
  async function mirror(saved: RunState): Promise<void> {
    if (JSON.stringify(saved).length > MAX_STATE_BYTES)
      throw new Error("The oracle's baseline is too large for Temporal's history. Give the worker a scope.");
    await own.executeUpdate(saveState, { args: [fence, saved] });
    if (takesTurns && wasPending && !saved.pending)
      await batch?.signal(leaveName, workflowId, WRITE_TURN).catch(unlessEnded);
    wasPending = saved.pending !== undefined;
  }

  const settings = {
    ...options,
    out: join(options.out, `${runId}-${round}-${info.attempt}`),
    approve,
    mirror,
    signal,
  };
  const { result, report } = await (state
    ? continueRun(workflow, finding ? resolvedState(state, finding) : state, settings)
    : runWorkflow(workflow, { ...settings, params: input.params }));
  // A run that this worker's shutdown cut short goes on elsewhere.
  if (signal.aborted && "stop" in result) await cancelled;
  if (yielded) return "yielded";
  return {
    ...endingOf(result),
    status: result.status,
    failureLimit: "stop" in result ? failureLimit(workflow, result.stop) : undefined,
    evidence: { worker: client.options.identity, report },
  };
}

function unlessEnded(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}

/** A refusal of the runner's would only be repeated. */
function unretried<Result>(work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    throw error instanceof Error && error.name === "RunError"
      ? ApplicationFailure.nonRetryable(error.message)
      : error;
  });
}

const heartbeatMs = () => Context.current().info.heartbeatTimeoutMs ?? 30_000;

function beating<Result>(work: () => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), heartbeatMs() / BEATS_A_TIMEOUT);
  return work().finally(() => clearInterval(timer));
}
