import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { RunResult, Workflow, WriteIntent } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import { describeWrites } from "@flow/replayer/write";
import { type RunOptions, type RunState, type Runtime, resolvedState, type Settings } from "@flow/runner";
import { endingOf, failureLimit } from "@flow/runner/batch";
import { Context } from "@temporalio/activity";
import { linkTo } from "./link";
import { bytesOf, MAX_ENDING_BYTES, MAX_PAYLOAD_BYTES, MAX_STATE_BYTES } from "./workflows/limits";
import { type RunEnding, type RunInput, WRITE_TURN } from "./workflows/protocol";

const MAX_MESSAGE_CHARS = 10_000;

/** One attempt at a run, from the state that its workflow holds. */
export async function attempt(
  runtime: Runtime,
  workflow: Workflow,
  input: RunInput,
  round: number,
  worker: Pick<RunOptions, "out"> &
    Pick<Settings, "oracle" | "scope" | "approve"> & {
      trustService?: boolean;
      settingsFor?(workflow: Workflow): Settings;
    },
): Promise<RunEnding | "yielded"> {
  const own = worker.settingsFor?.(workflow);
  const { oracle = worker.oracle, scope = worker.scope } = own ?? {};
  const { served } = input;
  const context = Context.current();
  const link = linkTo(input, round);
  const { state, finding } = await link.begin();
  if (round > 0 && !(await link.take(input.batch?.subjects ?? []))) return "yielded";
  // An oracle that reads beyond the subject would take another row's write for a fault.
  const takesTurns =
    [oracle ?? []].flat().some((it) => it !== "read-back") &&
    !(typeof scope === "string" ? scope.split(",").includes("subject") : scope?.subject);
  let asked: WriteIntent | undefined;
  let yielded = false;
  let isCancelled = false;
  let wasPending = state?.pending !== undefined;

  const approve: Approval = async (write) => {
    const { approval } = served ?? {};
    if (
      served &&
      !(approval && (!approval.write || isDeepStrictEqual(approval.write, JSON.parse(JSON.stringify(write)))))
    ) {
      asked = write;
      return { approved: false, by: "nobody yet", advice: "It waits for approval in the inbox." };
    }
    const { approve = false, trustService } = worker;
    const allowed =
      (approval && trustService) || (typeof approve === "function" ? await approve(write) : approve);
    const decision = approval && allowed === true ? { approved: true, by: approval.by } : allowed;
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
  const { result, redacted, report } = await runtime.replay(workflow, {
    ...own,
    ...{ approve, mirror, signal },
    out: join(worker.out, link.folder),
    params: input.params,
    state: state && finding ? resolvedState(state, finding) : state,
  });
  isCancelled ||= context.cancellationDetails?.cancelRequested === true;
  // A run that this worker's shutdown cut short goes on elsewhere.
  if (signal.aborted && !isCancelled && "stop" in result) await context.cancelled;
  if (yielded && !isCancelled) return "yielded";
  const evidence = report === undefined ? undefined : { worker: link.worker, report };
  if (served)
    return fitServed({ status: result.status, message: "", outputs: {}, result: redacted, asked, evidence });
  return fit({
    ...endingOf(result),
    ...(isCancelled && result.status === "halted" && cancelledEnding(result)),
    status: result.status,
    failureLimit: "stop" in result ? failureLimit(workflow, result.stop) : undefined,
    evidence,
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

/** The run's state travels in the same payload. */
function fitServed(ending: RunEnding & { result: RunResult }): RunEnding {
  const lean = { ...ending, result: { ...ending.result, steps: [], patches: [] } };
  const message = `Its outputs are too large for Temporal, and are only in its evidence.\n${lean.result.message}`;
  const bare = {
    ...lean,
    result: { ...lean.result, outputs: {}, message: message.slice(0, MAX_MESSAGE_CHARS) },
  };
  return [ending, lean].find((it) => bytesOf(it) <= MAX_PAYLOAD_BYTES - MAX_STATE_BYTES) ?? bare;
}
