import type { LiveRequest, Step } from "@flow/ir";
import { mayHaveLanded, turnOf } from "@flow/ir/internal";
import { type Context, scopeOf } from "../context";
import { surfaceFailed } from "../halt";
import { fitsAny } from "../signatures";
import { withOwnDownloads } from "../step/download";
import { type StepEnd, stopped } from "../step/end";
import { runStep } from "../step/step";
import { reportUnplanned, unexplained } from "../write/unplanned";
import { revisit } from "./fresh-page";
import type { Recovery } from "./recovery";
import { reopenRecord } from "./reopen";
import { type RunState, wasRefused } from "./state";

/** One go at a step, with its recoveries, and with every request that left meanwhile accounted for. */
export async function attemptStep(
  context: Context,
  recovery: Recovery,
  state: RunState,
  step: Step,
  { within, waitMs }: { within?: string; waitMs?: number },
): Promise<StepEnd> {
  const { known, outputs, choices, trail } = state;
  const { oracle, resume } = context.options;
  const turn = turnOf({ step: step.id, within });
  const work = runStep(context, known, step, {
    ...{ within, waitMs, outputs, choices },
    downloaded: state.downloaded,
    revisit: (url, use) => revisit(context, state, url, use),
    refusedBefore: wasRefused(state, turn),
    onlyRecorded: resume?.unplanned?.some((it) => turnOf(it) === turn),
    reopen: oracle === "read-back" ? (known) => reopenRecord(context, known, trail, step) : undefined,
  });
  const end = await recovery
    .run(state, work)
    .then((it) =>
      it.downloads?.length ? withOwnDownloads(scopeOf(context, it.known ?? known), step, it) : it,
    )
    .catch((error) => stopped(surfaceFailed(error)));
  return withUnplanned(context, state, step, within, end);
}

/** The step's end, with the requests that neither it nor the demonstration accounts for. */
export async function withUnplanned(
  context: Context,
  state: RunState,
  step: Step,
  within: string | undefined,
  end: StepEnd,
): Promise<StepEnd> {
  const scope = scopeOf(context, end.known ?? state.known);
  // A step that goes on has just looked, or leaves what it has not seen to the next.
  if (end.stop || end.outcome) await context.surface.activity().catch(() => {});
  const logged = context.surface.takeRequests();
  const { writes = [] } = end;
  if (writes.some(mayHaveLanded)) return end;
  const isRefused = (it: LiveRequest) =>
    writes.length > 0 && (fitsAny(scope, it, step.requests) || Number(it.answer) >= 400);
  const requests = unexplained(scope, logged).filter((it) => !isRefused(it));
  const trailing = context.sequence.find(
    (it) => it.id === state.steps.at(-1)?.id && it.doubt && !it.contract,
  );
  const stray = await reportUnplanned(scope, { step: step.id, within }, requests, trailing);
  return {
    ...end,
    writes: [...writes, ...stray.writes],
    ...(stray.stop && { stop: stray.stop, outcome: undefined }),
  };
}
