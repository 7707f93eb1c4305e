import type { WriteReport } from "@flow/ir";
import { needsReview, reportOf } from "@flow/replayer/write";
import { writesOf } from "./journal";
import { interrupted } from "./reconcile";
import type { RunState } from "./state";

/** Every write that a state knows of, as it would stand if the run ended now. */
export function writesIn(state: RunState): WriteReport[] {
  const known = writesOf(state);
  // Format 1 kept no report of the write that blocks a run.
  const isUnnamed = state.blocked !== undefined && !known.some(needsReview);
  const open = state.pending?.intent ?? (isUnnamed ? { step: "" } : undefined);
  return open ? [...known, reportOf(interrupted(), open)] : known;
}
