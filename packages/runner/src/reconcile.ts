import { type Oracle, type RunResult, stepsOf, type Workflow, type WriteReport } from "@flow/ir";
import { earlyResult, turnOf } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { decide, haltOf, reportOf, type WriteState } from "@flow/replayer/write";
import { writesOf } from "./journal";
import type { RunOptions } from "./options";
import type { RunState } from "./state";

/** How long a late write gets to land when the author declared no deadline and the caller no timeout. */
const DEFAULT_WAIT_MS = 10_000;

type Pending = NonNullable<RunState["pending"]>;

/** A write that an earlier attempt journalled, and whose fate it did not record. */
export const interrupted = (): WriteState => decide({ is: "journalled" }, { of: "restart" });

/** Asks the oracle about the write in doubt. `seen` says why, where it stays in doubt. */
export async function reconcile(
  workflow: Workflow,
  state: RunState,
  pending: Pending,
  options: Pick<RunOptions, "oracle" | "timeoutMs" | "signal" | "others" | "clock">,
): Promise<{ write: WriteReport; seen: string }> {
  const { oracle, timeoutMs = DEFAULT_WAIT_MS, signal, others, clock = Date } = options;
  const unjudged = (seen: string) => ({ write: reportOf(interrupted(), pending.intent), seen });
  if (pending.baseline === undefined)
    return unjudged("No oracle read the store before it was sent, so only a person can tell.");
  if (typeof oracle !== "object")
    return unjudged("The run had an oracle, which could tell. Give it again with --oracle.");

  const deadline = workflow.commitDeadlineSeconds;
  // A process that was killed may have sent its write at any moment until now.
  const since = state.endedAt ? clock.now() - Date.parse(state.endedAt) : 0;
  const waitMs = Math.max(0, (deadline === undefined ? timeoutMs : deadline * 1000) - since);
  const effect = await ask(oracle, workflow, state, pending, { waitMs, signal, others, clock }).catch(
    messageOf,
  );
  if (typeof effect === "string") return unjudged(effect);

  const mayStillLand =
    deadline === undefined
      ? "It has not landed so far, and the bundle declares no --commit-deadline past which it never would."
      : oracle.name === state.oracle
        ? null
        : `It has not landed so far in ${oracle.name}, but the run's oracle was ${state.oracle}.`;
  const judged = decide(interrupted(), { of: "verdict", effect, by: "oracle", mayStillLand });
  return { write: reportOf(judged, pending.intent), seen: haltOf(judged)?.seen ?? "" };
}

async function ask(
  oracle: Oracle,
  workflow: Workflow,
  state: RunState,
  pending: Pending,
  { others, ...wait }: Pick<RunOptions, "signal" | "others" | "clock"> & { waitMs: number },
) {
  const { judgeEffect } = await import("@flow/effect-verifier");
  const { restoreBaseline, SavedBaseline } = await import("@flow/effect-verifier/internal");
  const contract = stepsOf(workflow).find((it) => it.id === pending.intent.step)?.contract;
  if (!contract) throw new Error("The step has no contract.");
  const options = {
    key: state.hashKey,
    bindings: { params: pending.params, keys: pending.progress.keys },
    noise: workflow.noise,
    others,
    signal: wait.signal,
  };
  return judgeEffect(
    await restoreBaseline(oracle, contract, SavedBaseline.parse(pending.baseline), options),
    { ...wait, added: pending.added },
  );
}

/** The result of an attempt that goes no further than the write in doubt. */
export function inDoubt(
  state: RunState,
  pending: Pending,
  { write, seen }: { write: WriteReport; seen: string },
): RunResult {
  const advice = "Look the record up, then say what you found: flow resolve with --landed or --not-landed.";
  const stop = {
    reason: write.state === "wrong" ? "write-wrong" : "write-unknown",
    expected: "exactly the intended change",
    seen,
    advice,
  } as const;
  const message = [
    `Needs review: ${turnOf(write)}, ${pending.intent.description}, may have been sent.`,
    ...seen.split("\n"),
    advice,
  ].join("\n  ");
  const writes = [...writesOf(state), write];
  return {
    ...earlyResult({ status: "halted", stop, message }),
    status: "needs-review",
    stop,
    outputs: state.outputs,
    writes,
  };
}
