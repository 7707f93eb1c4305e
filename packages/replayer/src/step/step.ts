import type { Step } from "@flow/ir";
import { type Context, type Known, scopeOf } from "../context";
import { unmetBefore } from "../formulas";
import { readTable, type TableOptions } from "../table/read-table";
import { ended, isEnd, type StepEnd } from "./end";
import { leaveOut } from "./leave-out";
import type { Pausing } from "./pause";
import { endOf, perform } from "./perform";
import { photograph } from "./photograph";
import { type Prepare, preparer } from "./prepare";
import { readOutput } from "./read-output";
import { isAbsent } from "./resolve";
import { isRetry, persist } from "./retry";
import { type Past, writeStep } from "./write-step";

export interface StepOptions extends Past, Omit<TableOptions, "waitMs"> {
  /** How long the step may take to reach its control. By default, its timeout. */
  waitMs?: number;
  /** An earlier attempt at it sent something unplanned, which must not leave again. */
  onlyRecorded?: boolean;
}

/** One step, top to bottom: interruptions, find, guard, act, read back, check. */
export async function* runStep(
  context: Context,
  known: Known,
  step: Step,
  options: StepOptions = {},
): Pausing<StepEnd> {
  const { waitMs = context.timeoutMs, onlyRecorded } = options;
  const { ending } = yield { bindings: known.bindings };
  if (ending) return ended(ending);
  const unmet = (step.asserts || context.workflow.computed) && unmetBefore(context, known, step);
  if (unmet) return unmet;
  if (step.action === "read" && step.from.table)
    return yield* readTable(context, known, step, { ...options, waitMs });
  if (step.action === "read") return yield* readOutput(context, known, step, waitMs);
  if (step.enters && !Object.hasOwn(known.bindings.params, step.enters))
    return await leaveOut(context, known, step, step.enters);
  if (step.optional && (await isAbsent(scopeOf(context, known), step))) return { checks: "skipped" };

  const prepare = preparer(context, known, step);
  if (step.risk === "write") return yield* writeStep(context, known, step, { ...options, prepare, waitMs });
  return yield* harmlessStep(context, known, step, { prepare, waitMs, onlyRecorded });
}

async function* harmlessStep(
  context: Context,
  known: Known,
  step: Step,
  { prepare, waitMs, onlyRecorded }: { prepare: Prepare; waitMs: number; onlyRecorded?: boolean },
): Pausing<StepEnd> {
  if (context.options.camera?.everyStep) {
    const ready = yield* persist(context, known, waitMs, prepare);
    if (isEnd(ready)) return ready;
    if (ready.match) await photograph(scopeOf(context, known), step, "before", ready.match.candidate.ref);
  }
  const performed = yield* persist(context, known, waitMs, (leftMs) =>
    tryOnce(context, step, prepare(leftMs), onlyRecorded),
  );
  return isEnd(performed) ? performed : endOf(context, performed);
}

async function* tryOnce(
  context: Context,
  step: Step,
  preparing: ReturnType<Prepare>,
  onlyRecorded?: boolean,
): ReturnType<typeof perform> {
  const prepared = yield* preparing;
  if (isEnd(prepared) || isRetry(prepared)) return prepared;
  return yield* perform(context, step, prepared, { onlyRecorded });
}
