import { rm } from "node:fs/promises";
import {
  badge,
  count,
  duration,
  facts,
  html,
  renderPage,
  section,
  type Tone,
  table,
} from "@flow/evidence/page";
import { replaceFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "../errors";
import { type BatchResult, countStatuses, type RowResult, type RowStatus } from "./results";

/** The results sheet has the rest. */
const MAX_ROWS_A_CAUSE = 100;

const TONES: Record<RowStatus, Tone> = {
  verified: "good",
  completed: "good",
  ready: "good",
  outcome: "info",
  halted: "warn",
  "needs-review": "bad",
  held: "warn",
  invalid: "warn",
  "not-run": "plain",
};
const WORST_FIRST = ["needs-review", "halted", "held", "invalid", "not-run", "outcome"] as const;

const ADVICE: Record<(typeof WORST_FIRST)[number], string> = {
  "needs-review": "Look each record up, tell flow resolve what you found, then run the batch again.",
  halted: "Put the cause right, then run the batch again with the same --out.",
  held: "Nothing was sent for these. Each one's reason says what to do.",
  invalid:
    "Nothing was sent for these. Correct them in the sheet, then run the batch again with the same --out.",
  "not-run": "Nothing was sent for these. Run the batch again with the same --out.",
  outcome: "These are answers of the application, and are not tried again.",
};

/** One page on a batch, with its failures grouped by cause. It belongs in the batch's folder. */
export function renderSummary(batch: BatchResult): Promise<string> {
  const { rows, strays, stopped, notices } = batch;
  const all = [...rows, ...strays];
  const good = rows.filter((row) => TONES[row.status] === "good").length;
  const worst = WORST_FIRST.find((status) => all.some((row) => row.status === status));
  const headline = `${good} of ${count(rows.length, "row")} ${batch.rehearsal ? "ready" : "done"}`;
  const groups = WORST_FIRST.flatMap((status) => {
    const failed = rows.filter((row) => row.status === status);
    return [...new Set(failed.map((row) => row.cause))]
      .map((cause) => ({ status, cause, rows: failed.filter((row) => row.cause === cause) }))
      .sort((one, other) => other.rows.length - one.rows.length);
  });
  const skipped = rows.filter((row) => row.skipped).length;
  const rehearsal =
    batch.rehearsal && `This was a rehearsal${batch.rehearsalSent ? "" : ", and nothing was written"}.`;

  const body = html`<header class="verdict ${worst ? TONES[worst] : good < rows.length ? "warn" : "good"}">
<h1>${headline} <code>${batch.workflow}</code></h1>
<p class="lead">${[stopped ? `The batch stopped early. ${stopped}` : rehearsal, batch.rehearsalSent].filter(Boolean).join(" ")}</p>
${facts([
  [
    "Rows",
    countStatuses(rows).map(([status, total]) => html`${badge(TONES[status], `${total} ${status}`)} `),
  ],
  ["Finished earlier", skipped > 0 && skipped],
  ["Took", duration(batch.durationMs)],
  ["Every row", html`<a href="results.csv">results.csv</a>`],
  ["Notices", notices.length > 0 && notices.join("\n")],
])}
${worst && html`<div class="next"><h2>Next</h2><p>${ADVICE[worst]}</p></div>`}
</header>
${strays.length > 0 && section("strays", "In doubt, and no longer in the sheet", listRows(strays))}
${groups.map(({ status, cause, rows }, at) =>
  section(
    `cause-${at}`,
    `${count(rows.length, "row")} ${status}${cause ? `: ${cause}` : ""}`,
    listRows(rows),
  ),
)}`;
  return renderPage({ title: `${headline}: ${batch.workflow}`, body });
}

/** Writes the summary whole. If it cannot, none is left, since an earlier run's would mislead. */
export async function writeSummary(path: string, batch: BatchResult): Promise<void> {
  try {
    await replaceFile(path, await renderSummary(batch));
  } catch (error) {
    await rm(path).catch(() => {});
    throw new RunError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

function listRows(rows: readonly RowResult[]) {
  const cells = rows.slice(0, MAX_ROWS_A_CAUSE).map(({ number, key, status, message, folder }) => [
    `Row ${number}`,
    key,
    message,
    // A held row's folder is that of another run, whose report says that the work is done.
    folder && status !== "held" && html`<a href="${folder}/report.html">Report</a>`,
  ]);
  const more = rows.length - cells.length;
  return [
    table(["Row", "Key", "Reason", "Evidence"], cells),
    more > 0 && html`<p>And ${more} more, in results.csv.</p>`,
  ];
}
