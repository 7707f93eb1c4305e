import { kindOf, normalise } from "@flow/identity";
import type { Block } from "@flow/ir";
import type { RecordedRequest, RecordedView } from "@flow/ir/internal";
import { messageWords } from "@flow/locale";
import { captionOf, confirms, type Draft, freshBlocks, picksRecord, recordedControlOf } from "./draft";
import type { Wanted } from "./outputs";
import { mentions, same } from "./text";
import { kindOf as requestKindOf } from "./unprompted";

/** A record shows at least this many labelled values beside the one that it was asked for by. */
const RECORD_VALUES = 2;

export interface Asking {
  draft: Draft;
  /** Its requests that may write. */
  requests: readonly RecordedRequest[];
  /** The steps before it, without those that sign in, and the one after it. */
  earlier: readonly Draft[];
  next?: Draft;
  /** What the demonstration reads from its answer. */
  read: readonly Wanted[];
}

/** The steps that only asked. One that found nothing did so too, if the same form found something at another time. */
export function lookUpsAmong(steps: readonly Asking[]): Set<Draft> {
  const possible = steps.filter(mayAsk);
  const forms = new Set(possible.filter(findsSomething).map(formOf));
  return new Set(possible.filter((it) => forms.has(formOf(it))).map((it) => it.draft));
}

/** The steps whose values its requests carry. */
function entriesOf({ draft, requests, earlier }: Asking): Draft[] {
  const carried = new Set(requests.flatMap((it) => it.carries));
  return [...earlier, draft].filter((it) => it.from.some((step) => carried.has(step)));
}

/** Its control, its fields and where they are sent. */
function formOf(asking: Asking): string {
  const captions = [asking.draft, ...entriesOf(asking)]
    .map(recordedControlOf)
    .map((it) => it && captionOf(it));
  const routes = asking.requests.map((it) => requestKindOf({ ...it, shape: undefined }));
  return JSON.stringify([[...new Set(captions)], [...new Set(routes)]]);
}

function mayAsk(asking: Asking): boolean {
  const { draft, requests } = asking;
  const answered = ({ method, answer, carries }: RecordedRequest) =>
    carries.length > 0 && ((method === "POST" && answer === 200) || method === "SEND");
  if (!requests.every(answered) || draft.dialogs.length > 0 || confirms(draft)) return false;
  const entries = entriesOf(asking);
  return entries.length > 0 && !entries.some((it) => picksRecord(it) || textOf(it) === "");
}

/** The answer that followed is a list of hits, or one record. */
function findsSomething(asking: Asking): boolean {
  const { draft, earlier } = asking;
  const entries = entriesOf(asking);
  const [entry, ...more] = entries;

  const hits = hitsOf(draft, entries.map(textOf));
  if (hits > 1) return true;
  if (more.length > 0 || entry?.action !== "fill") return false;
  const usesHit = hits === 1 && (picks(asking.next, entry.text) || asking.read.length > 0);
  // One hit is also what adding to an empty list shows, so the field must be one that is made for asking.
  const { role, type } = entry.target.sight;
  const isSearchField = type === "search" || role === "searchbox" || role === "combobox";
  if (usesHit && (isSearchField || (entry === draft && asking.next?.action === "click"))) return true;
  const kind = kindOf({ text: entry.text, label: captionOf(entry.target) });
  const isKey = entry.previous === "" && (kind === "identifier" || kind === "name");
  if (!isKey || earlier.some(picksRecord) || looksLikeReceipt(asking)) return false;
  return usesHit || (asking.read.length > 0 && showsRecord(draft, entry.text));
}

function textOf(entry: Draft): string {
  if (entry.action === "select") return entry.options.map((it) => it.label).join(" ");
  return entry.action === "fill" && !entry.secret ? entry.text.trim() : "";
}

/** The lists of a page by their place, each as the texts of its rows. */
function listsIn(view: RecordedView | undefined): Map<string, string[][]> {
  const lists = new Map<string, Map<number | Block, string[]>>();
  for (const block of view?.blocks ?? []) {
    if (block.role === "field" || !(block.listed || block.cell)) continue;
    // The cells of one table differ in what they hold, and so in the end of their place.
    const place = block.cell ? "table" : block.place;
    const rows = lists.get(place) ?? new Map<number | Block, string[]>();
    const row = block.cell?.row ?? block;
    lists.set(place, rows.set(row, [...(rows.get(row) ?? []), block.text]));
  }
  return new Map([...lists].map(([place, rows]) => [place, [...rows.values()]]));
}

/** The length of the list that the step brought up, in which every row shows every value. */
function hitsOf({ before, after }: Draft, values: readonly string[]): number {
  const holds = (text: string, value: string) => normalise(text).includes(normalise(value));
  const rest = (row: readonly string[]) =>
    row.filter((it) => !values.some((value) => holds(it, value))).join();
  const lists = listsIn(before);
  const lengths = [...listsIn(after)].map(([place, rows]) => {
    const old = lists.get(place) ?? [];
    const fits = rows.every((row) => values.every((value) => row.some((text) => holds(text, value))));
    // An answer that keeps every row there was has added to the list, or changed its rows.
    const stays = (was: string[]) =>
      rows.some((row) => row.join() === was.join() || (rest(row) !== "" && was.join().includes(rest(row))));
    return fits && !(old.length > 0 && old.length <= rows.length && old.every(stays)) ? rows.length : 0;
  });
  return Math.max(0, ...lengths);
}

function picks(next: Draft | undefined, value: string): boolean {
  const control = recordedControlOf(next);
  if (next?.action !== "click" || !control) return false;
  const fields = (control.record ?? control.lone?.record)?.fields ?? [];
  return [captionOf(control), ...fields.map((it) => it.text)].some((text) =>
    normalise(text).includes(normalise(value)),
  );
}

/** The answer gives the value as a field or a title of its own, among others that nobody entered. */
function showsRecord(draft: Draft, value: string): boolean {
  const named = draft.after?.blocks.some(({ role, label, text }) =>
    role === "heading" ? mentions(text, value) : role === "text" && label !== undefined && same(text, value),
  );
  const values = freshBlocks(draft).filter((it) => it.role !== "field" && (it.label ?? it.cell));
  return named === true && values.length >= RECORD_VALUES;
}

/** A message, or a page from which nothing is read but a number that may have just been given out. */
function looksLikeReceipt({ draft, read }: Asking): boolean {
  const isIdentifier = ({ occurrences: [it] }: Wanted) => it && kindOf({ text: it.shown }) === "identifier";
  return (
    freshBlocks(draft).some(
      ({ role, listed, text }) => !listed && (role === "message" || messageWords.has(text, "success")),
    ) ||
    (read.length > 0 && read.every(isIdentifier))
  );
}
