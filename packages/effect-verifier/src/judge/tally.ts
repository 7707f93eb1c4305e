import type { Row, TableInfo } from "@flow/ir";
import type { Difference, ExpectedChange, RowChange } from "@flow/ir/internal";
import { similarity } from "../store/diff";
import { best, identityOf } from "../store/rows";
import { checkRow, heldBefore, isUpkeep, type RowCheck, showWanted } from "./check-row";
import { showChange, showMissing } from "./differences";
import type { Found } from "./find-rows";
import type { Plan } from "./plan";
import { fieldsOf, isExact, isLog, tableOf } from "./rules";

type Expected<Kind> = Extract<ExpectedChange, { kind: Kind }>;

/** Sets a contract's changes against the observed ones, each of which can answer for only one. */
export class Tally {
  readonly differences: Difference[] = [];
  /** By expected change, the columns that could not be judged. */
  readonly unknown = new Map<ExpectedChange, string[]>();
  /** By expected change, a row that was taken for it. */
  readonly written = new Map<ExpectedChange, RowChange>();
  readonly left: Set<RowChange>;
  /** A wrong value landed, which waiting will not mend. */
  definite = false;
  /** A field already held its value, so the application may have had nothing to log. */
  private alreadyHeld = false;
  /** Something of the main change is there. Until then, an unrelated row that looks like a side row is another's. */
  private readonly shows: boolean;
  readonly known: Plan & { found: Map<string, Found> };

  constructor(
    private readonly plan: Plan,
    changes: readonly RowChange[],
  ) {
    this.left = new Set(changes);
    const main = plan.contract.changes.slice(0, 1).map((change) => tableOf(plan.contract, change));
    this.shows = changes.some((change) => main.includes(change.table) && !plan.unrelated?.has(change));
    this.known = { ...plan, found: new Map(plan.found) };
    for (const change of plan.contract.changes) {
      if (change.kind !== "create" || !change.name) continue;
      const all = this.created(change.table);
      const related = all.filter((it) => !plan.unrelated?.has(it));
      const rows = (related.length > 0 ? related : all).map(({ after = {} }) => after);
      this.known.found.set(
        change.name,
        plan.tables.has(change.table) ? { source: "store", rows } : { source: "unknown", rows: [] },
      );
    }
  }

  expectDelete(expected: Expected<"delete">, table: TableInfo): void {
    for (const row of this.plan.found.get(expected.row)?.rows ?? []) {
      const change = this.changeOf(table, row);
      if (change && !change.after && this.left.delete(change))
        this.differences.push(showChange("expected", table, { table: table.name, before: row }));
      else this.differences.push(showMissing("delete", table, row, []));
    }
  }

  expectUpdate(expected: Expected<"update">, table: TableInfo): void {
    for (const before of this.plan.found.get(expected.row)?.rows ?? []) {
      const held = heldBefore(expected, table, before, this.known);
      this.alreadyHeld ||= held.includes(true);
      const change = this.changeOf(table, before);
      const successor = change && (change.after ? change : this.successorOf(expected, table, before));
      if (change && successor?.after) {
        this.left.delete(change);
        this.left.delete(successor);
        const check = checkRow(expected, table, before, successor.after, this.known);
        this.record(expected, table, { table: table.name, before, after: successor.after }, check);
        // A log may copy the row's old value or its new one.
        this.known.found.set(expected.row, {
          source: "store",
          rows: [...(this.known.found.get(expected.row)?.rows ?? []), successor.after],
        });
      } else if (change || !(expected.optional || this.needsNoChange(expected, table, before, held)))
        this.differences.push(showMissing("update", table, before, this.wanted(expected, table)));
    }
  }

  /** Rows that fit are handed out first, so that a near miss never takes the row of another change. */
  expectCreates(creates: readonly { expected: Expected<"create">; table: TableInfo }[]): void {
    const open = creates
      .flatMap((create) => Array.from({ length: create.expected.count ?? 1 }, () => create))
      .sort((one, other) => exactFields(other.expected) - exactFields(one.expected))
      .filter(({ expected, table }) => !this.takeCreated(expected, table, true));
    for (const { expected, table } of open) {
      if (this.takeCreated(expected, table, false) || (isLog(expected) && this.alreadyHeld)) continue;
      if (expected.optional || this.plan.present?.has(this.plan.contract.changes.indexOf(expected))) continue;
      this.differences.push(showMissing("create", table, undefined, this.wanted(expected, table)));
    }
  }

  private takeCreated(expected: Expected<"create">, table: TableInfo, mustFit: boolean): boolean {
    let closest: { change: RowChange; check: RowCheck } | undefined;
    const isUnrelated = (change: RowChange) => Number(this.plan.unrelated?.has(change) ?? false);
    for (const change of this.created(table.name).sort(
      (one, other) => isUnrelated(one) - isUnrelated(other),
    )) {
      const check = checkRow(expected, table, undefined, change.after ?? {}, this.known);
      if (isUnrelated(change) && check.mismatches.length > 0) continue;
      if (!closest || check.mismatches.length < closest.check.mismatches.length) closest = { change, check };
      if (check.mismatches.length === 0) break;
    }
    if (!closest || (mustFit && closest.check.mismatches.length > 0)) return false;
    this.left.delete(closest.change);
    this.record(expected, table, closest.change, closest.check);
    return true;
  }

  private needsNoChange(
    expected: Expected<"update">,
    table: TableInfo,
    row: Row,
    held: readonly boolean[],
  ): boolean {
    // The main change must show in the store, unless the row provably holds what was asked for.
    if (held.length === 0 && expected === this.plan.contract.changes[0]) return false;
    const fields = Object.fromEntries(fieldsOf(expected).filter(([, expectation]) => !isUpkeep(expectation)));
    const check = checkRow({ ...expected, fields }, table, row, row, this.known);
    return check.mismatches.length === 0 && check.unknown.length === 0;
  }

  /** Without a key, an updated row shows as deleted, and its new state is among the created rows. */
  private successorOf(expected: Expected<"update">, table: TableInfo, before: Row): RowChange | undefined {
    if (table.key.length > 0) return undefined;
    const misses = ({ after = {} }: RowChange) =>
      checkRow(expected, table, before, after, this.known).mismatches.length;
    const related = this.created(table.name).filter(
      (change) => misses(change) === 0 || similarity(table, before, change.after ?? {}) >= 0.5,
    );
    return best(related, (change) => -misses(change))[0];
  }

  private record(expected: ExpectedChange, table: TableInfo, change: RowChange, check: RowCheck): void {
    const wrong = check.mismatches.length > 0;
    this.differences.push(showChange(wrong ? "wrong" : "expected", table, change, check.mismatches));
    this.unknown.set(expected, check.unknown);
    this.written.set(expected, change);
    this.definite ||= wrong && !check.pending && !isLog(expected);
  }

  private changeOf(table: TableInfo, row: Row): RowChange | undefined {
    const id = identityOf(table, row);
    return [...this.left].find(
      ({ table: name, before }) => name === table.name && before && identityOf(table, before) === id,
    );
  }

  private created(table: string): RowChange[] {
    return [...this.left].filter(
      (change) =>
        change.table === table && !change.before && (this.shows || !this.plan.unrelated?.has(change)),
    );
  }

  private wanted(expected: ExpectedChange, table: TableInfo) {
    return fieldsOf(expected)
      .filter(
        ([, expectation]) => !isUpkeep(expectation) && (expectation !== null || expected.kind === "update"),
      )
      .map(([column, expectation]) => showWanted(table.name, column, expectation, this.known));
  }
}

function exactFields(change: ExpectedChange): number {
  return fieldsOf(change).filter(([, expectation]) => isExact(expectation)).length;
}
