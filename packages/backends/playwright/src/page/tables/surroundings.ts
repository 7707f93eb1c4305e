import { follows, saysAnything } from "../beside-list";
import { cellsOf, HEADER_CELL } from "../columns";
import { childrenOf, isRendered, memo, parentOf, queryAll, tidy } from "../dom";
import { PART_TITLE } from "../headings";
import { isBrief } from "../pager-controls";
import { textOf } from "../runs";
import { depthIn, scrollerOf } from "../scrolling";
import { ancestry, boxOf } from "./drawn";

/** How many levels above a table the count of its rows may stand. A bare wrapper is no level. */
const REACH = 4;
/** Empty room for this many rows means that some are not drawn. A page has margins, and a grid's own box has none. */
const SPARE_ROWS = { page: 2.5, box: 0.9 };
/** A header that sticks to the top covers about this many rows. */
const COVERED_ROWS = 3;
/** Empty room of this many pixels beside a row's cells is a column's. */
const COLUMN_WIDTH = 48;

const headingsOf = memo((root: Document) => queryAll(PART_TITLE, root).filter(isRendered));

/** Its caption, or the last heading before it. */
export function titleOf(root: Element): string | undefined {
  const caption = root instanceof HTMLTableElement ? root.caption : null;
  const heading = caption ?? headingsOf(document).findLast((it) => follows(root, it) && !root.contains(it));
  return (heading && textOf(heading)) || undefined;
}

/** The short texts that stand around a table, nearest first, up to where another table's begin. */
export function textsBeside(root: Element): string[] {
  const foot = root instanceof HTMLTableElement ? [root.tFoot, root.caption] : [];
  const nodes: (Node | null)[] = [...foot];
  let level = 0;
  for (const inner of ancestry(root)) {
    const parent = parentOf(inner);
    const others = parent ? [...childrenOf(parent)].filter((it) => it !== inner) : [];
    if (others.some((it) => it instanceof Element && it.querySelector("td,[role=gridcell]"))) break;
    nodes.push(...others);
    if (parent === document.body || (others.some(saysAnything) && ++level === REACH)) break;
  }
  return nodes.flatMap((it) => {
    if (it instanceof Element) return (isBrief(it) && isRendered(it) && textOf(it)) || [];
    return (it instanceof Text && tidy(it.data)) || [];
  });
}

/** Turns a height in the window into a distance from the top of all that this scrolls. */
export function placesIn(scroller: Element): (y: number) => number {
  const [depthOf, { scrollTop }] = [depthIn(scroller), scroller];
  return (y) => Math.round(depthOf(y) + scrollTop);
}

/** Whether empty room follows the last row, out of view, within what holds nothing but the table. */
export function hasRoom(root: Element, last: Element): boolean {
  const scroller = scrollerOf(last);
  const placeOf = placesIn(scroller);
  let end = 0;
  for (const at of ancestry(last).slice(1)) {
    const isShared =
      !root.contains(at) &&
      [...childrenOf(at)].some((it) => !it.contains(root) && tidy(it.textContent) !== "");
    if (isShared || at === document.body) break;
    end = Math.max(end, at === scroller ? at.scrollHeight : placeOf(at.getBoundingClientRect().bottom));
    if (at === scroller) break;
  }
  const { bottom, height } = boxOf(last);
  const foot = root instanceof HTMLTableElement ? (root.tFoot?.offsetHeight ?? 0) : 0;
  const spare = SPARE_ROWS[scroller === document.scrollingElement ? "page" : "box"];
  const inView = scroller.scrollTop + scroller.clientHeight;
  return end - foot - placeOf(bottom) > spare * height && Math.min(end, scroller.scrollHeight) > inView + 1;
}

/** Whether a grid scrolls sideways into room where this row has no cells. */
export function hasRoomBeside(root: Element, row: Element): boolean {
  const boxes = cellsOf(row).flatMap(({ cell }) => (isRendered(cell) ? cell.getBoundingClientRect() : []));
  const drawn = boxes.reduce((sum, it) => sum + it.width, 0);
  return ancestry(row).some(
    (it) =>
      root.contains(it) &&
      getComputedStyle(it).overflowX !== "visible" &&
      it.scrollWidth - Math.max(it.clientWidth, drawn) >= COLUMN_WIDTH,
  );
}

export function scrollTo(scroller: Element, place: number, rowHeight: number): boolean {
  const { scrollTop, clientHeight } = scroller;
  const isPage = scroller === document.scrollingElement;
  const covered = isPage || scroller.querySelector(HEADER_CELL) ? COVERED_ROWS : 0;
  const top = place - Math.min(clientHeight / 4, covered * rowHeight);
  scroller.scrollTo({ top, behavior: "instant" });
  if (Math.abs(scroller.scrollTop - scrollTop) < 1) return false;
  // The browser tells of it only with its next frame, and the list need not wait for that.
  (isPage ? document : scroller).dispatchEvent(new Event("scroll", { bubbles: isPage }));
  return true;
}
