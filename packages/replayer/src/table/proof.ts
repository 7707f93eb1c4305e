import type { LiveRequest } from "@flow/ir";
import { indexOfWords, routeOf, type TableOutput } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, isHalt } from "../halt";
import { fitsAny } from "../signatures";
import { writeSignaturesOf } from "../write/answer";
import { withoutAsides } from "./asides";
import { keyAt, mayBeAside, type Row } from "./parts";
import type { Swept } from "./sweep";

// A list that is read in parts passes a row over only if one that has been read leaves it, or moves back, meanwhile.
// So a reading is whole if all of its rows still stand in the list afterwards, in their order.

/** A shorter key may stand in an answer by chance. */
const TELLING_LENGTH = 3;
const ASKED_AT_ONCE = 4;
/** How far before a key its tag, or its name in JSON, may begin. */
const [SETTING_LENGTH, FIELD_LENGTH] = [300, 40];

/** A sweep with each row once, and why it may not be the table. */
export interface Checked {
  rows: Row[];
  doubt?: string;
}

/** Holds the rows against what the table says of itself. Two like rows are two if they came at once, or have no key. */
export function check({ rows: all, parts, totals, least }: Swept, output: TableOutput): Checked | Halt {
  const partOf = new Map<string, number>();
  const key = keyAt(output);
  let [part, end] = [0, parts[0] ?? 0];
  const once = all.filter((row, at) => {
    while (at >= end && part < parts.length) end += parts[++part] ?? 0;
    if (parts.length < 2 || !row.cells[key]) return true;
    const text = JSON.stringify(row.cells);
    const isRepeat = (partOf.get(text) ?? part) !== part && !mayBeAside(row, key);
    if (!isRepeat) partOf.set(text, part);
    return !isRepeat;
  });
  const rows = withoutAsides(once, output);
  if (isHalt(rows)) return rows;
  const [total = least > rows.length ? least : undefined, other] = totals;
  if (other !== undefined)
    return { rows, doubt: `its count of rows went from ${total} to ${other} meanwhile` };
  if (total !== undefined && total !== rows.length)
    return { rows, doubt: `it counts ${total} rows, and ${rows.length} were found` };
  const isDoubtful = total === undefined && once.length < all.length;
  return isDoubtful ? { rows, doubt: "some rows came twice, so others may not have come" } : { rows };
}

/** Whether every row of one reading stands in a later one, in its order. */
export function standsIn(earlier: readonly Row[], later: readonly Row[], output: TableOutput): boolean {
  const key = keyAt(output);
  const nameOf = ({ cells }: Row) => cells[key] || JSON.stringify(cells);
  let found = 0;
  for (const row of later) {
    const wanted = earlier[found];
    if (wanted && nameOf(wanted) === nameOf(row)) found++;
  }
  return found === earlier.length;
}

type Scope = Uses<"surface" | "sequence" | "instance" | "bindings" | "timeoutMs">;

/** The quick proofs: all rows showed at once, or the answers that brought them, asked for again, still hold them. */
export async function isProven(
  scope: Scope,
  swept: Swept,
  rows: readonly Row[],
  output: TableOutput,
): Promise<boolean> {
  const { surface, timeoutMs } = scope;
  if (swept.moves === 0) return true;
  const keys = rows.map(({ cells }) => cells[keyAt(output)] ?? "");
  if (!surface.askAgain || keys.some((it) => it.length < TELLING_LENGTH)) return false;

  // A row that came twice, and changed between, may stand twice in one answer's markup.
  if (new Set(keys).size < keys.length) return false;

  const urls = sourcesOf(scope, swept);
  let found = 0;
  let setting: string | undefined;
  for (let at = 0; at < urls.length; at += ASKED_AT_ONCE) {
    const some = urls.slice(at, at + ASKED_AT_ONCE);
    const answers = await Promise.all(some.map((url) => surface.askAgain?.(url, timeoutMs)));
    if (answers.includes(undefined)) return false;
    const text = answers.join("\n");
    for (let from = 0, key = keys[found]; key !== undefined; key = keys[++found]) {
      let place = indexOfWords(text, key, from);
      if (place >= 0) setting ??= settingAt(text, place);
      while (place >= 0 && settingAt(text, place) !== setting) place = indexOfWords(text, key, place + 1);
      if (place < 0) break;
      from = place + key.length;
    }
  }
  return found === keys.length;
}

/** The tags or the field that lead up to a key. A row that has left may still be named in a notice beside the list. */
function settingAt(text: string, place: number): string {
  const before = text.slice(Math.max(0, place - SETTING_LENGTH), place);
  const field = /"([\w-]+)": ?"?$/.exec(before.slice(-FIELD_LENGTH))?.[1];
  const tag = before.lastIndexOf("<");
  return field ?? (tag < 0 ? "" : (/^<\/?\w*/.exec(before.slice(tag))?.[0] ?? ""));
}

/** The GETs that brought the parts of the table, the first part's first. */
function sourcesOf(scope: Scope, { opening, requests }: Swept): string[] {
  const writes = scope.sequence.flatMap(writeSignaturesOf);
  const reads = (all: readonly LiveRequest[]) =>
    all.filter((it) => it.method === "GET" && it.answer === 200 && !fitsAny(scope, it, writes));
  if (reads(requests).length === 0)
    return reads(opening)
      .slice(-ASKED_AT_ONCE)
      .map(({ url }) => url);
  const route = ({ url }: LiveRequest) => new URL(url).origin + routeOf(new URL(url).pathname);
  const byRoute = new Map<string, LiveRequest[]>();
  for (const it of reads(requests)) byRoute.set(route(it), [...(byRoute.get(route(it)) ?? []), it]);
  const [[own, parts] = ["", []]] = [...byRoute].sort((one, other) => other[1].length - one[1].length);
  const first =
    reads(opening).findLast((it) => route(it) === own) ?? reads(opening).findLast((it) => it.loads);
  return first ? [...new Set([first, ...parts].map(({ url }) => url))] : [];
}

/** The page held all rows already: it asked for nothing as they showed, and never asks for anything by itself. */
export function wasAtHand({ surface, workflow }: Uses<"surface" | "workflow">, { requests }: Swept): boolean {
  return requests.length === 0 && surface.watches === "everything" && !workflow.background?.length;
}
