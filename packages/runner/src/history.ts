import type { RunEvent, StepReport } from "@flow/ir";

/** The steps of the latest attempt that performed any. */
export function stepsSoFar(events: readonly RunEvent[]): StepReport[] {
  const last = events.findLastIndex(({ type }) => type === "step-finished");
  const first = events.findLastIndex(({ type }, at) => type === "run-started" && at < last);
  return events
    .slice(first + 1, last + 1)
    .flatMap((event) => (event.type === "step-finished" ? [event.report] : []));
}
