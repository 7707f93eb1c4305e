import type { PagerWord } from "@flow/locale";
import { rowsWith } from "./beside-list";
import { startWatching, waitForChange } from "./changes";
import { parentOf, queryAll } from "./dom";
import { pagerFor, titleOf } from "./pager";
import { type Direction, isBrief } from "./pager-controls";
import { elementOf, refOf } from "./refs";
import { isDrawing, scrollList } from "./scrolling";

/** "none" means that this document shows no sign of paging. `ask` lists texts whose meaning the page has to be told. */
export type Way =
  "scrolled" | "end" | "stuck" | "none" | { ref: string } | { unknown: string } | { ask: string[] };

/** Which way to go, and what the texts mean that the page has asked about. The lexicon is too large to send to each page. */
export interface Heading {
  direction: Direction;
  only?: "turn";
  around?: readonly string[];
  words: [text: string, word: PagerWord][];
}

/** A virtual list that has not filled its empty room by now has nothing to put there. */
const DRAW_MS = 1000;

/** Scrolls the list of a record on, or names the control that turns its page. */
export async function browse(record: string, heading: Heading): Promise<Way> {
  const row = elementOf(record);
  const list = row && parentOf(row);
  // The list was redrawn since it was read, and the next look finds it again.
  if (!list) return heading.only ? "stuck" : "scrolled";
  const rows = rowsWith(row);
  if (heading.only) return turnFor(rows, heading);
  if (isDrawing(rows, heading.direction)) {
    startWatching();
    if (await waitForChange(DRAW_MS)) return "scrolled";
  }
  if (scrollList(rows, heading.direction)) return "scrolled";
  return turnFor(rows, heading);
}

/** This document's place among its parent's frames, across origins too. An old script may have overwritten `parent`. */
export function frameIndex(): number {
  return Array.from({ length: parent?.length ?? 0 }).findIndex((_, index) => parent[index] === window);
}

/** The pager that stands around the frame at this index. */
export function browseFrame(index: number, heading: Heading): Way {
  const holder = queryAll("iframe,frame").find(
    (it) => "contentWindow" in it && it.contentWindow === window[index],
  );
  return holder ? turnFor([holder], { ...heading, around: undefined }) : "none";
}

/** The pager of a frameset's bar. A frame with more in it than a bar has turns pages of its own. */
export function browseBar(heading: Heading): Way {
  const isBar = frameElement?.localName === "frame" && document.body !== null && isBrief(document.body);
  return isBar ? turnFor([document.head], { ...heading, around: undefined }) : "none";
}

function turnFor(rows: Element[], { direction, words, around }: Heading): Way {
  const known = new Map(words);
  const ask = new Set<string>();
  const pager = pagerFor(
    rows,
    direction,
    (text) => {
      if (!known.has(text)) ask.add(text);
      return known.get(text) ?? {};
    },
    around,
  );
  if (ask.size > 0) return { ask: [...ask] };
  if (typeof pager === "string") return pager;
  return pager instanceof Element ? { ref: refOf(pager) } : { unknown: titleOf(pager.unknown) };
}
