import type { TableInfo } from "@flow/ir";
import type { ExpectedChange, RowChange } from "@flow/ir/internal";
import { withoutRewrites } from "../store/diff";
import { groupBy } from "../store/rows";
import { DIGEST_COLUMN } from "../store/table-copy";
import { checkRow } from "./check-row";
import { type Claim, targetName, targetsOf } from "./claim";
import { type Found, withUnmade } from "./find-rows";
import { type Judgement, judgeChanges } from "./judge-changes";
import { withoutSkipped } from "./left-out";
import type { Plan } from "./plan";
import { isLog, tableOf } from "./rules";

type Writer = Omit<Plan, "found"> & { found: Map<string, Found> };

const CONTESTED = "Another write may have made the same change, so the oracle cannot tell which one landed.";

/** Judges one write among others that may have landed since its baseline. What they explain is left out. */
export function judgeAmongOthers(
  plan: Plan,
  observed: readonly RowChange[],
  claims: readonly Claim[],
): Judgement {
  if (claims.length === 0) return judgeChanges(plan, observed);
  const pool = new Pool(plan, observed, claims);
  const own: Writer = { ...plan, found: withUnmade(plan.contract, plan.found) };
  const others = claims.map(
    ({ contract, bindings, found }): Writer => ({
      ...plan,
      // A claim that was stored comes back with the workflow's own contract.
      contract: withoutSkipped(contract, bindings),
      bindings,
      found: withUnmade(contract, Object.entries(found)),
    }),
  );

  const ownTargets = new Set(targetsOf(plan));
  const overtaken = new Set(claims.flatMap((claim) => (claim.later ? claim.targets : [])));
  const changed = pool.takeTargets((target, change) => {
    const claimants = others.filter((_, at) => claims[at]?.targets.includes(target));
    // What two writes did to one row in turn fits neither alone.
    return (
      !ownTargets.has(target) && claimants.some((it) => claimants.length > 1 || pool.isTargetOf(it, change))
    );
  });
  const isOvertaken = changed.some((target) => ownTargets.has(target) && overtaken.has(target));

  // Others choose first: a row that could be either's must never confirm this write.
  const taken = others.flatMap((other) => pool.takeCreated(other, (change) => !isLog(change)));
  // A line of a log proves nothing, and may look the same for all. So a write that shows keeps its own.
  const ownLog = pool.shows(own) ? pool.takeCreated(own, () => true) : [];
  for (const other of others) pool.takeCreated(other, isLog);

  const judgement = judgeChanges(plan, [...pool.left(), ...ownLog]);
  const fitsOwn = (change: RowChange) =>
    plan.contract.changes.some((it) => it.kind === "create" && !isLog(it) && pool.fits(own, it, change));
  if (!isOvertaken && (judgement.verdict === "confirmed" || !taken.some(fitsOwn))) return judgement;
  return { ...judgement, verdict: "cannot-tell", reason: CONTESTED, unchanged: false, pending: !isOvertaken };
}

/** The observed changes that nobody has answered for yet. */
class Pool {
  readonly #byTable: Map<string, Set<RowChange>>;

  constructor(
    private readonly plan: Plan,
    observed: readonly RowChange[],
    claims: readonly Claim[],
  ) {
    const rewritten = new Set(claims.flatMap(({ contract }) => contract.rewrites ?? []));
    this.#byTable = new Map(
      [...groupBy(observed, (change) => change.table)].map(([name, rows]) => [
        name,
        new Set(rewritten.has(name) ? withoutRewrites(this.#table(name), rows) : rows),
      ]),
    );
  }

  left(): RowChange[] {
    return [...this.#byTable.values()].flatMap((rows) => [...rows]);
  }

  shows({ contract }: Writer): boolean {
    const [main] = contract.changes;
    return main !== undefined && (this.#byTable.get(tableOf(contract, main))?.size ?? 0) > 0;
  }

  /** Takes the updated and deleted rows that `isTaken` picks. Gives the names of all, taken or not. */
  takeTargets(isTaken: (target: string, change: RowChange) => boolean): string[] {
    return this.left().flatMap((change) => {
      if (!change.before) return [];
      const target = targetName(this.#table(change.table), change.before);
      if (isTaken(target, change)) this.#byTable.get(change.table)?.delete(change);
      return target;
    });
  }

  /** Whether a change to a claimed row is the claimed one, as far as the row's old values are known. */
  isTargetOf(writer: Writer, { table, before = {}, after }: RowChange): boolean {
    const info = this.#table(table);
    return writer.contract.changes.some((expected) => {
      if (expected.kind === "create" || tableOf(writer.contract, expected) !== table) return false;
      if (expected.kind === "delete" || !after)
        return !after && (expected.kind === "delete" || info.key.length === 0);
      return (
        DIGEST_COLUMN in before || checkRow(expected, info, before, after, writer).mismatches.length === 0
      );
    });
  }

  /** Takes the new rows that are exactly what the writer expects, and no more of them than it expects. */
  takeCreated(writer: Writer, isWanted: (change: ExpectedChange) => boolean): RowChange[] {
    const { contract, found } = writer;
    return contract.changes.filter(isWanted).flatMap((expected) => {
      const name = tableOf(contract, expected);
      const rows = this.#byTable.get(name) ?? new Set();
      // Without a key, an updated row shows as a deleted and a created one.
      const successors = expected.kind === "update" && this.#table(name).key.length === 0 ? 1 : 0;
      const count = expected.kind === "create" ? (expected.count ?? 1) : successors;
      const taken: RowChange[] = [];
      for (const change of rows) {
        if (taken.length === count) break;
        if (this.fits(writer, expected, change) && rows.delete(change)) taken.push(change);
      }
      if (expected.kind === "create" && expected.name && taken.length > 0)
        found.set(expected.name, { source: "store", rows: taken.map(({ after = {} }) => after) });
      return taken;
    });
  }

  fits(writer: Writer, expected: ExpectedChange, { table, before, after = {} }: RowChange): boolean {
    if (before || table !== tableOf(writer.contract, expected)) return false;
    const old = expected.kind === "update" ? writer.found.get(expected.row)?.rows[0] : undefined;
    return checkRow(expected, this.#table(table), old, after, writer).mismatches.length === 0;
  }

  #table(name: string): TableInfo {
    return this.plan.tables.get(name) ?? { name, key: [] };
  }
}
