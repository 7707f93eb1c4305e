import type { EffectVerdict, TableInfo } from "@flow/ir";
import type { Difference, RowChange } from "@flow/ir/internal";
import { pairSimilar, withoutRewrites } from "../store/diff";
import { isNoise, matchesTable } from "../store/noise";
import { referenceOf } from "../store/references";
import { cellOf, entryOf, groupBy } from "../store/rows";
import { showChange } from "./differences";
import { gapsOf, whyUnconfirmed } from "./gaps";
import type { Plan } from "./plan";
import { isLog, tableOf } from "./rules";
import { Tally } from "./tally";

/** A verdict lists this many rows; a person reads no more. */
const MAX_DIFFERENCES = 50;
const QUOTED_DIFFERENCES = 3;

const STATUS_ORDER = ["wrong", "missing", "undeclared", "expected"];
const PREFIXES = {
  wrong: "Wrongly ",
  missing: "Missing: ",
  undeclared: "Not in the contract: ",
  expected: "",
};

export interface Judgement
  extends Pick<EffectVerdict, "verdict" | "reason" | "unchanged" | "differences" | "notCovered"> {
  /** The effect is absent or incomplete, and nothing wrong has landed: it may yet come right. */
  pending: boolean;
  /** The changes that the contract accounts for. */
  own: RowChange[];
  /** The unrelated changes that it does not, which this judgement leaves out. */
  setAside: RowChange[];
}

function byTable(plan: Plan, changes: Iterable<RowChange>): [TableInfo, RowChange[]][] {
  return [...groupBy(changes, (change) => change.table)].map(([name, rows]) => [
    plan.tables.get(name) ?? { name, key: [] },
    rows,
  ]);
}

/** What the contract does not explain. Noise never hides a second row in a table that the write is about. */
export function unexplained(plan: Plan, changes: Iterable<RowChange>): [TableInfo, RowChange][] {
  const { contract, noise } = plan;
  const own = contract.changes.filter((change) => !isLog(change)).map((change) => tableOf(contract, change));
  return byTable(plan, changes).flatMap(([table, rows]) => {
    if (matchesTable(noise.tables, table.name) && !own.includes(table.name)) return [];
    return pairSimilar(table, rows)
      .filter((change) => !isNoise({ ...noise, tables: [] }, change))
      .map((change): [TableInfo, RowChange] => [table, change]);
  });
}

/** Says of each cell of an undeclared row which of the contract's rows it points to, so that the row can be learned. */
function withPointers(
  difference: Difference,
  table: TableInfo,
  { contract, found, tables }: Plan,
): Difference {
  if (difference.kind !== "create") return difference;
  const homeOf = (name: string) =>
    entryOf(contract.rows, name)?.table ??
    contract.changes.flatMap((it) => (it.kind === "create" && it.name === name ? [it.table] : []))[0];
  const fields = difference.fields.map((field) => {
    const { table: home, to = "" } = referenceOf(table, field.column, [...tables.values()]) ?? {};
    const [row] =
      [...found].find(
        ([name, { rows }]) => homeOf(name) === home && rows.some((it) => cellOf(it, to) === field.after),
      ) ?? [];
    return row === undefined ? field : { ...field, pointsTo: { row, column: to } };
  });
  return { ...difference, fields };
}

function summarise(faults: readonly Difference[]): string {
  const lines = faults.slice(0, QUOTED_DIFFERENCES).map(({ status, text }) => `${PREFIXES[status]}${text}.`);
  const more = faults.length - lines.length;
  return [...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join(" ");
}

/** The pure judge: are these changes exactly what the plan expects? */
export function judgeChanges(plan: Plan, observed: readonly RowChange[]): Judgement {
  const { contract } = plan;
  const changes = byTable(plan, observed).flatMap(([table, rows]) =>
    contract.rewrites?.includes(table.name) ? withoutRewrites(table, rows) : rows,
  );
  const tally = new Tally(plan, changes);
  const covered = contract.changes.flatMap((expected) => {
    const table = plan.tables.get(tableOf(contract, expected));
    return table ? [{ expected, table }] : [];
  });
  for (const { expected, table } of covered) {
    if (expected.kind === "update") tally.expectUpdate(expected, table);
    if (expected.kind === "delete") tally.expectDelete(expected, table);
  }
  tally.expectCreates(
    covered.flatMap(({ expected, table }) => (expected.kind === "create" ? [{ expected, table }] : [])),
  );

  const isSetAside = (change: RowChange) => plan.unrelated?.has(change) === true && tally.left.has(change);
  const setAside = changes.filter(isSetAside);
  const judged = (all: Iterable<RowChange>) =>
    unexplained(
      plan,
      [...all].filter((change) => !isSetAside(change)),
    );
  const foreign = judged(tally.left).map(([table, change]) =>
    withPointers(showChange("undeclared", table, change), table, tally.known),
  );
  const all = [...tally.differences, ...foreign].sort(
    (one, other) => STATUS_ORDER.indexOf(one.status) - STATUS_ORDER.indexOf(other.status),
  );
  const faults = all.filter(({ status }) => status !== "expected");
  const unchanged =
    foreign.length === 0 && tally.left.size === changes.length && judged(observed).length === 0;
  const pending = faults.length > 0 && foreign.length === 0 && !tally.definite;
  const common = {
    unchanged,
    pending,
    own: changes.filter((change) => !tally.left.has(change)),
    setAside,
    differences: all.slice(0, MAX_DIFFERENCES),
    notCovered: gapsOf(plan, tally),
  };
  if (faults.length > 0)
    return {
      verdict: "refuted",
      reason: `${unchanged ? "The store shows no change. " : ""}${summarise(faults)}`,
      ...common,
    };

  const doubt = whyUnconfirmed(plan, tally);
  if (doubt) return { verdict: "cannot-tell", reason: doubt, ...common };
  const reason = unchanged
    ? "The record already held the intended values, and nothing else changed."
    : "Exactly the intended change was stored.";
  return { verdict: "confirmed", reason, ...common };
}
