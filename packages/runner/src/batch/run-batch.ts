import { createRedactor } from "@flow/evidence";
import type { Workflow } from "@flow/ir";
import { secretProblems } from "@flow/replayer/internal";
import { RunError } from "../errors";
import { inFolder } from "../run";
import { Batch } from "./batch";
import { openBatchFolder } from "./folder";
import type { BatchOptions } from "./options";
import { planRows } from "./plan";
import type { BatchResult } from "./results";
import { type BatchRow, identifyRows, type KnownRow } from "./rows";
import { subjectNames } from "./subjects";

type Where = Pick<BatchOptions, "out" | "keyName" | "url" | "movedOrigins">;

async function survey(workflow: Workflow, given: readonly BatchRow[], where: Where) {
  const folder = await openBatchFolder(where.out, workflow, where);
  return { folder, rows: identifyRows(workflow, given, folder.salt), history: folder.history };
}

/** Checks the rows and says what `runBatch` would do with each. It opens and changes nothing. */
export async function planBatch(workflow: Workflow, given: readonly BatchRow[], options: Where) {
  const { rows, history } = await survey(workflow, given, options);
  const { decided, queue } = planRows(workflow, rows, history);
  const isInDoubt = (row: KnownRow) => history.get(row.name)?.inDoubt === true;
  const bare = ({ number, params, key }: BatchRow): BatchRow => ({ number, params, key });
  return {
    decided,
    inDoubt: queue.filter(isInDoubt).map(bare),
    toRun: queue.filter((row) => !isInDoubt(row)).map(bare),
  };
}

/** Runs a workflow once for each row. Called again with the same `out`, it goes on and writes no row twice. */
export async function runBatch(
  workflow: Workflow,
  given: readonly BatchRow[],
  options: BatchOptions,
): Promise<BatchResult> {
  const missing = secretProblems(workflow, options);
  if (missing.length > 0) throw new RunError(missing.join("\n"));
  return inFolder(options.out, async () => {
    const { folder, rows, history } = await survey(workflow, given, options);
    const batch = await new Batch(workflow, options, folder, history).run(rows);
    const keys = keysOf(workflow, given, options);
    return { ...batch, rows: batch.rows.map((row) => ({ ...row, key: keys.get(row.number) })) };
  });
}

/** What the user knows each row by. */
function keysOf(workflow: Workflow, rows: readonly BatchRow[], { keyName = "key", redact }: BatchOptions) {
  const names = subjectNames(workflow);
  return new Map(
    rows.map(({ number, key, params }) => {
      const values =
        key === undefined ? Object.fromEntries(names.map((it) => [it, params[it]])) : { [keyName]: key };
      const shown = createRedactor({ patterns: redact }).value({ params: values });
      return [number, Object.values(shown.params).join(", ") || undefined];
    }),
  );
}
