import { fileURLToPath } from "node:url";
import { NativeConnection, Worker, type WorkerOptions } from "@temporalio/worker";
import { type ActivityOptions, createActivities } from "./activities";
import { DEFAULT_TASK_QUEUE, type TemporalAddress, unreachable } from "./served";

export interface FlowWorkerOptions extends ActivityOptions {
  /** The SDK's own options. Each activity under way holds a browser context, so by default there are two. */
  temporal: Omit<WorkerOptions, "activities" | "workflowsPath">;
}

/** Serves Flow's workflows until `signal` is aborted, or the process is told to end. */
export async function runWorker(
  { temporal, ...options }: FlowWorkerOptions,
  signal?: AbortSignal,
): Promise<void> {
  const { activities, close } = createActivities(options);
  const worker = await Worker.create({
    maxConcurrentActivityTaskExecutions: 2,
    ...temporal,
    workflowsPath: temporal.workflowBundle
      ? undefined
      : fileURLToPath(new URL("workflows.js", import.meta.url)),
    activities,
  });
  const running = worker.run();
  const stop = () => worker.getState() === "RUNNING" && worker.shutdown();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  await running.finally(() => {
    signal?.removeEventListener("abort", stop);
    return close();
  });
}

/** As `runWorker`, with a connection of its own. */
export async function runWorkerAt(
  { address, apiKey, namespace, taskQueue = DEFAULT_TASK_QUEUE }: TemporalAddress,
  { concurrency = 2, ...options }: ActivityOptions & { concurrency?: number },
  signal?: AbortSignal,
): Promise<void> {
  const connection = await NativeConnection.connect({ address, apiKey, tls: apiKey !== undefined }).catch(
    () => unreachable(address),
  );
  const temporal = { connection, namespace, taskQueue, maxConcurrentActivityTaskExecutions: concurrency };
  await runWorker({ ...options, temporal }, signal).finally(() => connection.close());
}
