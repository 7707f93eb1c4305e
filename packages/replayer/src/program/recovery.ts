import type { Activity, Rule, Step, View } from "@flow/ir";
import { describeWhen, isMutating } from "@flow/ir/internal";
import { type Context, type Known, scopeOf } from "../context";
import { halt } from "../halt";
import { conditionsQuery } from "../pixels";
import { type AfterPause, type Pausing, unpaused } from "../step/pause";
import { runStep } from "../step/step";
import { holds } from "../step/when";
import { calm, isEnding, REST_MS, until } from "../waiting";
import { returnTo } from "./return";
import type { RunState } from "./state";

/** Longer than a dialog takes to fade. */
const FADE_MS = 700;

/** Runs a stage, and at each of its pauses looks for the workflow's outcomes and recovers from its interruptions. */
export interface Recovery {
  run<Result>(state: RunState, work: Pausing<Result>): Promise<Result>;
}

export function recoveryFor(context: Context): Recovery {
  const { workflow, sequence, surface, timeoutMs, emit } = context;
  const { outcomes = [], rules = [] } = workflow;
  if (outcomes.length + rules.length === 0) return { run: (_, work) => unpaused(work) };
  const uses = new Map<Rule, number>();
  /** The last page on which nothing was wrong. */
  let goodUrl: string | undefined;

  async function look(
    known: Known,
    alerts: readonly string[],
    signedIn: boolean,
    recovered?: Activity,
  ): Promise<AfterPause> {
    if (isEnding(context)) return { recovered };
    const scope = scopeOf(context, known);
    const read = () => surface.read(0, conditionsQuery(scope));
    const noticed = (view: View) =>
      outcomes.find((it) => holds(scope, it.when, view, alerts)) ??
      // The sign-in page is no interruption until the workflow itself has passed it.
      rules.find((it) => (it.recover !== "sign-in" || signedIn) && holds(scope, it.when, view, alerts));

    const view = await read();
    const first = noticed(view);
    if (!first) goodUrl = view.url;
    if (!first) return { recovered };
    // "No results" also shows while the results are on their way.
    await calm(context, REST_MS, timeoutMs);
    const activity = await surface.activity(sequence.flatMap((step) => step.requests ?? []));
    const unanswered = activity.requests.some((it) => isMutating(it) && it.answer === "pending");
    if (unanswered || noticed(await read()) !== first) return { recovered };
    if ("code" in first) return { recovered, ending: { outcome: first } };

    const { id, budget, when } = first;
    const use = (uses.get(first) ?? 0) + 1;
    uses.set(first, use);
    const interrupted = recovered ?? activity;
    const problem =
      use > budget
        ? `The rule has used its budget of ${budget}.`
        : await recover(context, known, first, interrupted, goodUrl);
    emit({ type: "recovery", rule: id, use, budget, recovered: problem === undefined });
    if (problem === undefined) return look(known, [], signedIn, interrupted);
    const seen = `The run was interrupted (${id}): ${describeWhen(when, known.bindings)}. ${problem}`;
    const stop = halt(
      "recovery-failed",
      `no ${id}`,
      seen,
      "Find out why it appears, or raise the rule's budget.",
    );
    return { recovered: interrupted, ending: { stop } };
  }

  return {
    async run(state, work) {
      const signedIn = state.steps.some(({ id }) => id === sequence.findLast((step) => step.signIn)?.id);
      /** An alert that a rule has answered is gone, though it stays in its list. */
      const answered = new Set<readonly string[]>();
      let next = await work.next({});
      while (!next.done) {
        const { bindings, alerts = state.alerts } = next.value;
        next = await look({ ...state.known, bindings }, answered.has(alerts) ? [] : alerts, signedIn).then(
          (after) => {
            if (after.recovered) answered.add(alerts);
            return work.next(after);
          },
          // The stage must learn of a broken surface, since it may have a write under way.
          (error) => work.throw(error),
        );
      }
      return next.value;
    },
  };
}

/** Carries out a rule, and says what went wrong. */
async function recover(
  context: Context,
  known: Known,
  rule: Rule,
  interrupted: Activity,
  goodUrl?: string,
): Promise<string | undefined> {
  const scope = scopeOf(context, known);
  const reopen = async (url: string | undefined, reload = false) =>
    url && (await returnTo(scope, url, { reload })) ? undefined : "The page cannot safely be opened again.";
  if (rule.recover === "reload") return reopen((await context.surface.read(0)).url, true);
  if (rule.recover !== "sign-in") return dismiss(context, known, rule, rule.recover);
  // Signing in now may lead elsewhere than it did at the start.
  const steps = context.sequence.filter((step) => step.signIn).map((step) => ({ ...step, checks: [] }));
  const heading = interrupted.requests.find((it) => it.loads === "page");
  return (
    (await dismiss(context, known, rule, steps)) ??
    reopen(heading && !isMutating(heading) ? heading.url : goodUrl)
  );
}

/** A rule's steps get a moment to clear its screen. One that comes straight back uses the budget again. */
async function dismiss(
  context: Context,
  before: Known,
  rule: Rule,
  steps: readonly Step[],
): Promise<string | undefined> {
  let known = before;
  for (const step of steps) {
    const end = await unpaused(runStep(context, known, step));
    if (end.stop) return end.stop.seen;
    known = end.known ?? known;
  }
  const scope = scopeOf(context, known);
  await calm(context, 0, context.timeoutMs);
  await until(context, Math.min(FADE_MS, context.timeoutMs), async () => {
    return !holds(scope, rule.when, await context.surface.read(0, conditionsQuery(scope)), []);
  });
  return undefined;
}
