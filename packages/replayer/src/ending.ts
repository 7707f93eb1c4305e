import type { RunResult, Stop, WriteReport } from "@flow/ir";
import { describeWhen, mayHaveLanded, RESULT_FORMAT, turnOf } from "@flow/ir/internal";
import type { Uses } from "./context";
import type { Finish } from "./program/checkpoint";
import type { RunState } from "./program/state";
import { needsReview } from "./write/policy";
import { describeUnplanned, describeWrites, nextMove } from "./write/summary";

type Scope = Uses<"sequence" | "options" | "mask">;

/** The result of a run, with its message. */
export function resultOf(
  scope: Scope,
  { state, ending, checkpoint }: Finish & { state: RunState },
  durationMs: number,
): RunResult {
  const { outputs, steps, writes, patches, downloads, tables } = state;
  const rest = {
    outputs,
    ...(tables && { tables }),
    steps,
    writes,
    checkpoint,
    patches,
    downloads,
    durationMs,
  };
  const format = RESULT_FORMAT;
  if (ending?.stop) return { format, ...stoppedResult(scope, state, ending.stop), ...rest };
  if (ending) {
    const { code, description = describeWhen(ending.outcome.when, state.known.bindings) } = ending.outcome;
    const message = scope.mask(`Outcome ${code}: ${description}\n  ${describeWrites(writes)}`);
    return { format, status: "outcome", code, message, ...rest };
  }
  const sent = writes.filter(mayHaveLanded);
  const status =
    sent.length > 0 && sent.every((write) => write.state === "verified") ? "verified" : "completed";
  return { format, status, message: finishedMessage(scope, state, status), ...rest };
}

function stoppedResult({ sequence, mask }: Scope, { steps, writes }: RunState, why: Stop) {
  const isDone = (id: string) =>
    writes.some((it) => it.step === id && !it.within && !it.unplanned && mayHaveLanded(it));
  const more = sequence.some((step) => step.risk === "write" && !isDone(step.id));
  const stop = {
    ...why,
    expected: mask(why.expected),
    seen: mask(why.seen),
    ...(why.values && { values: why.values.map((it) => ({ ...it, value: mask(it.value) })) }),
    advice: nextMove(writes, why.advice, more),
  };
  const doubtful = writes.some(needsReview);
  const where = stop.step
    ? `at step ${stop.step.number} of ${stop.step.of}: ${stop.step.description}`
    : steps.length === 0
      ? "before the first step"
      : `after step ${steps.at(-1)?.id}`;
  const lines = [
    `${doubtful ? "Needs review" : "Halted"} ${where}.`,
    ...stop.seen.split("\n"),
    `${describeWrites(writes)} ${stop.advice}`,
  ];
  return {
    status: doubtful ? ("needs-review" as const) : ("halted" as const),
    message: lines.join("\n  "),
    stop,
  };
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

function finishedMessage(
  scope: Scope,
  { steps, writes, tables = [] }: RunState,
  status: "verified" | "completed",
): string {
  const unchecked = new Set(
    steps.flatMap(({ id, checks }) => (checks === "unchecked" || checks === "failed" ? id : [])),
  );
  const notCovered = new Set(writes.flatMap((write) => write.effect?.notCovered ?? []));
  const title = `${status === "verified" ? "Verified" : "Completed"}${steps.length > 0 ? `: ${count(steps.length, "step")}` : ""}.`;
  return [
    `${title} ${describeGrounds(scope, writes.filter(mayHaveLanded))}`,
    ...[...new Set(tables.map(({ name }) => name))].map((name) => {
      const rows = tables.reduce((sum, it) => sum + (it.name === name ? it.rows : 0), 0);
      return `The table ${name} is whole, with ${count(rows, "row")}.`;
    }),
    ...(notCovered.size > 0 ? [`Not covered: ${[...notCovered].join("; ")}.`] : []),
    ...(unchecked.size > 0 ? [`Not confirmed on the screen: ${[...unchecked].join(", ")}.`] : []),
  ].join("\n  ");
}

/** On whose word each write of a finished run stands. */
function describeGrounds({ options }: Scope, writes: readonly WriteReport[]): string {
  const on = (by: WriteReport["by"]) => writes.filter((it) => it.by === by && !it.unplanned);
  const [confirmed, reopened, vouched, accepted] = [
    on("oracle"),
    on("read-back"),
    on("person"),
    on(undefined),
  ];
  const names = (some: readonly WriteReport[]) => [...new Set(some.map(({ step }) => step))].join(", ");
  const why =
    options.oracle === "read-back"
      ? ` There is nothing to read back for ${names(accepted)}.`
      : options.oracle &&
        ` The oracle cannot judge ${names(accepted)}: no oracle saw it change anything in the demonstration.`;
  const sentences = [
    confirmed.length > 0 && `The oracle confirmed ${count(confirmed.length, "write")}.`,
    reopened.length > 0 &&
      `Reopening the record confirmed ${count(reopened.length, "write")}, which is weaker evidence than the system of record.`,
    vouched.length > 0 &&
      `A person settled the write of ${vouched.map(turnOf).join(", ")}, and no oracle confirmed it.`,
    accepted.length > 0 &&
      `The application accepted ${count(accepted.length, "write")} that no oracle checked.${why ?? ""}`,
    ...describeUnplanned(writes),
  ];
  return sentences.filter(Boolean).join(" ") || describeWrites(writes);
}
