import type { RowChange } from "@flow/ir/internal";
import { lookAt, OracleError, versionOf } from "../oracle-error";
import { changedColumns, groupBy, kindOf } from "../store/rows";
import { judgeAmongOthers } from "./among-others";
import { type Baseline, changesSince } from "./baseline";
import { unexplained } from "./judge-changes";
import type { Look } from "./look";
import { subjectTest } from "./whose";

/** How long others' work is awaited, at the least and at the most. In between, a caller's own wait decides. */
const MIN_WATCH_MS = 1_000;
const MAX_WATCH_MS = 5_000;
/** On a store that has shown itself busy, a table gets this long to show that it is. */
const BUSY_WATCH_MS = 5_000;
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 200;
/** One late change may be the end of the write itself. */
const SIGHTINGS = 2;
/** So many like changes may be one statement that ran wild. Others must be seen to make that very kind of change. */
const BULK_ROWS = 10;

const shapeOf = (change: RowChange) =>
  JSON.stringify([change.table, kindOf(change), kindOf(change) === "update" && changedColumns(change)]);

export interface Timer {
  now(): number;
  sleep(ms: number): Promise<void>;
}

/** The store's changes since the baseline that are not this write's: by table, and those that other writes claim. */
function glance(baseline: Baseline, signal?: AbortSignal) {
  const { oracle, plan, others } = baseline;
  return lookAt(
    oracle,
    async (view) => {
      const changes = await changesSince(baseline, view, signal);
      const { touches } = subjectTest(plan, view);
      const unrelated = new Set(changes.filter((change) => !touches(change)));
      const { setAside } = judgeAmongOthers({ ...plan, unrelated }, changes, others?.() ?? []);
      for (const change of setAside) unrelated.delete(change);
      const texts = (all: Iterable<RowChange>) =>
        new Map(unexplained(plan, all).map(([, change]) => [JSON.stringify(change), change]));
      return { unclaimed: texts(setAside), claimed: texts(unrelated) };
    },
    signal,
  );
}

const newIn = (now: ReadonlyMap<string, RowChange>, then: ReadonlyMap<string, RowChange>) =>
  [...now].flatMap(([text, change]) => (then.has(text) ? [] : [change]));

/**
 * The unrelated changes that are others' work: provably, or because their tables go on changing now that this write is
 * over. A quiet store shows no such thing, and then none is excused.
 */
export async function excusedAmong(
  baseline: Baseline,
  { unrelated, apart, elsewhere }: Look,
  { waitMs, timer, signal }: { waitMs: number; timer: Timer; signal?: AbortSignal },
): Promise<RowChange[]> {
  const [started, busy] = [timer.now(), new Set<string>()];
  let sightings = 0;
  const signs = new Map(
    [...groupBy(unrelated, shapeOf)].flatMap(([shape, same]) =>
      same.map((change) => [change, same.length < BULK_ROWS ? change.table : shape] as const),
    ),
  );
  const excused = () =>
    unrelated.filter(
      (it) =>
        elsewhere.has(it) || (sightings >= SIGHTINGS && (busy.has(signs.get(it) ?? "") || apart.has(it))),
    );
  const patience = () =>
    sightings > 0 ? BUSY_WATCH_MS : Math.min(Math.max(waitMs, MIN_WATCH_MS), MAX_WATCH_MS);
  let last: (Awaited<ReturnType<typeof glance>> & { version?: string }) | undefined;
  for (let pause = FIRST_PAUSE_MS, looks = 0; excused().length < unrelated.length; looks++) {
    // A large store takes long to read, and still gets the looks that evidence needs.
    if (signal?.aborted || (looks > 2 * SIGHTINGS && timer.now() - started > patience())) break;
    if (last) await timer.sleep(pause);
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
    const version = await versionOf(baseline.oracle, signal);
    if (version !== undefined && version === last?.version) continue;
    const now = await glance(baseline, signal).catch((error) =>
      error instanceof OracleError ? undefined : Promise.reject(error),
    );
    if (!now) break;
    // While another of Flow's own writes lands, a change may be that one's fault.
    const seen =
      last && newIn(now.claimed, last.claimed).length === 0 ? newIn(now.unclaimed, last.unclaimed) : [];
    for (const change of seen) busy.add(change.table).add(shapeOf(change));
    if (seen.length > 0) sightings++;
    last = { ...now, version };
  }
  return excused();
}
