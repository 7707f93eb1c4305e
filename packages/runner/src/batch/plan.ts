import type { Workflow } from "@flow/ir";
import { type Past, rowFolder } from "./folder";
import { byKey, byValues } from "./originals";
import { plainEnding, type RowResult } from "./results";
import { hashedNames, type KnownRow } from "./rows";
import { subjectNames } from "./subjects";

export interface Plan {
  /** The rows that need no run: finished, or held back. */
  decided: RowResult[];
  /** The others, in the order in which to run them. */
  queue: KnownRow[];
}

/** Earlier rows that are not among these, with these values. */
export function vanished(rows: readonly KnownRow[], history: ReadonlyMap<string, Past>): Past[] {
  const present = new Set(rows.map((row) => row.name));
  return [...history.values()].filter((past) => !present.has(past.name));
}

/** Decides what becomes of each row, from what earlier runs of the batch did. */
export function planRows(
  workflow: Workflow,
  rows: readonly KnownRow[],
  history: ReadonlyMap<string, Past>,
): Plan {
  const gone = vanished(rows, history);
  const written = new Map(gone.filter((past) => past.wrote).map((past) => [past.id, past]));
  const ids = new Set(rows.map((row) => row.id));
  const left = gone.filter((past) => !ids.has(past.id));
  const picking = subjectNames(workflow);
  const originalOf = rows.some((row) => row.key !== undefined)
    ? byKey(left)
    : byValues(
        rows.filter((row) => !history.has(row.name)),
        left,
        {
          subjects: hashedNames(workflow).flatMap((name, at) => (picking.includes(name) ? at : [])),
          written: [...history.values()].filter((past) => past.wrote).length,
        },
      );
  const plan: Plan = { decided: [], queue: [] };

  for (const row of rows) {
    const { number, name } = row;
    const past = history.get(name);
    const rival = written.get(row.id) ?? (past ? undefined : originalOf(row));
    if (past?.finished && past.ending && (past.wrote || !rival))
      plan.decided.push({ ...past.ending, number, folder: rowFolder(name), skipped: true });
    else if (rival?.finished && rival.ending && isResaved(row, rival))
      plan.decided.push({ ...rival.ending, number, folder: rowFolder(rival.name), skipped: true });
    else if (rival) plan.decided.push({ ...held(row, rival), number, folder: rowFolder(rival.name) });
    else plan.queue.push(row);
  }

  // What is in doubt is settled before anything else changes the store, and known failures stop no new row.
  const rank = ({ name }: KnownRow) => (history.get(name)?.inDoubt ? 0 : history.get(name)?.ending ? 2 : 1);
  plan.queue.sort((one, other) => rank(one) - rank(other));
  return plan;
}

/** A spreadsheet saves the key 001 as 1, and with the same values that is no correction. */
const isResaved = (row: KnownRow, past: Past) =>
  past.id !== row.id && past.hashes.join() === row.hashes.join() && row.paddedIds().includes(past.id);

function held(row: KnownRow, past: Past) {
  const was = past.inDoubt ? "may have been written" : "was written";
  if (past.id === row.id) {
    const message = `This row ${was} with other values, and Flow writes no row twice. Correct the record in the application, or name a new --out if this is a new sheet.`;
    return plainEnding("held", message, "changed after it was written");
  }
  const message =
    `This row may be a correction of the former row ${past.number}, which ${was} and has left the sheet. ` +
    "If it is new work, put that row back as it was, or run the new rows alone with another --out.";
  return plainEnding("held", message, "like a row that was written");
}
