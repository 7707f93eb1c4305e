import type { Step } from "@flow/ir";
import { bareLabel, hasHoles, ParamName, type TableSample } from "@flow/ir/internal";
import { toLocale } from "@flow/locale";
import { tableOf } from "./columns";
import { changedStore, type Draft, recordedControlOf } from "./draft";
import { CompileError } from "./error";
import { loosen } from "./knowledge";
import { nameRead, type Read } from "./outputs";
import type { Story } from "./story";
import { letters, literalOf, nonEmpty, same, unique } from "./text";

/** A table to read after one of the steps. */
export interface WantedTable {
  name?: string;
  after: Draft;
  sample: TableSample;
  download?: true;
}

const isAlike = (one: TableSample, other: TableSample) =>
  one.list === other.list &&
  letters(one.under ?? "").replace(/\d/g, "") === letters(other.under ?? "").replace(/\d/g, "") &&
  String(one.titles) === String(other.titles);

/** A click that only showed more of a list. */
function turnsPage(draft: Draft | undefined): boolean {
  const isPager = draft?.action === "click" && recordedControlOf(draft)?.pager === true;
  return isPager && !changedStore(draft) && !draft.marks?.some((it) => !it.table);
}

/**
 * The tables that were selected while recording, and those that the author names by a cell's text.
 * A run turns their pages by itself, so the drafts lose the clicks that did so.
 */
export function wantedTables(
  drafts: readonly Draft[],
  named: Readonly<Record<string, string>>,
): { tables: WantedTable[]; drafts: Draft[] } {
  const wanted: WantedTable[] = drafts.flatMap((after) =>
    (after.marks ?? []).flatMap(({ table }) => (table ? [{ after, sample: table }] : [])),
  );
  for (const [name, text] of Object.entries(named)) {
    const problem = ParamName.safeParse(name).error?.issues[0]?.message;
    if (problem) throw new CompileError(`"${name}" cannot name a table: ${problem}.`);
    const holds = ({ sample }: WantedTable) =>
      [sample.titles, ...sample.rows].some((row) => row.some((it) => same(it, text)));
    const mark = wanted.find((it) => !it.name && holds(it));
    if (mark) mark.name = name;
    else wanted.push({ name, ...lastHolding(name, text, shownIn(drafts).filter(holds)) });
  }

  const needless = new Set<Draft | undefined>();
  const tables = wanted.map((it) => {
    if (it.download) return it;
    let [from, to] = [drafts.indexOf(it.after), drafts.indexOf(it.after) + 1];
    const turnsIt = (draft?: Draft) =>
      turnsPage(draft) && draft?.before?.tables?.some((other) => isAlike(other, it.sample));
    while (turnsIt(drafts[from])) needless.add(drafts[from--]);
    while (turnsIt(drafts[to])) needless.add(drafts[to++]);
    const seen = drafts
      .slice(from, to)
      .flatMap(({ after }) => after?.tables?.filter((other) => isAlike(other, it.sample)) ?? []);
    const rows = unique([it.sample, ...seen].flatMap((other) => other.rows));
    return { ...it, after: drafts[from] ?? it.after, sample: { ...it.sample, rows } };
  });
  const isFirst = (it: WantedTable, at: number) =>
    it.name !== undefined ||
    !tables.some(
      (other, nth) =>
        other !== it &&
        (nth < at || other.name) &&
        other.after === it.after &&
        isAlike(other.sample, it.sample),
    );
  return { tables: tables.filter(isFirst), drafts: drafts.filter((it) => !needless.has(it)) };
}

function shownIn(drafts: readonly Draft[]): WantedTable[] {
  return drafts.flatMap((after): WantedTable[] => [
    ...(after.after?.tables ?? []).map((sample) => ({ after, sample })),
    ...(after.file?.table ? [{ after, sample: after.file.table, download: true as const }] : []),
  ]);
}

/** A download goes before the page that offered it, a table before a list, and a list before those in its items. */
function lastHolding(name: string, text: string, holding: readonly WantedTable[]): WantedTable {
  const last =
    holding.findLast((it) => it.download) ??
    holding.findLast((it) => !it.sample.list) ??
    holding.find((it) => it.after === holding.at(-1)?.after);
  if (!last)
    throw new CompileError(
      `"${text}", the text of the table ${name}, is no whole cell in the first rows of a table, a list or a downloaded CSV or XLSX file. Give one as it showed, or select the table while recording.`,
    );
  const rivals = holding.filter(
    (it) =>
      it.after === last.after &&
      it.download === last.download &&
      !it.sample.list &&
      !isAlike(it.sample, last.sample),
  );
  if (rivals.length > 0 && !last.sample.list)
    throw new CompileError(
      `"${text}" stands in several tables of one page. Give ${name} a cell that only its own has.`,
    );
  return last;
}

/** The step that reads a table. */
export function tableRead(
  { name: given, after, sample, download }: WantedTable,
  story: Story,
  taken: Set<string>,
): Read {
  const title =
    sample.under === undefined ? "" : loosen(bareLabel(sample.under), story.knowledge, { numbers: true });
  const under = hasHoles(title) || letters(literalOf(title)) !== "" ? title : undefined;
  const { name, id } = nameRead(given, literalOf(under ?? "").trim() || "rows", taken);
  const twins = download ? [] : (after.after?.tables ?? []).filter((it) => isAlike(it, sample));
  if (twins.length > 1)
    throw new CompileError(
      `The table ${name} cannot be told from another with the same heading and columns.`,
    );
  if (sample.narrow)
    throw new CompileError(
      `The table ${name} draws only the columns in view: ${sample.titles.join(", ")}. Record the task in a window that is wide enough for all of them, or hide the others.`,
    );
  const counted = String(sample.under?.match(/\d+/g)) === String(sample.rows.length) || undefined;
  const step: Step = {
    id,
    action: "read",
    output: name,
    from: { under, table: { list: sample.list, download, counted, around: sample.around } },
    risk: "harmless",
    window: after.window || undefined,
    subject: download ? undefined : nonEmpty(story.shown(after.after)),
    checks: [],
  };
  const lang = download ? undefined : toLocale(after.after?.lang);
  return { step, name, output: tableOf(sample, lang) };
}
