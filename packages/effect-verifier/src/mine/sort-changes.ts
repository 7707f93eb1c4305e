import type { RowChange } from "@flow/ir/internal";
import {
  isActorName,
  isCounterName,
  isLogName,
  isPlumbingName,
  isPointerName,
  isPresenceName,
  isScratchFolderName,
  isScratchName,
  isScreenStateName,
} from "../store/names";
import { cellOf, changedColumns, kindOf } from "../store/rows";
import { truthOf } from "../values/storage";
import type { StepChanges } from "./step-changes";
import type { StoreKnowledge } from "./store-knowledge";
import { isTimestamp } from "./unentered";

/** A table that this many steps fill without asking for it fills by itself. */
const RECURRING_STEPS = 3;

/** A change that happened in a step that is no write. */
export interface Stray {
  change: RowChange;
  step: string;
  atSignIn: boolean;
  atOpening?: boolean;
}

export function fileOf(change: RowChange, store: StoreKnowledge): string | null {
  const { fileColumn } = store.table(change.table);
  return fileColumn === undefined ? null : cellOf(change.after ?? change.before, fileColumn);
}

export function isScratch(table: string, store: StoreKnowledge): boolean {
  const { fileColumn, references = [] } = store.table(table);
  if (fileColumn) return isScratchFolderName(table);
  // Rows that are tied to the sign-in's session and to nothing else, such as form tokens, end with it.
  const isSession = (it: { table: string }) => isScratchName(it.table) && store.signedInto.has(it.table);
  return isScratchName(table) || (references.length > 0 && references.every(isSession));
}

export function isLogRow(change: RowChange, store: StoreKnowledge): boolean {
  return !change.before && isLogName(`${change.table} ${fileOf(change, store) ?? ""}`);
}

/** Whether a change is one that merely looking at a page brings about: a session, a log, the state of a screen. */
export function isHousekeeping(step: StepChanges, change: RowChange): boolean {
  if (step.kept(change).length > 0) return false;
  const { table } = change;
  if (isLogRow(change, step.store)) return true;
  if (kindOf(change) === "update" && changedColumns(change).every(isPresenceName)) return true;
  return (isScratch(table, step.store) || isScreenStateName(table)) && !step.touchesSubject(change);
}

/** Whether a change is shaped as the mark that a record was read: a flag, a time, a count, or a row of links. */
export function isReadMark(step: StepChanges, change: RowChange): boolean {
  const { table, before, after } = change;
  if (!after || step.kept(change).length > 0) return false;
  return changedColumns(change).every((column) => {
    const [old, cell] = [cellOf(before, column), cellOf(after, column) ?? ""];
    const isLink =
      step.store.reference(table, column) ||
      step.store.table(table).key.includes(column) ||
      isPointerName(column);
    if (isLink) return !before || isActorName(column);
    return truthOf(cell) !== undefined || isTimestamp(cell) || Number(cell) === Number(old) + 1;
  });
}

/** Whether a step that sent no mutating request wrote all the same, as a "Delete" link does. */
export function writesUnasked(
  step: StepChanges,
  typed: boolean,
  recurrences: (table: string) => number,
): boolean {
  return step.rows.some((change) => {
    if (
      isScratch(change.table, step.store) ||
      isLogRow(change, step.store) ||
      isScreenStateName(change.table)
    )
      return false;
    if (step.kept(change).length > 0) return true;
    const isUpkeep = (column: string) =>
      isPresenceName(column) || isCounterName(column) || isTimestamp(cellOf(change.after, column));
    if (kindOf(change) === "update")
      return step.touchesSubject(change) && !changedColumns(change).every(isUpkeep);
    if (change.before && step.touchesSubject(change)) return true;
    const isExplained = typed || fileOf(change, step.store) !== null || isPlumbingName(change.table);
    return !isExplained && recurrences(change.table) < RECURRING_STEPS;
  });
}

function looksLikeNoise(step: StepChanges, change: RowChange, strays: readonly Stray[]): boolean {
  const { store } = step;
  if (step.kept(change).length > 0) return false;
  const earlier = strays.filter((stray) => stray.change.table === change.table);
  if (isScratch(change.table, store))
    return earlier.length > 0 || fileOf(change, store) !== null || !step.touchesSubject(change);
  const embeds = changedColumns(change).some((column) => step.embedded(change, column).length > 0);
  if (fileOf(change, store) !== null) return earlier.length > 0 && !embeds && !step.touchesSubject(change);
  if (kindOf(change) === "update") {
    const restless = earlier
      .filter((stray) => kindOf(stray.change) === "update")
      .flatMap((stray) => changedColumns(stray.change));
    const isIdle = (column: string) => isPresenceName(column) || (restless.includes(column) && !embeds);
    if (changedColumns(change).every(isIdle)) return true;
  }
  // Signing in often shares a log with writes, and is over before any baseline.
  const churns = earlier.some(
    (stray) => kindOf(stray.change) !== "update" && !(stray.atSignIn && !change.before),
  );
  return churns && (isLogRow(change, store) || !step.touchesSubject(change));
}

/** The rows that make up a step's effect: none when it changed only what changes by itself. */
export function effectOf(step: StepChanges, strays: readonly Stray[]): RowChange[] {
  const candidates = step.rows.filter((change) => !looksLikeNoise(step, change, strays));
  const isBound = (change: RowChange) => step.kept(change).length > 0 || step.touchesSubject(change);
  const central = candidates.filter(
    (change) => isBound(change) || !(isPlumbingName(change.table) || isScreenStateName(change.table)),
  );
  const fallback = candidates.filter((change) => isPlumbingName(change.table) || step.story.form.length > 0);
  const effect = central.length > 0 ? central : fallback;
  if (effect.length === 0) return [];
  const belongs = (change: RowChange) => {
    if (effect.includes(change)) return true;
    if (isScratch(change.table, step.store)) return false;
    if (isLogRow(change, step.store)) return isBound(change);
    // Noise never covers a table that the write is about, so its other new and deleted rows must be declared.
    const file = fileOf(change, step.store);
    const isRestless =
      file === null
        ? kindOf(change) === "update"
        : strays.some(
            (stray) => stray.change.table === change.table && fileOf(stray.change, step.store) === file,
          );
    return !isRestless && effect.some(({ table }) => table === change.table);
  };
  return step.rows.filter(belongs);
}
