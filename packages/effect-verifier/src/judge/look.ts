import type { StoreView } from "@flow/ir";
import type { AddedValue, RowChange } from "@flow/ir/internal";
import { lookAt } from "../oracle-error";
import { byTransaction, originsOf, precedes } from "../store/origins";
import { withAdded } from "./added";
import { judgeAmongOthers } from "./among-others";
import { type Baseline, changesSince } from "./baseline";
import { type Judgement, unexplained } from "./judge-changes";
import type { Plan } from "./plan";
import { tableOf } from "./rules";
import { presentRows } from "./side-rows";
import { subjectTest, unrelatedAmong } from "./whose";

const LAGGING =
  "The oracle reads a replica, which may lag, so what it lacks proves nothing. Point it at the primary.";

/** What one look at the store shows. */
export interface Look {
  /** It leaves out the unrelated changes, as if all were others' work. */
  judgement: Judgement;
  /** Those of them that are no noise. Each needs an excuse. */
  unrelated: RowChange[];
  /** Those that another transaction provably made, and those of these that need no further evidence. */
  apart: ReadonlySet<RowChange>;
  elsewhere: ReadonlySet<RowChange>;
  /** The judgement with only these changes left out. */
  without(excused: readonly RowChange[]): Judgement;
}

async function sort(
  baseline: Baseline,
  view: StoreView,
  added: readonly AddedValue[],
  signal?: AbortSignal,
): Promise<Look> {
  const changes = await changesSince(baseline, view, signal);
  const claims = baseline.others?.() ?? [];
  let known: Plan = baseline.plan;
  const judge = (unrelated: ReadonlySet<RowChange>): Judgement => {
    const related = changes.filter((change) => !unrelated.has(change));
    const { plan, missing } = withAdded({ ...known, unrelated }, related, added);
    const judgement = judgeAmongOthers(plan, changes, claims);
    const reason = `Missing: what a person entered in ${missing.map((it) => it.label).join(", ")} was not stored.`;
    const lacking = judgement.verdict === "confirmed" && missing.length > 0;
    const whole: Judgement = lacking
      ? { ...judgement, verdict: "refuted", reason, pending: true }
      : judgement;
    if (!view.mayLag) return whole;
    if (whole.pending || whole.unchanged)
      return { ...whole, verdict: "cannot-tell", reason: LAGGING, unchanged: false, pending: true };
    return { ...whole, notCovered: [...whole.notCovered, "what has not yet reached this replica"] };
  };
  const without = (excused: readonly RowChange[]) => judge(new Set(excused));
  const strict = without([]);
  if (strict.verdict === "confirmed" || changes.length === 0)
    return { judgement: strict, unrelated: [], apart: new Set(), elsewhere: new Set(), without };

  known = { ...known, present: await presentRows(known, view, changes) };
  const candidates = await unrelatedAmong(known, view, changes);
  const { own, setAside } = judge(candidates);
  const origins = await originsOf(view, own.length > 0 && setAside.length > 0 ? [...own, ...setAside] : []);
  const { together, apart } = byTransaction(own, setAside, (change) => origins.get(change));
  for (const change of together) candidates.delete(change);
  const judgement = judge(candidates);

  const { hasSubject } = subjectTest(known, view);
  const [main] = known.contract.changes;
  const isAnothers = (change: RowChange) =>
    hasSubject(change) || (main && change.table === tableOf(known.contract, main));
  const others = apart.filter((same) => same.some(isAnothers)).flat();
  // What only follows the write may be the application's own next commit. What came before it shows a store in use.
  const isInUse = others.some((other) => own.some((it) => precedes(origins.get(other), origins.get(it))));
  const tables = new Set(unexplained(known, judgement.setAside).map(([table]) => table.name));
  return {
    judgement,
    unrelated: judgement.setAside.filter((change) => tables.has(change.table)),
    apart: new Set(apart.flat()),
    elsewhere: new Set(isInUse ? others : []),
    without,
  };
}

export function lookOnce(
  baseline: Baseline,
  added: readonly AddedValue[],
  signal?: AbortSignal,
): Promise<Look> {
  return lookAt(baseline.oracle, (view) => sort(baseline, view, added, signal), signal);
}
