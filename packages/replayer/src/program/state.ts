import type { Progress, RunResult, Step, StepReport, View } from "@flow/ir";
import { turnOf } from "@flow/ir/internal";
import { type Known, knowing, type Uses } from "../context";
import { isUnobservable } from "../pixels";
import type { StepEnd } from "../step/end";
import { type Pass, withRead } from "./outputs";

/** All that a run has come to. Nothing changes it: each move gives the next. */
export interface RunState
  extends Readonly<Pick<RunResult, "outputs" | "tables" | "steps" | "writes" | "patches" | "downloads">> {
  readonly known: Known;
  readonly choices: Progress["choices"];
  /** The steps that led to the present page, each with the page that it left. Kept only to read again or to resume. */
  readonly trail: readonly { step: Step; view?: View }[];
  /** What the last step that acted has downloaded. */
  readonly downloaded?: RunResult["downloads"];
  /** The pass of the innermost loop that is under way. */
  readonly pass?: Pass;
  /** The alerts that the last action raised unexpectedly. */
  readonly alerts: readonly string[];
  /** Turns are passed over up to this one, which an earlier attempt or a person has done. */
  readonly doneUpTo?: { turn: string; by: "earlier" | "person"; screenBehind?: boolean };
  /** The screen does not show the last thing that was done, so the checkpoint does not apply. */
  readonly screenBehind: boolean;
}

export function initialState(params: Known["bindings"]["params"]): RunState {
  const nothing = { outputs: {}, steps: [], writes: [], patches: [], downloads: [] };
  return { ...nothing, known: knowing(params), choices: {}, trail: [], alerts: [], screenBehind: false };
}

/** Whether the run has sent this turn's write before. Since it is proposed again, that was refused. */
export const wasRefused = ({ writes }: RunState, turn: string) =>
  writes.some((it) => turnOf(it) === turn && !it.unplanned);

/** The state once a step has ended so. */
export function withEnd(state: RunState, end: StepEnd): RunState {
  const { known = state.known, alerts = state.alerts, writes = [], patches = [], downloads = [] } = end;
  return {
    ...state,
    known,
    alerts,
    ...withRead(state, end),
    writes: [...state.writes, ...writes],
    patches: [...state.patches, ...patches],
    downloads: [...state.downloads, ...downloads],
  };
}

/** Finding a step's target is a check on the step before it. */
export function withReport(
  context: Uses<"sequence" | "surface">,
  state: RunState,
  report: StepReport,
): RunState {
  const previous = state.steps.at(-1);
  const checks = context.sequence.find((step) => step.id === previous?.id)?.checks ?? [];
  const confirms =
    report.found &&
    !state.screenBehind &&
    previous?.checks === "unchecked" &&
    checks.some((check) => check.kind === "next-target") &&
    !checks.some((check) => isUnobservable(context, check));
  const steps = confirms
    ? [...state.steps.slice(0, -1), { ...previous, checks: "passed" as const }]
    : state.steps;
  return { ...state, steps: [...steps, report] };
}
