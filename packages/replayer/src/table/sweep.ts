import type { LiveRequest } from "@flow/ir";
import { calm, isEnding, REST_MS } from "../waiting";
import { Follower, SCROLL_MS, type Scope, TURN_MS } from "./follower";
import {
  isLoading,
  isRecord,
  isSame,
  keyAt,
  leastOf,
  type Part,
  type Row,
  totalOf,
  unbroken,
  type Wanted,
  withheldIn,
} from "./parts";
import { Taken } from "./taken";

/** As many as a batch takes. */
const MAX_ROWS = 100_000;
/** "1–20 of 56". */
const FROM_THE_FIRST = /(?<![\d,./-])1\s?[-–]\s?\d+[^\d.,/-]{1,16}\d/;

/** Why a table's end was not reached, and what the author can do about that. */
export interface Unseen {
  why: string;
  advice?: string;
}

/** One pass through a table, from its first row on. */
export interface Swept {
  rows: Row[];
  /** How many moves brought rows. */
  moves: number;
  /** How many of the rows came at once, each time. */
  parts: number[];
  /** Each count of all rows that the table gave of itself. */
  totals: number[];
  /** It has at least so many, by what stands around it. */
  least: number;
  /** The height of a list that made room for all its rows before it had fetched them. */
  height?: number;
  /** What the page had asked for when the first rows showed, and what it asked for to show the others. */
  opening: readonly LiveRequest[];
  requests: LiveRequest[];
  unseen?: Unseen;
}

interface Pass {
  scope: Scope;
  table: Follower;
  taken: Taken;
  totals: Set<number>;
  /** Rows have come since the first look, so more may come with no move. */
  isUnderWay: boolean;
}

type Advance = "moved" | "ended" | Unseen;

const NOT_LOADED = { why: "a part of it did not load" };
const withholding = (note = "") => ({
  why: `"${note.slice(0, 80)}" stands for rows that do not show`,
  advice: "Record the task with a step that shows them, or filter the list first.",
});

/** Goes through a table by its pager, its "load more" and its scrollbar, and takes each row as it comes. */
export async function sweep(scope: Scope, wanted: Wanted & { window: number }, first: Part): Promise<Swept> {
  const table = new Follower(scope, wanted, first, await scope.surface.activity());
  const [taken, totals] = [new Taken(keyAt(wanted.output)), new Set<number>()];
  let last: Advance = (await rewind(scope, table)) ?? "moved";
  const opening = table.start();
  taken.beginPage(table.here);
  let moves = 0;
  while (last === "moved") {
    last = await advance({ scope, table, taken, totals, isUnderWay: moves > 0 });
    if (last === "moved") moves++;
    if (taken.count > MAX_ROWS)
      last = { why: `it has more than the limit of ${MAX_ROWS} rows`, advice: "Filter it first." };
    if (isEnding(scope)) last = { why: "the run was cancelled" };
  }
  taken.endPage();
  const { rows, parts } = taken;
  return {
    rows,
    parts,
    moves,
    least: leastOf(first, wanted),
    height: first.room && taken.pages.length === 1 ? first.height : undefined,
    totals: [...totals],
    opening,
    requests: await table.requests(),
    unseen: last === "ended" ? undefined : last,
  };
}

/** An application may remember the page and the place at which its list was left. */
async function rewind(scope: Scope, table: Follower): Promise<Unseen | undefined> {
  const seen = new Set<string>();
  while (!isEnding(scope)) {
    const first = table.here.rows.find(isRecord);
    if (!first || table.here.beside.some((it) => FROM_THE_FIRST.test(it))) break;
    if (seen.has(String(first.cells)))
      return { why: "its pager goes round, and does not show which page is the first" };
    seen.add(String(first.cells));
    const how = await table.turn("previous");
    if (how === "stuck") return { why: "its first page cannot be reached" };
    if (how !== "turned") break;
    if (await table.loaded(TURN_MS, ({ rows }) => !isSame(first, rows.find(isRecord) ?? first))) continue;
    if (!table.isAtRest || !(await table.look())?.rows.some(isRecord)) return NOT_LOADED;
    break;
  }
  return toTop(scope, table);
}

async function toTop(scope: Scope, table: Follower): Promise<Unseen | undefined> {
  if (!table.here.scrolled || !(await table.scrollTo(0))) return undefined;
  await calm(scope, REST_MS);
  return (await table.loaded(TURN_MS, ({ rows }) => rows.some(isRecord))) ? undefined : NOT_LOADED;
}

async function advance(pass: Pass): Promise<Advance> {
  const { table, taken, totals } = pass;
  if (!taken.anchor) return taken.count === 0 && !table.here.rows.some(isLoading) ? "ended" : NOT_LOADED;
  if (table.here.room) {
    taken.isVirtual = true;
    if (await scroll(pass, TURN_MS)) return "moved";
    if (table.here.room || !table.isAtRest) return NOT_LOADED;
  }
  const withheld = withheldIn(table.here);
  const total = totalOf(table.here, taken.count);
  if (total !== undefined) totals.add(total);
  if (total === taken.count) return "ended";
  // The first page may still be drawing, as may one that is shorter than the one before, or a virtual one's last rows.
  const mayBeDrawing = !pass.isUnderWay || taken.trickles || taken.isPageShort || taken.isVirtual;
  if (mayBeDrawing && (await grown(pass, taken.trickles ? SCROLL_MS : REST_MS))) {
    taken.trickles ||= !taken.isVirtual;
    return "moved";
  }
  if (table.here.rows.some((it) => it.folded)) return withholding(withheld);

  let how = await table.turn("next", !pass.isUnderWay);
  if (how !== "turned") {
    // Scrolling may load more, and a button may be out of use for a moment after its rows have come.
    if (await scroll(pass, SCROLL_MS)) return "moved";
    const isCutOff = taken.after(table.here)?.some((it) => isRecord(it) || isLoading(it)) ?? true;
    if (isCutOff || !table.isAtRest) return NOT_LOADED;
    how = await table.turn("next", !pass.isUnderWay);
    if (how === "stuck" && (await grown(pass, TURN_MS))) return "moved";
    if (how === "stuck") how = await table.turn("next");
  }
  if (typeof how === "object") {
    const control = how.unknown ? `"${how.unknown}"` : "a control with no caption";
    return {
      why: `${control} may lead to more of it`,
      advice: `Say what ${control} does, with flow teach and --pager or --not-pager.`,
    };
  }
  if (how === "stuck") return { why: "it has further pages that cannot be reached" };
  if (how === "turned") return afterTurn(pass);
  if (withheld !== undefined) return withholding(withheld);
  return table.here.short && taken.pages.length === 0
    ? { why: "it declares more rows than it shows" }
    : "ended";
}

async function afterTurn({ scope, table, taken }: Pass): Promise<Advance> {
  const freshIn = (part: Part) => (taken.isSamePage(part) ? (taken.after(part) ?? []) : part.rows);
  const part = await table.loaded(TURN_MS, (it) => freshIn(it).some(isRecord));
  if (!part) {
    // The page after the last is the last again, or an empty one.
    const now = await table.look();
    if (!now || now.rows.some(isLoading) || !table.isAtRest || (await table.showsFailure()))
      return NOT_LOADED;
    // A list that grows has ended once it gives fewer rows than before, or offers no more.
    const [before, last] = taken.parts.slice(-2);
    const mayGoOn = taken.pages.length === 0 && !taken.isVirtual && last !== undefined && last === before;
    return mayGoOn && taken.isSamePage(now) && (await table.turn("next")) === "turned"
      ? { why: "it offers more rows, and gave none" }
      : "ended";
  }
  if (taken.isSamePage(part)) {
    taken.take(freshIn(part));
    return "moved";
  }
  if (taken.isFirstPage(part)) return "ended";
  const unseen = part.room || taken.isVirtual ? await toTop(scope, table) : undefined;
  taken.endPage();
  taken.beginPage(table.here);
  return unseen ?? "moved";
}

async function scroll(pass: Pass, waitMs: number): Promise<boolean> {
  const hasMoved = await pass.table.scrollTo(pass.taken.anchor?.place ?? 0);
  return grown(pass, hasMoved || pass.isUnderWay ? waitMs : 0);
}

/** Waits for rows that follow on those taken, and takes them. */
async function grown({ scope: { clock }, table, taken }: Pass, waitMs: number): Promise<boolean> {
  const freshIn = (part: Part) => unbroken(taken.after(part) ?? [], taken.anchor);
  const started = clock.now();
  // Room that turns out to hold nothing is not waited on for long.
  const isSpent = ({ room }: Part) =>
    taken.isVirtual && !room && table.isAtRest && clock.now() - started > SCROLL_MS;
  const part = await table.drawn(waitMs, (it) => freshIn(it).some(isRecord) || isSpent(it));
  const fresh = part ? freshIn(part) : [];
  taken.take(fresh);
  return fresh.some(isRecord);
}
