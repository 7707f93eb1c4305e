import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { RunJournal } from "./journal";
import { appendSynced, type RunState, writeState } from "./state";

const JOURNAL_FORMAT = 1;

/** A run's journal in its folder: the state in state.json, and the audit trail in journal.jsonl. */
export function diskJournal(
  dir: string,
  state: RunState,
  mirror?: (state: RunState) => Promise<void>,
): RunJournal {
  const path = join(dir, "journal.jsonl");
  let torn = readFile(path, "utf8").then(
    (text) => /[^\n]$/.test(text.slice(-1)),
    () => false,
  );
  return new RunJournal(state, {
    async save(next) {
      await writeState(dir, next);
      await mirror?.(next);
    },
    async append(line) {
      const text = JSON.stringify({ format: JOURNAL_FORMAT, at: new Date().toISOString(), ...line });
      await appendSynced(path, `${(await torn) ? "\n" : ""}${text}\n`);
      torn = Promise.resolve(false);
    },
  });
}
