import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Workflow } from "@flow/ir";
import { RunError } from "@flow/runner";
import {
  Client,
  Connection,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  WorkflowNotFoundError,
} from "@temporalio/client";
import type { RunEnding, RunInput } from "./workflows/protocol";

export const DEFAULT_TASK_QUEUE = "flow";
const TRY_AGAIN_MS = 2000;

export const digestOf = (workflow: Workflow) => hash("sha256", JSON.stringify(workflow));

/** Where Temporal is. An API key turns TLS on. */
export interface TemporalAddress {
  address: string;
  namespace?: string;
  taskQueue?: string;
  apiKey?: string;
}

interface ServedAttempt extends Pick<RunInput, "params">, Omit<NonNullable<RunInput["served"]>, "digest"> {
  /** False once Temporal may have run and forgotten it. */
  mayStart: boolean;
  cancel: AbortSignal;
  /** Stops waiting, and lets the attempt go on. */
  leave: AbortSignal;
}

export function unreachable(address: string): never {
  throw new RunError(`No Temporal server answers at ${address}.`);
}

/** The service's way to the workers. */
export async function connectToWorkers(options: TemporalAddress & { onProblem(problem: string): void }) {
  const { address, apiKey, namespace, taskQueue = DEFAULT_TASK_QUEUE, onProblem } = options;
  const connection = await Connection.connect({ address, apiKey, tls: apiKey !== undefined }).catch(() =>
    unreachable(address),
  );
  const client = new Client({ connection, namespace });
  const turns = `flow-turns-${taskQueue}`;

  async function startAndWait(
    workflowId: string,
    workflow: Workflow,
    attempt: ServedAttempt,
  ): Promise<RunEnding> {
    const { params, state, approval, mayStart, cancel } = attempt;
    const served = { digest: digestOf(workflow), state, approval };
    const input: RunInput = { workflow: workflow.name, params, served, batch: { id: turns, subjects: [] } };
    if (mayStart) {
      await client.workflow.start("flowTurns", {
        taskQueue,
        workflowId: turns,
        workflowIdConflictPolicy: "USE_EXISTING",
      });
      await client.workflow
        .start("flowRun", { taskQueue, workflowId, args: [input], workflowIdReusePolicy: "REJECT_DUPLICATE" })
        .catch((error) => error instanceof WorkflowExecutionAlreadyStartedError || Promise.reject(error));
    }
    const handle = client.workflow.getHandle(workflowId);
    const callOff = () =>
      void handle
        .cancel()
        .catch((error) => error instanceof WorkflowNotFoundError || onProblem(String(error)));
    if (cancel.aborted) callOff();
    cancel.addEventListener("abort", callOff);
    return handle.result().finally(() => cancel.removeEventListener("abort", callOff));
  }

  return {
    /** Starts an attempt once for its id, and waits for it through any outage. "lost" leaves its writes unknown. */
    async attempt(
      id: string,
      workflow: Workflow,
      attempt: ServedAttempt,
    ): Promise<RunEnding | "left" | "lost"> {
      const { leave } = attempt;
      while (!leave.aborted) {
        try {
          return await client.withAbortSignal(leave, () => startAndWait(id, workflow, attempt));
        } catch (error) {
          if (error instanceof WorkflowFailedError || error instanceof WorkflowNotFoundError) {
            // One that was terminated never gave its turn back.
            await client.workflow
              .getHandle(turns)
              .signal("ended", id)
              .catch((error) => onProblem(String(error)));
            return "lost";
          }
          if (!leave.aborted) onProblem(String(error));
          await sleep(TRY_AGAIN_MS, undefined, { signal: leave }).catch(() => {});
        }
      }
      return "left";
    },
    close: () => connection.close(),
  };
}
