import type { TableInfo } from "@flow/ir";
import { nameWords } from "./names";

export type Reference = NonNullable<TableInfo["references"]>[number];

export function isNamedAfter(table: TableInfo, stem: string): boolean {
  const words = nameWords(table.name);
  const spellings = [stem, `${stem}s`, `${stem}es`, stem.replace(/y$/, "ies")];
  return words.some((_, from) => spellings.includes(words.slice(from).join("")));
}

/** Where a column points: as declared, or else as its name says (`patient_id` to `patients`). */
export function referenceOf(
  table: TableInfo,
  column: string,
  tables: readonly TableInfo[],
): Reference | undefined {
  const declared = table.references?.find((reference) => reference.column === column);
  if (declared) return declared;
  const words = nameWords(column);
  const hasSuffix = words.length > 1 && /^(id|uuid|fk)$/.test(words.at(-1) ?? "");
  if (table.key.length === 1 && table.key[0] === column) return undefined;
  if (!hasSuffix && table.textColumns?.includes(column)) return undefined;
  const stem = (hasSuffix ? words.slice(0, -1) : words).join("");
  const [target, rival] = tables.filter(
    (other) => other !== table && other.key.length === 1 && isNamedAfter(other, stem),
  );
  const to = target?.key[0];
  return target && to !== undefined && !rival ? { column, table: target.name, to } : undefined;
}
