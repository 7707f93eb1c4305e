import { join } from "node:path";
import { stepsOf, type Workflow } from "@flow/ir";
import type { BatchResult, planBatch, RowResult, RowStatus } from "@flow/runner/batch";
import { countStatuses } from "@flow/runner/internal/batch";
import type { Sheet } from "@flow/runner/sheet";
import { EXIT, print, printJson, tell } from "../terminal";

type Plan = Awaited<ReturnType<typeof planBatch>>;

/** The terminal shows so many rows of a kind, and the files have the rest. */
const SHOWN_ROWS = 10;

/** From the best to the worst. */
const RANKS = ["verified", "completed", "outcome", "halted", "needs-review"] as const;
type Rank = (typeof RANKS)[number];
const worse = (one: Rank, other: Rank) => (RANKS.indexOf(other) > RANKS.indexOf(one) ? other : one);
const COUNTS_AS: Record<RowStatus, Rank> = {
  verified: "verified",
  completed: "completed",
  ready: "completed",
  outcome: "outcome",
  halted: "halted",
  held: "halted",
  invalid: "halted",
  "not-run": "halted",
  "needs-review": "needs-review",
};

const some = (lines: readonly string[]) => [
  ...lines.slice(0, SHOWN_ROWS),
  ...(lines.length > SHOWN_ROWS ? [`And ${lines.length - SHOWN_ROWS} more.`] : []),
];
const reasonOf = ({ number, key, message }: Pick<RowResult, "number" | "key" | "message">) =>
  `Row ${number}${key ? ` (${key})` : ""}: ${message.replace(/\n\s*/g, " ")}`;

/** Where the rows come from, and which were passed over. */
export function describeSource({ worksheet, skipped, leftOut }: Sheet): string[] {
  const reasons = Object.entries({ hidden: "hidden", total: "totals", unused: "empty" }).flatMap(
    ([reason, what]) => {
      const numbers = skipped.flatMap((row) => (row.reason === reason ? row.number : []));
      const more = numbers.length > SHOWN_ROWS ? ` and ${numbers.length - SHOWN_ROWS} more` : "";
      return numbers.length > 0
        ? `Rows passed over as ${what}: ${numbers.slice(0, SHOWN_ROWS).join(", ")}${more}.`
        : [];
    },
  );
  return [
    ...(worksheet === undefined ? [] : [`The rows come from the worksheet "${worksheet}".`]),
    ...leftOut.map((name) => `The sheet has no column for ${name}, so no row gives it.`),
    ...reasons,
  ];
}

export function describePlan(workflow: Workflow, sheet: Sheet, { decided, inDoubt, toRun }: Plan): string {
  const held = decided.filter((row) => row.status === "held");
  const writes = stepsOf(workflow).filter((step) => step.risk === "write").length;
  const counts = Object.entries({
    "to run": toRun.length,
    "in doubt": inDoubt.length,
    finished: decided.length - held.length,
    "held back": held.length,
    invalid: sheet.invalid.length,
  }).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  const valuesOf = (params: object) =>
    Object.entries(params).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [
    `${sheet.invalid.length > 0 ? "" : "The sheet is valid. "}Rows: ${counts.join(", ")}. Steps of ${workflow.name} that write: ${writes}.`,
    ...describeSource(sheet),
    ...Object.entries(sheet.columns).map(([name, header]) => `${name} comes from the column "${header}".`),
    ...some(toRun.map(({ number, params }) => `Row ${number}: ${valuesOf(params).join(" ")}`)),
    ...some(held.map(reasonOf)),
    ...some(sheet.invalid.map(reasonOf)),
  ].join("\n  ");
}

export function showPlan(workflow: Workflow, sheet: Sheet, plan: Plan, json?: boolean): number {
  const { worksheet, columns, skipped } = sheet;
  const invalid = sheet.invalid.map(({ number, message }) => ({ number, message }));
  if (json) printJson({ workflow: workflow.name, worksheet, columns, ...plan, skipped, invalid });
  (json ? tell : print)(describePlan(workflow, sheet, plan));
  return 0;
}

/** Prints how a batch ended, and gives the exit code of its worst row. */
export function showBatch(
  batch: BatchResult,
  { out, json }: { out: string; json?: boolean },
  closing: readonly string[],
): number {
  const all = [...batch.rows, ...batch.strays];
  const counts = countStatuses(all);
  const status = counts.map(([it]) => COUNTS_AS[it]).reduce(worse, "verified");
  const skipped = batch.rows.filter((row) => row.skipped).length;
  const inDoubt = all.find((row) => row.status === "needs-review");
  const rehearsed = batch.rehearsalSent ? "Rehearsed" : "Rehearsed, with nothing written";
  if (json) printJson({ status, counts: Object.fromEntries(counts), ...batch });
  (json ? tell : print)(
    [
      `${batch.rehearsal ? rehearsed : "Rows"}: ${counts.map(([it, count]) => `${count} ${it}`).join(", ")}.`,
      ...(batch.rehearsalSent ? [batch.rehearsalSent] : []),
      ...(skipped > 0 ? [`Finished earlier, and skipped: ${skipped}.`] : []),
      ...(batch.stopped ? [`The batch stopped early. ${batch.stopped}`] : []),
      ...some(all.filter((row) => row.cause).map(reasonOf)),
      ...batch.notices,
      ...(inDoubt?.folder
        ? [
            `Once you have looked a record up: flow resolve ${join(out, inDoubt.folder)} --landed, or --not-landed`,
          ]
        : []),
      ...(EXIT[status] === 1 || inDoubt
        ? ["To go on without writing twice, run the same command again."]
        : []),
      ...closing,
    ].join("\n  "),
  );
  return EXIT[status];
}
