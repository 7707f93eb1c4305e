import { type Expectation, type RowChange, SECRET_MARK, type StoredRow } from "@flow/ir/internal";
import {
  isAmountName,
  isCounterName,
  isKindName,
  isRankName,
  isRegionName,
  isSerialName,
} from "../store/names";
import { cellOf, isTextColumn } from "../store/rows";
import { storedMoment } from "../values/dates";
import { enteredNumber, movement, showNumber, storedNumber } from "../values/numbers";
import { isBlob } from "../values/secrets";
import { isProse, isTelling, timesEmbedded } from "../values/text";
import type { StoreKnowledge } from "./store-knowledge";
import { isLiteral, type Story } from "./story";

/** A date or a time, a UUID, or a long run of letters and digits, anywhere in a text. */
const MADE_UP =
  /\d{4}-\d\d-\d\d|\d\d?:\d\d:\d\d|\b1\d{9}\b|[\da-f]{8}-[\da-f]{4}-|\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12,}\b/i;

export function isTimestamp(cell: string | null): boolean {
  return cell !== null && storedMoment(cell) !== undefined;
}

/** Whether a value looks made up by the store, whatever its column. */
export function isMadeUp(cell: string): boolean {
  return cell.includes(SECRET_MARK) || isBlob(cell) || isTimestamp(cell) || MADE_UP.test(cell);
}

/** Whether the store made the value up, so that another run will get another. */
function isGenerated(
  change: RowChange,
  column: string,
  cell: string,
  story: Story,
  store: StoreKnowledge,
): boolean {
  const table = store.table(change.table);
  if (store.reference(change.table, column)) return false;
  if (isMadeUp(cell)) return true;
  if (!change.before && table.key.length === 1 && table.key[0] === column) return true;
  if (column === table.fileColumn) return /\d{3}/.test(cell);
  if (store.isDistinct(change, column) && (/\d/.test(cell) || isSerialName(column))) return true;
  const hasCounted = /^[1-9]\d*$/.test(cell) && !isKindName(column);
  if (isCounterName(column) && hasCounted && (change.before !== undefined || isRankName(column))) return true;
  if (isSerialName(column) && /\d{3}/.test(cell) && !isRegionName(column)) return true;
  const varying = [...story.form, ...story.subjects.flat()].filter(({ template }) => !isLiteral(template));
  const isNumber = storedNumber(cell) !== undefined;
  if (
    isNumber &&
    Number(cell) !== 0 &&
    isAmountName(column) &&
    varying.some(({ text, kind }) => !kind && (enteredNumber(text) || isTimestamp(text)))
  )
    return true;
  // A part of an entered value, such as a first name, or a text that quotes the subject.
  return varying.some(
    ({ text, kind }) =>
      (!kind && !isNumber && isTelling(cell) && timesEmbedded(text, cell) > 0) ||
      (isTelling(text) && timesEmbedded(cell, text.replace(/[,;]$/, "")) > 0),
  );
}

/** What to expect of a cell that neither an entered value nor a link explains. */
export function expectUnentered(
  change: RowChange,
  column: string,
  story: Story,
  store: StoreKnowledge,
  subjects: readonly StoredRow[],
): Expectation {
  const [before, cell] = [cellOf(change.before, column), cellOf(change.after, column)];
  if (!cell) return cell;
  if (change.before && cell.includes(SECRET_MARK) && story.hasSecret) return { is: "changed" };
  // A sentence may quote what the subject's row holds, as a greeting does.
  const quotes = subjects.some(({ row }) =>
    Object.values(row).some(
      (it) => it && it !== cell && isTelling(it) && /\p{L}/u.test(it) && timesEmbedded(cell, it) > 0,
    ),
  );
  if ((quotes && !change.before && isProse(cell)) || isGenerated(change, column, cell, story, store))
    return { is: "generated" };
  const moved = before === null ? undefined : movement(before, cell);
  if (!moved || store.reference(change.table, column) || isTextColumn(store.table(change.table), column))
    return cell;
  // One demonstration cannot tell "becomes 1" from "rises by 1".
  const step = String(Math.abs(Number(showNumber(moved))));
  return { anyOf: [cell, moved.units < 0n ? { minus: step } : { plus: step }] };
}
