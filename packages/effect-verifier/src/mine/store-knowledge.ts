import type { Row, TableInfo } from "@flow/ir";
import type { ObservedChange, RowChange, StoredRow } from "@flow/ir/internal";
import { type Reference, referenceOf } from "../store/references";
import { cellOf, entryOf, identityOf } from "../store/rows";
import type { MiningInput } from "./input";

/** What a recording tells of the store just before one step. */
export class StoreKnowledge {
  readonly tables: TableInfo[];
  private readonly rows = new Map<string, StoredRow>();
  private readonly created = new Set<string>();
  /** The tables in which signing in created a row. */
  readonly signedInto: ReadonlySet<string>;
  private readonly distinct: Readonly<Record<string, readonly string[]>>;
  private readonly follows: ObservedChange["follows"];

  constructor(input: MiningInput, at: number) {
    const observed = input.steps.flatMap((step) => step.change ?? []);
    const tables = [...(input.located?.tables ?? []), ...observed.flatMap((change) => change.tables)];
    this.tables = [...new Map(tables.map((table) => [table.name, table])).values()];
    for (const stored of input.located?.rows ?? []) this.rows.set(this.idOf(stored), stored);
    for (const change of input.steps.slice(0, at).flatMap((step) => step.change?.rows ?? [])) {
      this.move(change.table, change.before, change.after);
      if (!change.before && change.after)
        this.created.add(this.idOf({ table: change.table, row: change.after }));
    }
    const atSignIn = input.steps.flatMap((step) => (step.signIn && step.change?.rows) || []);
    this.signedInto = new Set(atSignIn.flatMap((change) => (change.before ? [] : change.table)));
    const current = input.steps[at]?.change;
    // Related rows were read after the step, so its changes are undone on top of them.
    for (const stored of current?.related ?? []) this.rows.set(this.idOf(stored), stored);
    for (const change of current?.rows ?? []) this.move(change.table, change.after, change.before);
    this.distinct = current?.distinct ?? {};
    this.follows = current?.follows;
  }

  get all(): StoredRow[] {
    return [...this.rows.values()];
  }

  table(name: string): TableInfo {
    return this.tables.find((table) => table.name === name) ?? { name, key: [] };
  }

  idOf({ table, row }: StoredRow): string {
    return `${table} ${identityOf(this.table(table), row)}`;
  }

  reference(table: string, column: string): Reference | undefined {
    return referenceOf(this.table(table), column, this.tables);
  }

  parentOf({ table, row }: StoredRow, column: string): StoredRow | undefined {
    const reference = this.reference(table, column);
    const cell = cellOf(row, column);
    if (!reference || cell === null) return undefined;
    return this.all.find(
      (other) => other.table === reference.table && cellOf(other.row, reference.to) === cell,
    );
  }

  /** Whether an earlier step of the demonstration created the row. */
  isNew(stored: StoredRow): boolean {
    return this.created.has(this.idOf(stored));
  }

  isDistinct({ table }: RowChange, column: string): boolean {
    return Object.hasOwn(this.distinct, table) && (this.distinct[table]?.includes(column) ?? false);
  }

  /** The columns whose value settled this one's in the rows that were there. */
  settling({ table }: RowChange, column: string): readonly string[] {
    return entryOf(entryOf(this.follows, table), column) ?? [];
  }

  private move(table: string, from?: Row, to?: Row): void {
    if (from) this.rows.delete(this.idOf({ table, row: from }));
    if (to) this.rows.set(this.idOf({ table, row: to }), { table, row: to });
  }
}
