import { setTimeout as sleep } from "node:timers/promises";
import type { Clock, EffectVerdict } from "@flow/ir";
import type { AddedValue, RowChange } from "@flow/ir/internal";
import { OracleError, versionOf } from "../oracle-error";
import { kindOf } from "../store/rows";
import { isProse } from "../values/text";
import { judgeAmongOthers } from "./among-others";
import type { Baseline } from "./baseline";
import { nameChange } from "./differences";
import { enteredValues } from "./entered";
import type { Judgement } from "./judge-changes";
import { type Look, lookOnce } from "./look";
import { excusedAmong, type Timer } from "./others-at-work";
import type { Plan } from "./plan";
import { listNames } from "./preconditions";
import { tableOf } from "./rules";

/** Most late commits land within moments, so polls start close together and then spare the store. */
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;
const LISTED_CHANGES = 20;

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

function only(judgement: Judgement): Look {
  return { judgement, unrelated: [], apart: new Set(), elsewhere: new Set(), without: () => judgement };
}

function cannotTell(reason: string): Look {
  const nothing = { differences: [], notCovered: [], own: [], setAside: [] };
  return only({ verdict: "cannot-tell", reason, unchanged: false, pending: true, ...nothing });
}

function unlessUnreachable(error: unknown): Look {
  if (error instanceof OracleError) return cannotTell(error.message);
  throw error;
}

/** The judgement of a store that still awaits the write, made without reading it. No verdict rests on a version. */
async function stillAwaited(baseline: Baseline, signal?: AbortSignal): Promise<Look | undefined> {
  const { oracle, version, plan, others } = baseline;
  if (version === undefined || version !== (await versionOf(oracle, signal))) return undefined;
  const judgement = judgeAmongOthers(plan, [], others?.() ?? []);
  return judgement.pending ? only(judgement) : undefined;
}

async function poll(
  baseline: Baseline,
  timer: Timer,
  { waitMs = 0, added = [], signal }: JudgeOptions,
): Promise<Look> {
  const deadline = timer.now() + waitMs;
  let previous: Judgement | undefined;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const isLast = timer.now() >= deadline;
    const awaited = isLast ? undefined : await stillAwaited(baseline, signal);
    const look = awaited ?? (await lookOnce(baseline, added, signal).catch(unlessUnreachable));
    const { judgement } = look;
    if (judgement.verdict === "confirmed") return look;
    // A fault must be seen twice: a store without transactions can be caught in the middle of a write.
    if (!judgement.pending && (isLast || previous?.reason === judgement.reason)) return look;
    if (signal?.aborted) return cannotTell("The run was stopped before the write's fate was known.");
    if (isLast) return look;
    previous = judgement;
    await timer.sleep(Math.max(0, Math.min(pause, deadline - timer.now())));
  }
}

/** Whether the write itself, made on another record, could be one of these changes. */
function mayHideIn(plan: Plan, changes: readonly RowChange[]): boolean {
  const [main] = plan.contract.changes;
  if (!main || enteredValues(plan).some(isProse)) return false;
  return changes.some((it) => it.table === tableOf(plan.contract, main) && kindOf(it) === main.kind);
}

/** Says whether exactly the contract's change happened since the baseline. An unreachable oracle cannot tell. */
export async function judgeEffect(baseline: Baseline, options: JudgeOptions = {}): Promise<EffectVerdict> {
  const { waitMs = 0, signal, clock } = options;
  const timer: Timer = {
    now: () => (clock?.sleep ? clock : performance).now(),
    sleep: (ms) => clock?.sleep?.(ms) ?? sleep(ms, undefined, { signal }).catch(() => {}),
  };
  const look = await poll(baseline, timer, options);
  const excused = await excusedAmong(baseline, look, { waitMs, timer, signal });
  const isStray = excused.length < look.unrelated.length;
  const { verdict, reason, unchanged, differences, notCovered } = isStray
    ? look.without(excused)
    : look.judgement;

  const { plan, scope } = baseline;
  const limited = scope.subject === true || scope.tables !== undefined;
  const busy = listNames([...new Set(excused.map(({ table }) => table))]);
  const listed = excused
    .slice(0, LISTED_CHANGES)
    .map((change) => nameChange(plan.tables.get(change.table) ?? { name: change.table, key: [] }, change));
  const more = excused.length - listed.length;
  const remarks = [
    isStray && !limited && verdict === "refuted" && SCOPE_HINT,
    busy && ` Others were at work in ${busy}.`,
  ];
  return {
    verdict,
    reason: [reason, ...remarks].filter(Boolean).join(""),
    unchanged,
    scoped: limited || (unchanged && mayHideIn(plan, excused)),
    differences,
    ...(busy && { notAttributed: more > 0 ? [...listed, `and ${more} more`] : listed }),
    covered: verdict === "cannot-tell" ? [] : baseline.covered,
    notCovered: [
      ...notCovered,
      ...(busy ? [`changes to other records in ${busy}`] : []),
      ...baseline.notCovered,
    ],
  };
}
