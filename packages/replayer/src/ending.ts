import {
  describeWhen,
  mayHaveLanded,
  RESULT_FORMAT,
  type RunResult,
  type StepReport,
  type Stop,
  turnOf,
  type WriteReport,
} from "@flow/ir";
import type { Run } from "./run";

/** The result of a run, with its message. */
export function resultOf(
  run: Run,
  ending: { stop?: Stop; checkpoint: RunResult["checkpoint"] },
  durationMs: number,
): RunResult {
  const { outputs, steps, writes, patches, downloads } = run;
  const rest = { outputs, steps, writes, checkpoint: ending.checkpoint, patches, downloads, durationMs };
  if (!ending.stop && run.ended && "outcome" in run.ended) {
    const { code, description, when } = run.ended.outcome;
    const message = run.mask(
      `Outcome ${code}: ${description ?? describeWhen(when, run.bindings)}\n  ${writtenSoFar(writes)}`,
    );
    return { format: RESULT_FORMAT, status: "outcome", code, message, ...rest };
  }
  if (!ending.stop) {
    const sent = writes.filter(mayHaveLanded);
    const status =
      sent.length > 0 && sent.every((write) => write.state === "verified") ? "verified" : "completed";
    return {
      format: RESULT_FORMAT,
      status,
      message: finishedMessage({ ...run, writes: sent }, status),
      ...rest,
    };
  }
  const stop = { ...ending.stop, expected: run.mask(ending.stop.expected), seen: run.mask(ending.stop.seen) };
  const doubtful = writes.some((write) => write.state === "wrong" || write.state === "unknown");
  const where = stop.step
    ? `at step ${stop.step.number} of ${stop.step.of}: ${stop.step.description}`
    : steps.length === 0
      ? "before the first step"
      : `after step ${steps.at(-1)?.id}`;
  const lines = [
    `${doubtful ? "Needs review" : "Halted"} ${where}.`,
    ...stop.seen.split("\n"),
    `${writtenSoFar(writes)} ${stop.advice}`,
  ];
  return {
    format: RESULT_FORMAT,
    status: doubtful ? "needs-review" : "halted",
    message: lines.join("\n  "),
    stop,
    ...rest,
  };
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

function writtenSoFar(writes: readonly WriteReport[]): string {
  const landed = writes
    .filter((write) => write.state === "verified" || write.state === "unverified")
    .map(turnOf);
  const earlier =
    landed.length > 0 ? `Already written, and written again by a new run: ${landed.join(", ")}.` : "";
  if (writes.some((write) => write.state === "wrong"))
    return `The write was sent, and did not land as intended. ${earlier}`.trim();
  if (writes.some((write) => write.state === "unknown"))
    return `The write was sent, and may have landed. ${earlier}`.trim();
  return earlier || "Nothing was written.";
}

function finishedMessage({ steps, writes, options }: Run, status: "verified" | "completed"): string {
  const unverified = writes.filter((write) => write.state !== "verified");
  const idsOf = (reports: readonly StepReport[]) => [...new Set(reports.map((step) => step.id))];
  const unchecked = idsOf(steps.filter((step) => step.checks === "unchecked" || step.checks === "failed"));
  const reopened = writes.some((write) => write.by === "read-back");
  const notCovered = [...new Set(writes.flatMap((write) => write.effect?.notCovered ?? []))];
  const why =
    options.oracle === "read-back"
      ? ", since it entered nothing to read back"
      : options.oracle
        ? ", since the workflow has no contract for it. Record the task with the oracle"
        : "";
  const outcome =
    status === "verified"
      ? reopened
        ? `Reopening the record confirmed ${count(writes.length, "write")}, which is weaker evidence than the system of record.`
        : `The oracle confirmed ${count(writes.length, "write")}.`
      : writes.length === 0
        ? "Nothing was written."
        : `The application accepted ${count(unverified.length, "write")} that no oracle checked${why}.`;
  return [
    `${status === "verified" ? "Verified" : "Completed"}: ${count(steps.length, "step")}. ${outcome}`,
    ...(notCovered.length > 0 ? [`Not covered: ${notCovered.join("; ")}.`] : []),
    ...(unchecked.length > 0 ? [`Not confirmed on the screen: ${unchecked.join(", ")}.`] : []),
  ].join("\n  ");
}
