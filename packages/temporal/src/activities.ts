import type { Workflow } from "@flow/ir";
import { createRuntime, type RunOptions, type RuntimeConfig, type Settings } from "@flow/runner";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { attempt } from "./attempt";
import { heartbeatMs } from "./link";
import { planWhole, type RowReader, rowPager } from "./plan";
import { digestOf } from "./served";
import type { Activities } from "./workflows/protocol";

const BEATS_A_TIMEOUT = 4;
const MAX_REFUSAL_CHARS = 10_000;

/** All of it stays on the worker: the workflows, the secrets, the oracle and the evidence. */
export interface ActivityOptions
  extends Omit<RuntimeConfig, "runs" | "scope" | "operator" | "signal" | "mirror" | "others" | "baseline">,
    Pick<RunOptions, "scope"> {
  /** The folder under which each attempt gets its own. */
  out: string;
  workflows: readonly Workflow[];
  /** Needed for `flowPagedBatch`. */
  readRows?: RowReader;
  /** A run of `flow serve` writes on the approval that the service passes on. Otherwise it needs `approve` too. */
  trustService?: boolean;
  /** The settings in which a workflow's runs differ from the worker's. */
  settingsFor?(workflow: Workflow): Settings;
}

/** The activities behind Flow's workflows, for a worker of one's own. `close` ends their browser. */
export function createActivities({ workflows, readRows, ...options }: ActivityOptions): {
  activities: Activities;
  close(): Promise<void>;
} {
  const runtime = createRuntime({ keepSignIns: true, ...options });
  const pager = rowPager(readRows);

  /** Does the work with heartbeats. A refusal of the runner's would only be repeated, so it is not retried. */
  async function on<Result>(
    name: string,
    work: (workflow: Workflow) => Result,
    digest?: string,
  ): Promise<Awaited<Result>> {
    const workflow = workflows.find(
      (it) => it.name === name && (digest === undefined || digestOf(it) === digest),
    );
    const which = digest === undefined ? "" : " that is the same as the service's";
    if (!workflow)
      throw ApplicationFailure.nonRetryable(`This worker has no workflow named ${name}${which}.`);
    const context = Context.current();
    const timer = setInterval(() => context.heartbeat(), heartbeatMs() / BEATS_A_TIMEOUT);
    try {
      return await work(workflow);
    } catch (error) {
      throw error instanceof Error && error.name === "RunError"
        ? ApplicationFailure.nonRetryable(error.message.slice(0, MAX_REFUSAL_CHARS))
        : error;
    } finally {
      clearInterval(timer);
    }
  }

  const activities: Activities = {
    flowPlan: ({ workflow, rows, batchId }) => on(workflow, (it) => planWhole(it, rows, batchId)),
    flowCheckSource: (source) => on(source.workflow, (it) => pager.check(it, source)),
    flowReadPage: (request) => on(request.workflow, (it) => pager.page(it, request)),
    flowReplay: (input, round) =>
      on(input.workflow, (it) => attempt(runtime, it, input, round, options), input.served?.digest),
  };
  return { activities, close: runtime.close };
}
