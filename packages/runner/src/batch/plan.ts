import { type Past, rowFolder } from "./folder";
import { plainEnding, type RowResult } from "./results";
import type { KnownRow } from "./rows";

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
export function planRows(rows: readonly KnownRow[], history: ReadonlyMap<string, Past>): Plan {
  const gone = vanished(rows, history);
  const written = new Map(gone.filter((past) => past.wrote).map((past) => [past.id, past]));
  const ids = new Set(rows.map((row) => row.id));
  const unaccounted = gone.filter((past) => !ids.has(past.id));
  const plan: Plan = { decided: [], queue: [] };

  for (const row of rows) {
    const { number, name } = row;
    const past = history.get(name);
    const rival =
      written.get(row.id) ?? (past || written.size === 0 ? undefined : originalOf(row, unaccounted));
    if (past?.finished && past.ending && (past.wrote || !rival))
      plan.decided.push({ ...past.ending, number, folder: rowFolder(name), skipped: true });
    else if (rival) plan.decided.push({ ...held(row, rival), number, folder: rowFolder(rival.name) });
    else plan.queue.push(row);
  }

  // What is in doubt is settled before anything else changes the store, and known failures stop no new row.
  const rank = ({ name }: KnownRow) => (history.get(name)?.inDoubt ? 0 : history.get(name)?.ending ? 2 : 1);
  plan.queue.sort((one, other) => rank(one) - rank(other));
  return plan;
}

/** The written row of which a new one may be the correction: the nearest of those that have left the sheet. */
function originalOf(row: KnownRow, gone: readonly Past[]): Past | undefined {
  const shared = gone.map((past) => past.hashes.filter((hash, at) => hash === row.hashes[at]).length);
  const needed = row.key === undefined ? Math.ceil(row.hashes.length / 2) : row.hashes.length;
  const most = shared.reduce((high, count) => Math.max(high, count), needed);
  return gone.find((past, at) => past.wrote && shared[at] === most);
}

function held(row: KnownRow, past: Past) {
  const was = past.inDoubt ? "may have been written" : "was written";
  if (past.id === row.id) {
    const message = `This row ${was} with other values, and Flow writes no row twice. Correct the record in the application.`;
    return plainEnding("held", message, "changed after it was written");
  }
  const message =
    `This row looks like a correction of the former row ${past.number}, which ${was} and has left the sheet. ` +
    "If it is new work, put that row back as it was, or run this one with another --out.";
  return plainEnding("held", message, "like a row that was written");
}
