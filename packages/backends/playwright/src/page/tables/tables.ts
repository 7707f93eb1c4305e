import type { TableQuery, TableSample, TableView } from "@flow/ir/internal";
import { marksAround, rowsWith } from "../beside-list";
import { TABLE } from "../columns";
import { isRendered, queryAll } from "../dom";
import { elementOf, refOf } from "../refs";
import { scrollerOf } from "../scrolling";
import { boxOf, type Drawn } from "./drawn";
import { gridOf } from "./grids";
import { listOf, listsShaped, shapeOf } from "./items";
import { hasRoom, hasRoomBeside, placesIn, scrollTo, textsBeside, titleOf } from "./surroundings";

/** A list that draws more rows than this draws them in order. */
const MAX_UNORDERED = 500;
const SAMPLE = { tables: 12, rows: 40, text: 300 };

/** The first and the last row that each table reported, as they read then, and what scrolls them. */
const reported = new WeakMap<
  Element,
  { ends: Element[]; text: string; scroller: Element; rowHeight: number }
>();
const textOfEnds = (ends: readonly Element[]) => ends.map((it) => it.textContent).join("\n");

const isDrawn = (it: Drawn | undefined): it is Drawn => it !== undefined && isRendered(it.root);

/** The rows from the last that was reported, if all before it still stand. */
function unreported({ root, rows }: Drawn): Element[] {
  const { ends = [], text } = reported.get(root) ?? {};
  const at = rows.lastIndexOf(ends[1] ?? root);
  const isSame = at >= 0 && rows[0] === ends[0] && textOfEnds(ends) === text;
  // A cell that spans rows is known only from above.
  return isSame && rows.length > MAX_UNORDERED && !root.querySelector("[rowspan]") ? rows.slice(at) : rows;
}

function viewOf(drawn: Drawn, isKnown: boolean): TableView {
  const { root, list } = drawn;
  const shown = (isKnown ? unreported(drawn) : drawn.rows).filter(isRendered);
  const scroller = scrollerOf(shown[0] ?? root);
  const placeOf = placesIn(scroller);
  const placed = shown.map((row) => ({ row, place: placeOf(boxOf(row).top) }));
  if (drawn.rows.length <= MAX_UNORDERED) placed.sort((one, other) => one.place - other.place);
  const { titles, rows } = drawn.read(placed.map(({ row }) => row));

  const hasText = (at: number) => rows[at]?.cells.some(Boolean);
  const last = placed.findLast((_, at) => hasText(at))?.row;
  const ends = [drawn.rows[0] ?? root, last ?? root];
  reported.set(root, {
    ends,
    text: last ? textOfEnds(ends) : "",
    scroller,
    rowHeight: last ? boxOf(last).height : 0,
  });
  const highest = Math.max(
    rows.at(-1)?.index ?? 0,
    Number(root.querySelector(":scope>tfoot>tr:last-child")?.ariaRowIndex ?? 0),
  );
  return {
    ...{ titles, list, ref: refOf(root), under: isKnown ? undefined : titleOf(root) },
    rows: rows.map((row, at) => ({ ...row, place: placed[at]?.place ?? 0 })),
    record: refOf(last ?? root),
    beside: textsBeside(root),
    room: last && hasRoom(root, last),
    height: scroller.scrollHeight,
    short: rows.at(-1)?.index !== undefined && Number(root.ariaRowCount) > highest,
    scrolled: scroller.scrollTop > 0,
  };
}

/** Every table of the document, or every list of one shape. The one that is being read keeps the title that it had. */
export function tables({ list, ref }: Omit<TableQuery, "window">): TableView[] {
  const known = ref ? elementOf(ref) : undefined;
  const same = known && (list ? listOf(known, list) : gridOf(known));
  if (isDrawn(same)) return [viewOf(same, true)];
  return (list ? listsShaped(list) : queryAll(TABLE).map(gridOf))
    .filter(isDrawn)
    .map((it) => viewOf(it, false));
}

export function scrollTable(ref: string, place: number): boolean {
  const root = elementOf(ref);
  const known = root && reported.get(root);
  return known !== undefined && scrollTo(known.scroller, place, known.rowHeight);
}

/** The table or the list that this element is. */
export function drawnAt(element: Element): Drawn | undefined {
  const list = shapeOf(element);
  const drawn = list ? listOf(element, list) : element.matches(TABLE) ? gridOf(element) : undefined;
  return isDrawn(drawn) ? drawn : undefined;
}

export function sampleOf({ root, rows, list, read }: Drawn): TableSample {
  const { titles, rows: first } = read(
    rows
      .slice(0, SAMPLE.rows * 2)
      .filter(isRendered)
      .slice(0, SAMPLE.rows),
  );
  const filled = first.filter(({ cells, spans }) => cells.some(Boolean) && !spans);
  const under = titleOf(root);
  return {
    titles,
    rows: filled.map(({ cells }) => cells.map((it) => it.slice(0, SAMPLE.text))),
    under,
    list,
    around: rows[0] && marksAround(rowsWith(rows.findLast(isRendered) ?? rows[0])),
    narrow:
      (!list && rows.length > 0 && rows.slice(0, SAMPLE.rows).every((it) => hasRoomBeside(root, it))) ||
      undefined,
  };
}

/** The first rows of the document's tables, and then of its lists. */
export function samples(): TableSample[] {
  const found: TableSample[] = [];
  for (const element of [
    ...queryAll(TABLE),
    ...queryAll(`body :has(>li,>article,>[class]+[class]):not(${TABLE},td,th)`),
  ]) {
    const drawn = found.length < SAMPLE.tables ? drawnAt(element) : undefined;
    const sample = drawn && sampleOf(drawn);
    if (sample && sample.rows.length > 0) found.push(sample);
  }
  return found;
}
