import { setTimeout as sleep } from "node:timers/promises";
import type { EffectVerdict } from "@flow/ir";
import { OracleError, versionOf } from "../oracle-error";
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
}

function cannotTell(reason: string): Judgement {
  return { verdict: "cannot-tell", reason, unchanged: false, pending: true, differences: [], notCovered: [] };
}

async function lookOnce(baseline: Baseline, signal?: AbortSignal): Promise<Judgement> {
  try {
    const changes = await changesSince(baseline, signal);
    return judgeAmongOthers(baseline.plan, changes, baseline.others?.() ?? []);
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

async function poll(baseline: Baseline, { waitMs = 0, signal }: JudgeOptions): Promise<Judgement> {
  const deadline = performance.now() + waitMs;
  let previous: Judgement | undefined;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const isLast = performance.now() >= deadline;
    const awaited = isLast ? undefined : await stillAwaited(baseline, signal);
    const judgement = awaited ?? (await lookOnce(baseline, signal));
    if (judgement.verdict === "confirmed") return judgement;
    // A fault must be seen twice: a store without transactions can be caught in the middle of a write.
    if (!judgement.pending && (isLast || previous?.reason === judgement.reason)) return judgement;
    if (signal?.aborted) return cannotTell("The run was stopped before the write's fate was known.");
    if (isLast) return judgement;
    previous = judgement;
    await sleep(Math.max(0, Math.min(pause, deadline - performance.now())), undefined, { signal }).catch(
      () => {},
    );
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
