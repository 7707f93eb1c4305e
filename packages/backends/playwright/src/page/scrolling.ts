import { memo, parentOf } from "./dom";

/** The element that scrolls this one up and down. */
export function scrollerOf(element: Element): Element {
  const parent = parentOf(element);
  return parent ? nearestScroller(parent) : pageScroller();
}

const HIDDEN_SHARE = 1.1;
const pageScroller = () => document.scrollingElement ?? document.documentElement;

const nearestScroller = memo((element: Element): Element => {
  if (element === document.documentElement || element === document.scrollingElement) return pageScroller();
  const overflows = element.scrollHeight > element.clientHeight + 1;
  const { overflowY } = getComputedStyle(element);
  // A box that hides much of what it holds is moved by its own script, on the wheel.
  const isWheeled =
    overflowY === "hidden" &&
    element.clientHeight > 0 &&
    element.scrollHeight > HIDDEN_SHARE * element.clientHeight;
  return overflows && (isWheeled || /auto|scroll/.test(overflowY)) ? element : scrollerOf(element);
});

/** Turns a height in the window into one below the scroller's top, in the units that it scrolls by. Zoom parts the two. */
export function depthIn(scroller: Element): (y: number) => number {
  if (scroller === document.scrollingElement) return (y) => y;
  const { top, height } = scroller.getBoundingClientRect();
  const scale = (scroller instanceof HTMLElement && height / scroller.offsetHeight) || 1;
  return (y) => (y - top) / scale;
}

/** Of a screenful, the share scrolled at a time: the overlap lets no row of a virtual list slip by. */
const STRIDE = 0.85;
/** Empty room of this many rows beyond the drawn ones means that the list draws only what is in view. */
const SPARE_ROWS = 2;
/** Just after a scroll, this share of that room is enough: one row at the list's end may be missing. */
const EDGE_SHARE = 0.4;

/** The scroller that `scrollList` has moved, until its list has had its chance to draw. */
let justMoved: Element | undefined;

/** Where the drawn rows begin and end, below the top of their scroller. */
function extentOf(rows: readonly Element[], first: Element) {
  const scroller = scrollerOf(first);
  // A list that draws this many rows draws them in order.
  const boxes = (rows.length > 500 ? [first, rows.at(-1) ?? first] : rows).map((row) =>
    row.getBoundingClientRect(),
  );
  const depthOf = depthIn(scroller);
  const top = depthOf(Math.min(...boxes.map((box) => box.top)));
  const bottom = depthOf(Math.max(...boxes.map((box) => box.bottom)));
  return { scroller, depthOf, top, bottom, spare: ((bottom - top) / rows.length) * SPARE_ROWS };
}

/** Whether the list keeps empty room in view for rows that it has not drawn yet. */
export function isDrawing(rows: readonly Element[], direction: "next" | "previous"): boolean {
  const [first] = rows;
  const list = first && parentOf(first);
  if (!first || !list) return false;
  const { scroller, depthOf, top, bottom, spare } = extentOf(rows, first);
  const parent = parentOf(list);
  const room = (
    parent?.childElementCount === 1 && parent !== scroller ? parent : list
  ).getBoundingClientRect();
  const { clientHeight } = scroller;
  const [roomTop, roomBottom] = [depthOf(room.top), depthOf(room.bottom)];
  const hasMoved = justMoved === scroller;
  justMoved = undefined;
  const [empty, outOfView] =
    direction === "next"
      ? [Math.min(clientHeight, roomBottom) - bottom, roomBottom - clientHeight]
      : [top - Math.max(0, roomTop), -roomTop];
  return outOfView > spare ? empty > spare : hasMoved && empty > spare * EDGE_SHARE;
}

/** Scrolls towards rows that are not drawn yet. False when scrolling can bring no more. */
export function scrollList(rows: readonly Element[], direction: "next" | "previous"): boolean {
  const [first] = rows;
  if (!first) return false;
  const { scroller, top, bottom, spare } = extentOf(rows, first);
  const { scrollTop, clientHeight } = scroller;
  // A list that ends in plain view has had its chance to draw or to load more.
  if (direction === "next" ? bottom < clientHeight - spare : scrollTop + top < spare || top > spare)
    return false;
  const stride = clientHeight * STRIDE;
  // Rows already drawn have been read, so go straight to their edge.
  const distance =
    direction === "next" ? Math.max(stride, bottom - clientHeight + stride) : Math.min(-stride, top - stride);
  scroller.scrollBy({ top: distance, behavior: "instant" });
  justMoved = Math.abs(scroller.scrollTop - scrollTop) >= 1 ? scroller : undefined;
  return justMoved !== undefined;
}
