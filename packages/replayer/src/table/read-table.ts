import { describeStep } from "@flow/ir";
import type { Download, TableOutput } from "@flow/ir/internal";
import { type Context, type Known, scopeOf } from "../context";
import { type Halt, halt, isHalt, messageOf } from "../halt";
import { describeView } from "../step/checks";
import { ended, failed, isEnd, type StepEnd } from "../step/end";
import { type Pausing, unpaused, untilPausing } from "../step/pause";
import type { ReadStep } from "../step/read-output";
import { judgeShown } from "../step/subject";
import { calm, REST_MS } from "../waiting";
import { withoutAsides } from "./asides";
import { hasFailed } from "./follower";
import { fitting, isLoading, isRecord, type Part, type Row, saysFailure, titlesOf } from "./parts";
import { type Checked, check, isProven, standsIn, wasAtHand } from "./proof";
import { recordsOf } from "./records";
import { type Swept, sweep, type Unseen } from "./sweep";

/** A table that has changed during each of so many readings is given up. */
const MAX_READINGS = 3;

export interface TableOptions {
  waitMs: number;
  /** What the step before downloaded. */
  downloaded?: readonly Download[];
  /** Reaches the page at this address again in a fresh one. `isSure` says that the run's own steps led there. */
  revisit?<Result>(
    url: string | undefined,
    use: (fresh: Context, isSure: boolean) => Promise<Result>,
  ): Promise<Result | undefined>;
}

/** Reads every row of a table, from a page that shows the run's subject or from a download. */
export async function* readTable(
  context: Context,
  known: Known,
  step: ReadStep,
  options: TableOptions,
): Pausing<StepEnd> {
  const output = context.workflow.outputs?.[step.output];
  if (output?.type !== "table") throw new Error(`The output ${step.output} is no table.`);
  if (step.from.table?.download) return await fromDownload(context, step, output, options.downloaded);

  const found = yield* findTable(context, known, step, output, options.waitMs);
  if (isEnd(found)) return found;
  const first = await readOnce(context, known, step, output, found.part);
  if (isHalt(first)) return failed(first);

  let reading: Reading = first;
  for (let count = 1; count < MAX_READINGS && !reading.isWhole && !reading.swept.unseen; count++) {
    const again = await options.revisit?.(found.url, async (fresh, isSure) => {
      const there = await unpaused(findTable(fresh, known, step, output, fresh.timeoutMs));
      const next = isEnd(there) ? undefined : await readOnce(fresh, known, step, output, there.part);
      return next && !isHalt(next) && !next.swept.unseen ? { next, isSure } : undefined;
    });
    if (again && !reading.doubt && standsIn(reading.rows, again.next.rows, output))
      reading = { ...reading, isWhole: true };
    else if (again?.isSure) reading = { ...again.next, hasChanged: true };
    else {
      // No second reading can be had.
      reading = {
        ...reading,
        isWhole: !reading.doubt && !reading.hasChanged && wasAtHand(context, reading.swept),
      };
      break;
    }
  }
  // A row that is added to a list of a fixed height pushes its last one out, and only a fresh page shows that.
  const { height, requests } = reading.swept;
  if (reading.isWhole && height !== undefined && requests.length > 0) {
    const later = await options.revisit?.(found.url, async (fresh, isSure) => {
      const there = await unpaused(findTable(fresh, known, step, output, fresh.timeoutMs));
      return isSure && !isEnd(there) ? there.part.height : undefined;
    });
    if (later !== undefined && later > height)
      reading = {
        ...reading,
        isWhole: false,
        doubt: "it grew meanwhile, which may have pushed its last rows out",
      };
  }
  return {
    ...endOf(context, step, output, reading.rows, gapOf(reading)),
    screenBehind: first.swept.moves > 0 || undefined,
  };
}

interface Reading extends Checked {
  swept: Swept;
  isWhole: boolean;
  hasChanged?: boolean;
}

function gapOf({ isWhole, swept, doubt, hasChanged }: Reading): Unseen | undefined {
  if (isWhole || swept.unseen) return swept.unseen;
  const advice = "Run it again when the list is quiet, or filter it first.";
  if (doubt || hasChanged)
    return { why: doubt ?? "rows left it or moved each time that it was read", advice };
  return { why: "it came in parts, and a second reading did not confirm them", advice };
}

async function readOnce(
  context: Context,
  known: Known,
  step: ReadStep,
  output: TableOutput,
  part: Part,
): Promise<Reading | Halt> {
  const scope = scopeOf(context, known);
  const swept = await sweep(scope, { from: step.from, output, window: step.window ?? 0 }, part);
  // A pager may lead on to another record's table.
  const other = swept.moves > 0 && (await otherSubject(scope, step));
  if (other) return other;
  const checked = check(swept, output);
  if (isHalt(checked)) return checked;
  const isWhole = !swept.unseen && !checked.doubt && (await isProven(scope, swept, checked.rows, output));
  return { ...checked, swept, isWhole };
}

async function otherSubject(
  { surface, bindings }: Context & Known,
  step: ReadStep,
): Promise<Halt | undefined> {
  const subject = step.subject && judgeShown(step.subject, await surface.read(step.window ?? 0), bindings);
  if (!subject || subject.verdict === "yes") return undefined;
  return halt("wrong-subject", `a page about ${subject.expected}`, subject.seen, "Check the parameters.");
}

async function* findTable(
  context: Context,
  known: Known,
  step: ReadStep,
  output: TableOutput,
  waitMs: number,
): Pausing<{ part: Part; url?: string } | StepEnd> {
  const scope = scopeOf(context, known);
  const { surface, bindings } = scope;
  const { window = 0, from } = step;
  const expected = describeStep(step, bindings).replace(/^read/, "the rows of");
  if (!surface.tables)
    return failed(halt("not-allowed", expected, "This surface cannot read a table.", "Run it with a DOM."));

  let problem: Halt | undefined;
  let others: string[] = [];
  const { answer, ending } = yield* untilPausing(
    context,
    step.optional ? 0 : waitMs,
    { bindings },
    async () => {
      await calm(context, REST_MS, context.timeoutMs);
      const views = (await surface.tables?.({ window, list: from.table?.list })) ?? [];
      others = views.map((it) => `${it.under ? `"${it.under}" with ` : ""}${it.titles.join(", ")}`);
      const [part, rival] = fitting({ from, output }, views, bindings);
      problem = rival
        ? halt("ambiguous", expected, "Several tables fit.", "Record the task on a page that shows only one.")
        : part && (await otherSubject(scope, step));
      const isThere = part && !problem && (part.rows.some(isRecord) || !part.rows.some(isLoading));
      return isThere && part;
    },
  );
  if (ending) return ended(ending);
  const view = await surface.read(window);
  const hasErred =
    (answer && saysFailure(answer, view.blocks)) || hasFailed(context, (await surface.activity()).requests);
  if (answer && (answer.rows.some(isRecord) || !hasErred)) return { part: answer, url: view.url };
  if (answer)
    return failed(
      halt(
        "partial-table",
        expected,
        `It is empty, and may not have loaded. ${describeView(view)}`,
        "Check the application.",
      ),
    );
  if (problem) return failed(problem);
  if (step.optional) return { checks: "skipped" };
  const seen = `No table has ${titlesOf({ from, output }).join(", ")} there. ${others.length > 0 ? `There is ${others.slice(0, 3).join("; and ")}.` : describeView(view)}`;
  return failed(
    halt("not-found", expected, seen, "If the wording has changed, override it or record the task again."),
  );
}

async function fromDownload(
  context: Context,
  step: ReadStep,
  output: TableOutput,
  downloaded: readonly Download[] = [],
): Promise<StepEnd> {
  const [file, other] = downloaded;
  const unread = (seen: string) =>
    failed(
      halt(
        "unreadable-output",
        "a CSV or XLSX file with the recorded columns",
        seen,
        "If the export has changed, record the task again.",
      ),
    );
  if (!file && step.optional) return { checks: "skipped" };
  if (!file || other) return unread(`The step before downloaded ${downloaded.length} files.`);
  if (!context.surface.downloads) return unread("This surface cannot read a download.");
  const texts = await context.surface.downloads
    .rowsOf(file, titlesOf({ from: step.from, output }))
    .catch(messageOf);
  if (typeof texts === "string") return unread(`The download cannot be read. ${texts}`);
  const rows = withoutAsides(
    texts.map((cells) => ({ cells })),
    output,
  );
  return isHalt(rows) ? failed(rows) : endOf(context, step, output, rows);
}

function endOf(
  { mask }: Context,
  step: ReadStep,
  { columns }: TableOutput,
  rows: readonly Pick<Row, "cells">[],
  gap?: Unseen,
): StepEnd {
  const records = recordsOf(rows, columns, mask);
  if (isHalt(records)) return failed(records);
  const table = { name: step.output, records, whole: !gap };
  if (!gap) return { checks: "passed", table };
  const seen = `The table may not be whole: ${gap.why}. ${records.length} rows were read.`;
  return { ...failed(halt("partial-table", "every row of the table", seen, gap.advice ?? "")), table };
}
