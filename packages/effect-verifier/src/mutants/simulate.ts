import type { Bindings, Contract, Row } from "@flow/ir";
import { type Expectation, fillTemplate } from "@flow/ir/internal";
import { fieldsOf, optionsOf, tableOf, usesOf } from "../judge/rules";
import { cellOf } from "../store/rows";
import type { Store } from "./mutant";
import { sampleCell } from "./samples";

/** The key of a made-up row. No contract names it, so it stays apart from the contract's own columns. */
export const SAMPLE_KEY = "#";

/** Made-up values are numbers, so that a relation can compute with them. */
const FIRST_VALUE = 70_001;

/** A store in which a contract's rows exist, and the writes of an application that keeps the contract. */
export class Simulation {
  private readonly tables = new Map<string, Row[]>();
  private readonly named = new Map<string, Row>();
  private counter = 0;

  constructor(
    private readonly contract: Contract,
    private readonly bindings: Bindings,
  ) {
    const lookups = Object.entries(contract.rows ?? {});
    const links = [
      ...contract.changes.flatMap(usesOf),
      ...lookups.flatMap(([, { where }]) => where.filter((one) => "row" in one)),
    ];
    for (const change of contract.changes) this.rowsOf(tableOf(contract, change));
    for (const [name, { table, where }] of lookups) {
      const row = this.insert(table);
      for (const link of links) if (link.row === name) row[link.to] = this.fresh();
      for (const [column, expectation] of contract.changes
        .filter((one) => one.kind === "update" && one.row === name)
        .flatMap(fieldsOf))
        row[column] = optionsOf(expectation).some((rule) => rule && ("plus" in rule || "minus" in rule))
          ? "1000"
          : this.fresh();
      for (const condition of where) {
        if ("shownAs" in condition)
          row[condition.columns[0] ?? ""] = fillTemplate(condition.shownAs, bindings) ?? null;
        else
          row[condition.column] =
            "row" in condition ? cellOf(this.named.get(condition.row), condition.to) : condition.equals;
      }
      this.named.set(name, row);
    }
  }

  get store(): Store {
    return structuredClone(Object.fromEntries(this.tables));
  }

  /** Makes the contract's changes, and returns the row that the main one wrote. */
  write(): Row | undefined {
    const written = this.contract.changes.map((change) => {
      if (change.kind === "create") {
        const rows = Array.from({ length: change.count ?? 1 }, () => this.insert(change.table));
        if (change.name && rows[0]) this.named.set(change.name, rows[0]);
        return rows;
      }
      const [row, table] = [this.named.get(change.row), tableOf(this.contract, change)];
      if (change.kind === "delete")
        this.tables.set(
          table,
          this.rowsOf(table).filter((other) => other !== row),
        );
      return row && change.kind === "update" ? [row] : [];
    });
    // Rows that others refer to are filled first.
    const order = [...this.contract.changes.entries()].sort(
      ([, one], [, other]) => Number("name" in other) - Number("name" in one),
    );
    const isComputed = (expectation: Expectation) =>
      optionsOf(expectation).some((rule) => rule && "of" in rule);
    for (const computed of [false, true])
      for (const [index, change] of order)
        for (const after of written[index] ?? []) {
          const row = { before: { ...after }, after };
          for (const [column, expectation] of fieldsOf(change).filter(
            ([, it]) => isComputed(it) === computed,
          ))
            after[column] = sampleCell(
              expectation,
              cellOf(after, column),
              row,
              this.bindings,
              this.named,
              () => this.fresh(),
            );
        }
    return written[0]?.[0];
  }

  private fresh(): string {
    return String(FIRST_VALUE + this.counter++);
  }

  private rowsOf(table: string): Row[] {
    const rows = this.tables.get(table) ?? [];
    this.tables.set(table, rows);
    return rows;
  }

  private insert(table: string): Row {
    const row = { [SAMPLE_KEY]: this.fresh() };
    this.rowsOf(table).push(row);
    return row;
  }
}
