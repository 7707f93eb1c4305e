import { type RunResult, type Stop, stepsOf } from "@flow/ir";
import { mayHaveLanded, outputValue, RESULT_FORMAT } from "@flow/ir/internal";
import type { Finished } from "./finish";
import type { State } from "./state";

/** How the discovery ended, in the form of any other run. */
export function resultOf(state: State, ending: Finished | Stop, durationMs: number): RunResult {
  const writes = state.attempts.flatMap((attempt) => attempt.write?.report ?? []);
  const steps = state.attempts.flatMap((attempt) => attempt.report ?? []);
  const common = { steps, writes, patches: [], downloads: [], durationMs };
  const sent = writes.filter(mayHaveLanded).length;
  const written =
    sent === 0
      ? "Nothing was written."
      : `${sent} of its actions may have written, and no oracle judged that.`;
  if ("reason" in ending) {
    const stop = state.redactor.value(ending);
    const status = stop.reason === "write-unknown" ? "needs-review" : "halted";
    const message = `${status === "halted" ? "Halted" : "Needs review"}: ${stop.seen}\n  ${written} ${stop.advice}`;
    return {
      format: RESULT_FORMAT,
      ...common,
      status,
      stop,
      message,
      outputs: {},
      checkpoint: "not-reached",
    };
  }
  const { workflow, proof } = ending;
  const outputs = [...state.reads].map(([name, { mark }]) => {
    const output = workflow.outputs?.[name];
    return [name, (output && outputValue(output, mark.text)) ?? mark.text];
  });
  return {
    format: RESULT_FORMAT,
    ...common,
    status: "completed",
    message: `Discovered a workflow of ${stepsOf(workflow).length} steps. ${proof.words}\n  ${written}`,
    outputs: Object.fromEntries(outputs),
    checkpoint: proof.result.checkpoint,
  };
}
