import type { Cell, Row, StoreView, TableInfo } from "@flow/ir";
import { fillTemplate } from "@flow/ir/internal";
import { isPointerName, nameWords } from "../store/names";
import { isNamedAfter, referenceOf } from "../store/references";
import { cellOf, entryOf, tableIn } from "../store/rows";
import { codesIn, holdsCode } from "../values/codes";
import type { Plan } from "./plan";
import { keyedFields, subjectNames, typedCodes } from "./subject";

/** Whether a cell names a table, or its class: `patients`, `Clinic::Patient`. */
function namesTable(cell: Cell, table: TableInfo): boolean {
  const words = /^\S{1,100}$/.test(cell ?? "") ? nameWords(cell ?? "") : [];
  return words.some((_, from) => isNamedAfter(table, words.slice(from).join("")));
}

/** Tells the rows that name the subject with no link that the store declares: by its code, or by its kind and key. */
export function mentionTest(plan: Plan, view: StoreView): (table: string, row: Row) => boolean {
  const { contract, bindings, found } = plan;
  const subjects = [...subjectNames(contract)].flatMap((name) => {
    const lookup = entryOf(contract.rows, name);
    if (!lookup) return [];
    const home = tableIn(view, lookup.table);
    const [[first], [key = "", second]] = [lookup.where, home.key];
    const rows = second === undefined ? (found.get(name)?.rows ?? []) : [];
    const shown = first && "shownAs" in first ? fillTemplate(first.shownAs, bindings) : undefined;
    return [{ home, shown, ids: rows.flatMap((row) => cellOf(row, key) ?? []) }];
  });
  const codes = [
    ...subjects.flatMap(({ shown = "", ids }) => [shown, ...ids]),
    ...[...keyedFields(plan), ...typedCodes(plan)].map(({ text }) => text),
  ].flatMap(codesIn);

  return (table, row) => {
    if (holdsCode(row, codes)) return true;
    const info = tableIn(view, table);
    const cells = Object.entries(row).filter(([column]) => info.key.join() !== column);
    return subjects.some(
      ({ home, ids }) =>
        cells.some(
          ([column, cell]) =>
            ids.includes(cell ?? "") && isPointerName(column) && !referenceOf(info, column, view.tables),
        ) && cells.some(([, cell]) => namesTable(cell, home)),
    );
  };
}
