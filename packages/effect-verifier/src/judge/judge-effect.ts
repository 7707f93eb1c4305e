import { setTimeout as sleep } from "node:timers/promises";
import type { AddedValue, Clock, EffectVerdict } from "@flow/ir";
import { OracleError, versionOf } from "../oracle-error";
import { withAdded } from "./added";
import { judgeAmongOthers } from "./among-others";
import { type Baseline, changesSince } from "./baseline";
import type { Judgement } from "./judge-changes";

/** Most late commits land within moments, so polls start close together and then spare the store. */
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;

const SCOPE_HINT =
  " If that is someone else's work, limit the audit with --scope subject or --scope <tables>.";

export interface JudgeOptions {
  /** How long to keep looking while the effect is absent or incomplete, or the oracle unreachable. Default 0. */
  waitMs?: number;
  signal?: AbortSignal;
  /** What a person entered beyond the workflow, which the write must have stored too. */
  added?: readonly AddedValue[];
  /** One that can sleep takes the place of real time. */
  clock?: Clock;
}

function cannotTell(reason: string): Judgement {
  return { verdict: "cannot-tell", reason, unchanged: false, pending: true, differences: [], notCovered: [] };
}

async function lookOnce(baseline: Baseline, { signal, added = [] }: JudgeOptions): Promise<Judgement> {
  try {
    const changes = await changesSince(baseline, signal);
    const { plan, missing } = withAdded(baseline.plan, changes, added);
    const judgement = judgeAmongOthers(plan, changes, baseline.others?.() ?? []);
    if (judgement.verdict !== "confirmed" || missing.length === 0) return judgement;
    const reason = `Missing: what a person entered in ${missing.map((it) => it.label).join(", ")} was not stored.`;
    return { ...judgement, verdict: "refuted", reason, pending: true };
  } catch (error) {
    if (error instanceof OracleError) return cannotTell(error.message);
    throw error;
  }
}

/**
 * The judgement of a store that still awaits the write, made without reading it: a reader's lock can make that
 * very write fail. It only puts off a look, so no verdict rests on a version.
 */
async function stillAwaited(baseline: Baseline, signal?: AbortSignal): Promise<Judgement | undefined> {
  const { oracle, version, plan, others } = baseline;
  if (version === undefined || version !== (await versionOf(oracle, signal))) return undefined;
  const judgement = judgeAmongOthers(plan, [], others?.() ?? []);
  return judgement.pending ? judgement : undefined;
}

async function poll(baseline: Baseline, options: JudgeOptions): Promise<Judgement> {
  const { waitMs = 0, signal } = options;
  const clock = options.clock?.sleep ? options.clock : undefined;
  const now = () => (clock ?? performance).now();
  const deadline = now() + waitMs;
  let previous: Judgement | undefined;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const isLast = now() >= deadline;
    const awaited = isLast ? undefined : await stillAwaited(baseline, signal);
    const judgement = awaited ?? (await lookOnce(baseline, options));
    if (judgement.verdict === "confirmed") return judgement;
    // A fault must be seen twice: a store without transactions can be caught in the middle of a write.
    if (!judgement.pending && (isLast || previous?.reason === judgement.reason)) return judgement;
    if (signal?.aborted) return cannotTell("The run was stopped before the write's fate was known.");
    if (isLast) return judgement;
    previous = judgement;
    const ms = Math.max(0, Math.min(pause, deadline - now()));
    await (clock?.sleep?.(ms) ?? sleep(ms, undefined, { signal }).catch(() => {}));
  }
}

/** Says whether exactly the contract's change happened since the baseline. An unreachable oracle cannot tell. */
export async function judgeEffect(baseline: Baseline, options: JudgeOptions = {}): Promise<EffectVerdict> {
  const { verdict, reason, unchanged, differences, notCovered } = await poll(baseline, options);
  const scoped = baseline.scope.subject === true || baseline.scope.tables !== undefined;
  const sawForeign = !scoped && differences.some(({ status }) => status === "undeclared");
  return {
    verdict,
    reason: sawForeign ? reason + SCOPE_HINT : reason,
    unchanged,
    scoped,
    differences,
    covered: verdict === "cannot-tell" ? [] : baseline.covered,
    notCovered: [...notCovered, ...baseline.notCovered],
  };
}
