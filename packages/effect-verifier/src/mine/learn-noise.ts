import type { Noise } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import {
  isCacheName,
  isCounterName,
  isLogName,
  isPassingFolder,
  isPlumbingName,
  isPresenceName,
  isScratchFolderName,
  isScreenStateName,
} from "../store/names";
import { withoutNumbers } from "../store/noise";
import { cellOf, changedColumns, groupBy, kindOf } from "../store/rows";
import { fileOf, isScratch, type Stray } from "./sort-changes";
import type { StoreKnowledge } from "./store-knowledge";
import { isTimestamp } from "./unentered";

/** A cache folder makes new folders as it goes, so all that lies under it is noise. */
function folderPatterns(folder: string): string[] {
  const segments = folder.split("/");
  const depth = segments.findIndex(isScratchFolderName);
  const top = depth < 0 ? folder : segments.slice(0, depth + 1).join("/");
  return top === "." ? [top] : [top, `${top}/*`];
}

/** One change in a table of records may be a colleague's. More is needed before verdicts look away from it. */
function changesByItself(seen: readonly Stray[], store: StoreKnowledge): boolean {
  const isKnown = ({ change, atSignIn, atOpening }: Stray) =>
    atSignIn ||
    atOpening ||
    fileOf(change, store) !== null ||
    isScratch(change.table, store) ||
    [isLogName, isPlumbingName, isScreenStateName].some((isNamed) => isNamed(change.table)) ||
    (kindOf(change) === "update" &&
      changedColumns(change).every(
        (it) => isPresenceName(it) || isCounterName(it) || isTimestamp(cellOf(change.after, it)),
      ));
  return seen.some(isKnown) || new Set(seen.map(({ step }) => step)).size > 1;
}

export interface Effects {
  /** Every row of every write, and whether it is a log's. */
  rows: readonly { change: RowChange; log: boolean }[];
  /** The cells that hold a typed, chosen or subject value. */
  bound: readonly { table: string; column: string }[];
}

/** What changed by itself, as narrowly as the demonstration allows. */
export function learnNoise(strays: readonly Stray[], effects: Effects, store: StoreKnowledge): Noise {
  const tables = new Set<string>();
  const columns = new Map<string, string[]>();
  const rows = new Map<string, NonNullable<Noise["rows"]>[number]>();
  const written = (table: string) =>
    effects.rows.filter(({ change }) => change.table === table || change.table.startsWith(`${table}/`));
  const ignoreWhole = (table: string) => {
    for (const pattern of store.table(table).fileColumn ? folderPatterns(table) : [table])
      tables.add(pattern);
  };
  for (const [table, seen] of groupBy(strays, ({ change }) => change.table)) {
    const { fileColumn } = store.table(table);
    if (!changesByItself(seen, store)) continue;
    const isWritten = written(table).some(({ log }) => !log);
    const churns =
      fileColumn !== undefined ||
      isScratch(table, store) ||
      seen.some(({ change }) => kindOf(change) !== "update");
    const countsExactly = written(table).length > 0 && seen.every(({ atSignIn }) => atSignIn);
    if (churns && !isWritten && !countsExactly && table !== ".") ignoreWhole(table);
    else if (fileColumn) {
      const own = written(table)
        .filter(({ log }) => !log)
        .map(({ change }) => fileOf(change, store));
      for (const file of seen.flatMap(({ change }) => fileOf(change, store) ?? [])) {
        const equals = isLogName(file) || isScratchFolderName(file) ? withoutNumbers(file) : file;
        if (!own.includes(file)) rows.set(`${table}/${equals}`, { table, column: fileColumn, equals });
      }
    } else {
      const changed = seen
        .filter(({ change }) => kindOf(change) === "update")
        .flatMap(({ change }) => changedColumns(change));
      const free = [...new Set(changed)].filter(
        (column) => !effects.bound.some((cell) => cell.table === table && cell.column === column),
      );
      if (free.length > 0) columns.set(table, free.sort());
    }
  }
  // A cache that lay still during the demonstration will not lie still for ever.
  for (const { name, fileColumn } of store.tables)
    if ((fileColumn ? isPassingFolder(name) : isCacheName(name)) && written(name).length === 0)
      ignoreWhole(name);
  return {
    tables: [...tables].sort(),
    columns: Object.fromEntries(columns),
    ...(rows.size > 0 && { rows: [...rows.values()] }),
  };
}
