import type { Bindings, Contract } from "@flow/ir";
import {
  type ExpectedChange,
  type Lookup,
  type RowChange,
  SECRET_MARK,
  type StoredRow,
} from "@flow/ir/internal";
import { shownTexts } from "../judge/find-rows";
import { usesOf } from "../judge/rules";
import { nameWords } from "../store/names";
import { pick } from "../store/rows";
import { recordDigest } from "../values/record-digest";
import type { Way } from "./row-finder";

/** Names a contract's rows as they come into use. Rows that are found in the same way share a name. */
export class RowNames {
  private readonly lookups = new Map<string, { lookup: Lookup; stored: StoredRow }>();
  private readonly created = new Map<RowChange, string>();

  ofWay({ stored, where, links, newest }: Way): string {
    const linked = links.map(({ column, way, to }) => ({ column, row: this.ofWay(way), to }));
    const isTieBreak = (condition: Lookup["where"][number]) => "tieBreak" in condition;
    const lookup = {
      table: stored.table,
      where: [...where.filter((one) => !isTieBreak(one)), ...linked, ...where.filter(isTieBreak)],
      ...(newest && { newest }),
    };
    for (const [name, known] of this.lookups)
      if (JSON.stringify(known.lookup) === JSON.stringify(lookup)) return name;
    const name = this.unused(stored.table, "");
    this.lookups.set(name, { lookup, stored });
    return name;
  }

  ofCreated(change: RowChange): string {
    const name = this.created.get(change) ?? this.unused(change.table, "new_");
    this.created.set(change, name);
    return name;
  }

  /** A created row's name, if another change refers to it. */
  given(change: RowChange): string | undefined {
    return this.created.get(change);
  }

  /** The lookups that the changes use, each with what it found in the demonstration. */
  rowsFor(changes: readonly ExpectedChange[], demonstrated: Bindings): Contract["rows"] {
    const links = changes.flatMap(usesOf);
    const used = new Set([
      ...links.map(({ row }) => row),
      ...changes.flatMap((change) => (change.kind === "create" ? [] : change.row)),
    ]);
    for (const name of used)
      for (const condition of this.lookups.get(name)?.lookup.where ?? [])
        if ("row" in condition && used.add(condition.row)) links.push(condition);
    const all = Object.fromEntries([...this.lookups].map(([name, { lookup }]) => [name, lookup]));
    const rows = [...this.lookups]
      .filter(([name]) => used.has(name))
      .map(([name, { lookup, stored }]): [string, Lookup] => {
        const row = pick(
          stored.row,
          links.filter((link) => link.row === name).map(({ to }) => to),
        );
        const cells = Object.values(row);
        const isRecordable =
          cells.length > 0 && !lookup.newest && !cells.some((cell) => cell?.includes(SECRET_MARK));
        return [
          name,
          isRecordable
            ? { ...lookup, recorded: { digest: recordDigest(shownTexts(all, name, demonstrated)), row } }
            : lookup,
        ];
      });
    return rows.length > 0 ? Object.fromEntries(rows) : undefined;
  }

  private unused(table: string, prefix: string): string {
    const singular = nameWords(table)
      .join("_")
      .replace(/ies$/, "y")
      .replace(/(ss)es$|([^su])s$/, "$1$2");
    const stem = prefix + (/^\D/.test(singular) ? singular : "row");
    const taken = new Set([...this.lookups.keys(), ...this.created.values()]);
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    return name;
  }
}
