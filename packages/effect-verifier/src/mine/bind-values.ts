import type { Template } from "@flow/ir";
import type { Expectation, RowChange, Storage } from "@flow/ir/internal";
import { likeness } from "../store/names";
import { best, cellOf, changedColumns, groupBy, isTextColumn } from "../store/rows";
import { DAY_MS, daysIn } from "../values/dates";
import { movement, showNumber } from "../values/numbers";
import { maskShapes } from "../values/secrets";
import { findStorage, truthOf } from "../values/storage";
import { isTelling, timesEmbedded } from "../values/text";
import { fileTemplate, matchText } from "./match-text";
import type { StoreKnowledge } from "./store-knowledge";
import { isLiteral, type Value } from "./story";

/** A cell that keeps an entered value. */
export interface Binding {
  change: RowChange;
  column: string;
  value: Value;
  expectation: Expectation;
  /** The value is short, and other cells hold it too: it may be this cell's constant. */
  unsure?: boolean;
}

export function equalsRule(template: Template, storage: Storage): Expectation {
  return Object.keys(storage).length === 0 ? template : { equals: template, ...storage };
}

/** How a cell keeps a value, if it does. */
export function keeps(
  change: RowChange,
  column: string,
  value: Value,
  store: StoreKnowledge,
): Expectation | undefined {
  const table = store.table(change.table);
  const cell = cellOf(change.after, column);
  if (cell === null) return undefined;
  const { text, template } = value;
  if (value.isFlag)
    return cell !== "" && truthOf(cell) === truthOf(text) ? { equals: template, form: "boolean" } : undefined;
  if (column === table.fileColumn) {
    const name = fileTemplate(cell, value);
    return name && equalsRule(name, cell.startsWith(text) ? {} : { form: "lower" });
  }
  if (cell !== text && cell === maskShapes(text)) return template;
  const storage = findStorage(cell, text, isTextColumn(table, column));
  // An address that was typed in lower case does not show whether the store lowers it.
  if (storage && !storage.form && !isLiteral(template) && /^[^\s@A-Z]+@[^\s@A-Z]+$/.test(text))
    return { anyOf: [template, { equals: template, form: "lower" }] };
  return storage && equalsRule(template, storage);
}

function moves(change: RowChange, column: string, { text, template }: Value): Expectation | undefined {
  const moved = movement(cellOf(change.before, column), cellOf(change.after, column));
  if (!moved || moved.units === 0n) return undefined;
  const storage = findStorage(
    showNumber({ ...moved, units: moved.units < 0n ? -moved.units : moved.units }),
    text,
    false,
  );
  if (storage?.form !== "number" && storage?.form !== "cents") return undefined;
  return moved.units < 0n ? { minus: template, ...storage } : { plus: template, ...storage };
}

/** Today's date is as common in a store as the number 1. */
function isCommon({ text, isFlag }: Value, now: Date): boolean {
  return isFlag || !isTelling(text) || daysIn(text).some((day) => Math.abs(day - now.getTime()) < 2 * DAY_MS);
}

function pointsToOption(
  change: RowChange,
  column: string,
  { codeOf }: Value,
  store: StoreKnowledge,
): boolean | undefined {
  const parent = codeOf && change.after && store.parentOf({ table: change.table, row: change.after }, column);
  return codeOf && parent ? matchText(codeOf, parent, store) !== undefined : undefined;
}

/** An id that happens to equal a typed "1" does not keep it. */
function mayHold(change: RowChange, column: string, value: Value, store: StoreKnowledge): boolean {
  if (likeness(value.label, column) > 0 || !/^\d+$/.test(cellOf(change.after, column) ?? "")) return true;
  if (store.reference(change.table, column))
    return pointsToOption(change, column, value, store) ?? isTelling(value.text);
  return !store.table(change.table).key.includes(column) || isTelling(value.text);
}

function bindValue(value: Value, changes: readonly RowChange[], store: StoreKnowledge, now: Date): Binding[] {
  // Where a key to the chosen option's own row holds its code, no caption needs to say so.
  const named = ({ change, column }: { change: RowChange; column: string }) =>
    likeness(value.label, column) + Number(pointsToOption(change, column, value, store) === true);
  const cells = changes.flatMap((change) =>
    Object.keys(change.after ?? {})
      .filter((column) => mayHold(change, column, value, store))
      .map((column) => ({ change, column, isChanged: changedColumns(change).includes(column) })),
  );
  const all = cells.flatMap(({ change, column, isChanged }) => {
    const expectation =
      keeps(change, column, value, store) ?? (isChanged ? moves(change, column, value) : undefined);
    return expectation === undefined ? [] : [{ change, column, value, expectation, isChanged }];
  });
  const changed = all.filter(({ isChanged }) => isChanged);
  if (!isCommon(value, now)) {
    const isEmbedded = cells.some(
      ({ change, column, isChanged }) =>
        isChanged && timesEmbedded(cellOf(change.after, column) ?? "", value.text) > 0,
    );
    // When no changed cell took the value, the demonstrated record already held it. Another may not.
    return changed.length > 0
      ? changed
      : best(all, named)
          .filter((binding) => !isEmbedded || named(binding) > 0)
          .slice(0, 1);
  }
  const likeliest = best(
    [...changed, ...all.filter((binding) => !binding.isChanged && named(binding) > 0)],
    named,
  );
  const rivals = groupBy(likeliest, ({ change }) => String(changes.indexOf(change)));
  return [...rivals.values()].flatMap((same) =>
    same.map((binding) => ({ ...binding, unsure: same.length > 1 && !isLiteral(value.template) })),
  );
}

/** Every cell of a write that keeps one of the form's values. */
export function bindValues(
  form: readonly Value[],
  changes: readonly RowChange[],
  store: StoreKnowledge,
  now: Date,
): Binding[] {
  return form.flatMap((value) => bindValue(value, changes, store, now));
}
