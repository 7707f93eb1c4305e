import type { Step, StepReport } from "@flow/ir";
import { mayHaveLanded } from "@flow/ir/internal";
import { type Context, contextOf, type Known, knowing, scopeOf } from "../context";
import { type Halt, isHalt } from "../halt";
import { unpaused } from "../step/pause";
import { runStep } from "../step/step";
import { returnTo } from "./return";
import { asSignedIn, isSignedIn } from "./signed-in";
import type { RunState } from "./state";

/** Lends another page of the same session, under the run's guardrails. Undefined where the surface has none. */
export async function inFreshPage<Result>(
  { workflow, options, timeoutMs, today }: Context,
  use: (fresh: Context) => Promise<Result>,
): Promise<Result | undefined> {
  const surface = await options.surface.fork?.();
  if (!surface) return undefined;
  const { url, movedOrigins, secrets, guardrails, clock, signal } = options;
  const given = { url, movedOrigins, secrets, guardrails, clock, signal, timeoutMs, today };
  const fresh = contextOf(workflow, { ...given, surface, signedIn: true });
  const release = await fresh.surface.confine();
  try {
    return await use(fresh);
  } finally {
    await release?.();
    await surface.close();
  }
}

/** Performs harmless steps again, and passes over a sign-in that is not needed. */
export async function retrace(
  fresh: Context,
  start: Known,
  steps: readonly Step[],
  after?: (index: number) => Promise<void>,
): Promise<Known | Halt> {
  const reports: Pick<StepReport, "id" | "checks">[] = [];
  let known = start;
  for (const [index, step] of steps.entries()) {
    const skips = await isSignedIn(scopeOf(fresh, known), step, reports);
    const end = skips ? undefined : await unpaused(runStep(fresh, known, asSignedIn(fresh, step)));
    if (end?.stop) return end.stop;
    reports.push({ id: step.id, checks: end?.checks ?? "skipped" });
    known = end?.known ?? known;
    await after?.(index);
  }
  return known;
}

/** Reaches the present page again in a fresh one: by the run's own steps, or after a write by its address alone. */
export function revisit<Result>(
  context: Context,
  { known: { bindings }, trail, writes }: RunState,
  url: string | undefined,
  use: (fresh: Context, isSure: boolean) => Promise<Result>,
): Promise<Result | undefined> {
  const steps = trail
    .map(({ step }) => step)
    .filter((it) => it.action !== "read" && !it.checks.some(({ kind }) => kind === "download"));
  const bySteps =
    !writes.some((it) => mayHaveLanded(it) && !it.unplanned) && steps.every((it) => it.risk !== "write");
  const known = { ...knowing(bindings.params), bindings };
  return inFreshPage(context, async (fresh) => {
    const isThere = bySteps
      ? !isHalt(await retrace(fresh, known, steps))
      : url !== undefined && (await returnTo(scopeOf(fresh, known), url));
    return isThere ? use(fresh, bySteps) : undefined;
  });
}
