import { join, resolve } from "node:path";
import { stepsOf } from "@flow/ir";
import { messageOf } from "@flow/ir/internal/text";
import { paramProblems } from "@flow/runner";
import { type BatchOptions, planBatch, writeJUnit, writeSummary } from "@flow/runner/batch";
import { readSheet, type SheetOptions, writeResults } from "@flow/runner/sheet";
import { batchProgress } from "../batch/progress";
import { describePlan, describeSource, showBatch, showPlan } from "../batch/show";
import { loadWorkflow } from "../bundle";
import { MENDABLE } from "../outcome";
import { type Given, paramsOf } from "../run-inputs";
import { configOf, type RunFlags, userName, withRuntime } from "../settings";
import { confirm, isInteractive, tell, UsageError } from "../terminal";

interface Options
  extends RunFlags,
    Pick<SheetOptions, "key" | "dateOrder" | "encoding" | "hiddenRows" | "totals" | "skipInvalid">,
    Pick<BatchOptions, "out" | "concurrency" | "maxFailures" | "rehearse"> {
  rows: string;
  param?: Given;
  column?: Record<string, string>;
  decimal?: "point" | "comma";
  sheet?: string;
  rate?: number;
  dryRun?: boolean;
  junit?: string;
}

export async function batchCommand(bundle: string, options: Options): Promise<number> {
  const { out, rows: path, param = {}, concurrency, maxFailures, rehearse, junit } = options;
  const results = ["results.csv", ...(/\.xls[xm]$/i.test(path) ? ["results.xlsx"] : [])].map((name) =>
    join(out, name),
  );
  const config = configOf(options);
  requireConsistent(options, junit ? [...results, junit] : results);
  const workflow = await loadWorkflow(bundle, options.override);
  const given = paramsOf(workflow, param);
  const files = Object.keys(given).filter((name) => workflow.params[name]?.type === "file");
  const missing = paramProblems(workflow, given).find(({ name }) => files.includes(name));
  if (missing) throw new UsageError(missing.message);
  const sheet = await readSheet(path, workflow, {
    ...options,
    columns: options.column,
    constants: given,
    decimal: options.decimal && (options.decimal === "comma" ? "," : "."),
    worksheet: options.sheet,
  });
  const where = { out, keyName: sheet.keyName, url: options.url, movedOrigins: options.moveOrigin };
  const plan = await planBatch(workflow, sheet.rows, where);
  if (options.dryRun) return showPlan(workflow, sheet, plan, options.json);

  const writes =
    stepsOf(workflow).some((step) => step.risk === "write") && plan.toRun.length + plan.inDoubt.length > 0;
  const asks = writes && !options.yes && !rehearse && !options.escalate && isInteractive();
  if (asks) tell(describePlan(workflow, sheet, plan));
  if (asks && !(await confirm("Write these rows?"))) return 1;

  const { onRow, end } = batchProgress();
  const own = {
    concurrency,
    maxFailures,
    rehearse,
    rowsPerMinute: options.rate,
    onRow,
    invalid: sheet.invalid,
  };
  const approval = asks && {
    approve: () => ({ approved: true, by: `${userName()}, at the terminal, for all rows` }),
  };
  const batch = await withRuntime(config, (runtime) =>
    runtime.batch({ workflow, bundle, override: options.override }, sheet.rows, {
      ...where,
      ...own,
      ...approval,
    }),
  ).finally(end);

  // The rows have run, so a file that cannot be written must not hide how they ended.
  const summary = join(out, "summary.html");
  const written = await Promise.all([
    ...results.map((file) => writeResults(file, sheet, batch).then(() => `Results: ${file}`, messageOf)),
    writeSummary(summary, batch).then(() => `Summary: ${summary}`, messageOf),
    ...(junit ? [writeJUnit(junit, batch).then(() => `JUnit: ${junit}`, messageOf)] : []),
  ]);
  const { folder } = batch.rows.find((it) => it.status === "halted" && MENDABLE.test(it.message)) ?? {};
  const mend = folder
    ? await (await import("../mending")).mendAdvice(bundle, join(out, folder), options).catch(() => [])
    : [];
  return showBatch(batch, options, [...mend, ...describeSource(sheet), ...written]);
}

function requireConsistent({ rows, cdp, concurrency = 1 }: Options, results: readonly string[]): void {
  if (results.some((file) => resolve(file) === resolve(rows)))
    throw new UsageError(`${rows} is written anew by each run. Copy it, and give the copy as --rows.`);
  if (cdp && concurrency > 1)
    throw new UsageError("The tabs of a running browser share one sign-in, so --cdp takes no --concurrency.");
}
