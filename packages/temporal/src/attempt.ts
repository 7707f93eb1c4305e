import { join } from "node:path";
import type { RunResult, Workflow } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import { describeWrites } from "@flow/replayer/write";
import { type RunOptions, type RunState, type Runtime, resolvedState, type Settings } from "@flow/runner";
import { endingOf, failureLimit } from "@flow/runner/batch";
import { Context } from "@temporalio/activity";
import { linkTo } from "./link";
import { bytesOf, MAX_ENDING_BYTES } from "./workflows/limits";
import { type RunEnding, type RunInput, WRITE_TURN } from "./workflows/protocol";

const MAX_MESSAGE_CHARS = 10_000;

/** One attempt at a run, from the state that its workflow holds. */
export async function attempt(
  runtime: Runtime,
  workflow: Workflow,
  input: RunInput,
  round: number,
  options: Pick<RunOptions, "out" | "scope"> & Pick<Settings, "oracle" | "approve">,
): Promise<RunEnding | "yielded"> {
  const context = Context.current();
  const link = linkTo(input, round);
  const { state, finding } = await link.begin();
  if (round > 0 && !(await link.take(input.batch?.subjects ?? []))) return "yielded";
  // An oracle that reads beyond the subject would take another row's write for a fault.
  const takesTurns =
    [options.oracle ?? []].flat().some((it) => it !== "read-back") && !options.scope?.subject;
  let yielded = false;
  let isCancelled = false;
  let wasPending = state?.pending !== undefined;

  const approve: Approval = async (write) => {
    const decision =
      typeof options.approve === "function" ? await options.approve(write) : (options.approve ?? false);
    yielded = takesTurns && !(await link.take([WRITE_TURN]));
    return yielded ? { approved: false, by: "the batch, while another row was writing" } : decision;
  };
  async function mirror(saved: RunState): Promise<void> {
    if (saved.pending && !saved.endedAt) {
      // The question is the last thing before the write. It is put also when the workflow has refused the state.
      await link.save(saved).finally(async () => {
        isCancelled = await link.isCancelled();
      });
      if (isCancelled) throw new Error("The run was cancelled.");
    } else {
      await link.keep(saved);
      if (takesTurns && wasPending && !saved.pending) await link.leave(WRITE_TURN);
    }
    wasPending = saved.pending !== undefined;
  }

  const signal = context.cancellationSignal;
  const { result, report } = await runtime.replay(workflow, {
    ...{ approve, mirror, signal },
    out: join(options.out, link.folder),
    params: input.params,
    state: state && finding ? resolvedState(state, finding) : state,
  });
  isCancelled ||= context.cancellationDetails?.cancelRequested === true;
  // A run that this worker's shutdown cut short goes on elsewhere.
  if (signal.aborted && !isCancelled && "stop" in result) await context.cancelled;
  if (yielded && !isCancelled) return "yielded";
  return fit({
    ...endingOf(result),
    ...(isCancelled && result.status === "halted" && cancelledEnding(result)),
    status: result.status,
    failureLimit: "stop" in result ? failureLimit(workflow, result.stop) : undefined,
    evidence: report === undefined ? undefined : { worker: link.worker, report },
  });
}

function cancelledEnding({ writes }: RunResult) {
  return { cause: "cancelled", message: `The run was cancelled.\n  ${describeWrites(writes)}` };
}

function fit(ending: RunEnding): RunEnding {
  if (bytesOf(ending) <= MAX_ENDING_BYTES) return ending;
  const message = `Its outputs are too large for Temporal, and are only in its evidence.\n${ending.message}`;
  return { ...ending, message: message.slice(0, MAX_MESSAGE_CHARS), outputs: {}, shortened: true };
}
