import { closest, hintsOf, memo, parentOf } from "./dom";
import { bare } from "./names";
import { FIELDS } from "./roles";
import { runsOf } from "./runs";

export const ROW = "tr,[role=row]";
export const TABLE = "table,[role=table],[role=grid],[role=treegrid]";
const MARKED_CELL = "[role=gridcell],[role=cell],[role=columnheader],[role=rowheader]";
const CELL = `td,th,${MARKED_CELL}`;
/** What a row may hold beside its cells, in no column. */
const NO_CELL = "input[type=hidden],form:empty,script,style,template";
const PRESENTATION = "[role=presentation],[role=none]";
export const HEADER_CELL = "th:not([scope=row]),[role=columnheader]";
/** A title or a filter row may stand above the header. */
const HEADER_DEPTH = 3;
/** How many elements may wrap a table to scroll it. */
const WRAPPER_DEPTH = 4;
const BOLD = 600;

/** The cells of a row, each with the number of its first column. */
export function cellsOf(row: Element): { cell: Element; column: number }[] {
  let next = 0;
  return piecesOf(row)
    .flatMap(partsOf)
    .map((cell) => {
      const column = Number(cell.getAttribute("aria-colindex") ?? next + 1) - 1;
      next = column + (cell instanceof HTMLTableCellElement ? cell.colSpan : 1);
      return { cell, column };
    });
}

/** The children, and those of any child that only wraps cells. */
function partsOf(parent: Element): Element[] {
  const wraps = (it: Element) =>
    !it.matches(CELL) &&
    (it.querySelector(MARKED_CELL) !== null || (it.matches(PRESENTATION) && !it.textContent));
  return [...parent.children].flatMap((it) => (it.matches(NO_CELL) ? [] : wraps(it) ? partsOf(it) : it));
}

/** A grid with pinned columns draws each row in several pieces, which share its number. */
export function piecesOf(row: Element): Element[] {
  const grid = row.ariaRowIndex !== null && closest(row, (it) => it.matches(TABLE));
  return (grid && numberedRows(grid).get(row.ariaRowIndex)) || [row];
}

const numberedRows = memo((grid: Element) => {
  const rows = new Map<string | null, Element[]>();
  for (const row of grid.querySelectorAll(`:is(${ROW})[aria-rowindex]`)) {
    if (row.closest(TABLE) === grid) rows.set(row.ariaRowIndex, [...(rows.get(row.ariaRowIndex) ?? []), row]);
  }
  return rows;
});

const widthOf = (row: Element) =>
  piecesOf(row).reduce(
    (sum, piece) => sum + (piece.localName === "tr" ? piece.childElementCount : partsOf(piece).length),
    0,
  );

/** The titles of the row's columns, or undefined when no header stands above it. */
export function headersOf(row: Element): (string | undefined)[] | undefined {
  const list = parentOf(row);
  const header = list && headerRow(list);
  if (!header || header === row) return undefined;
  // A row that spans columns, such as "No results", has no cell under any one title.
  return widthOf(row) * 2 > widthOf(header) ? titles(header) : undefined;
}

export function isHeader(row: Element): boolean {
  const list = parentOf(row);
  return list !== null && (list.localName === "thead" || headerRow(list) === row);
}

const titles = memo((header: Element) => {
  const found: (string | undefined)[] = [];
  for (const { cell, column } of cellsOf(header)) {
    const words = runsOf(cell).find((run) => /[\p{L}#]/u.test(run.text))?.text ?? "";
    found[column] = bare(words.replace(/[\p{So}\p{Sm}]/gu, "")) || undefined;
  }
  return found;
});

export const headerRow = memo((list: Element): Element | undefined => {
  const table = list.firstElementChild?.matches(ROW) && closest(list, (it) => it.matches(TABLE));
  const head = table
    ? table instanceof HTMLTableElement
      ? (table.tHead ?? detachedHead(table))
      : (table.querySelector("[role=columnheader]")?.closest(ROW)?.parentElement ??
        table.querySelector("[role=rowgroup]"))
    : null;
  const above = list.previousElementSibling;
  const rows = [...firstChildren(head), ...firstChildren(list)].filter((row) => widthOf(row) > 1);
  const marked = rows.findLast(
    (row) => cellsOf(row).filter(({ cell }) => cell.matches(HEADER_CELL)).length * 2 > widthOf(row),
  );
  if (marked) return marked;
  const [first] = rows;
  if (first && looksLikeHeader(first, list)) return first;
  return above && /head/i.test(hintsOf(above)) && looksLikeHeader(above, list) ? above : undefined;
});

/** A table whose body scrolls keeps its header in a table of its own, just above. */
export function detachedHead(table: Element): Element | null {
  let above: Element | null = null;
  for (let at: Element | null = table, level = 0; at && !above && level <= WRAPPER_DEPTH; level++) {
    above = at.previousElementSibling;
    at = parentOf(at);
  }
  return above && !above.querySelector("tbody td") ? above.querySelector("thead") : null;
}

function firstChildren(parent: Element | null): Element[] {
  return Array.from({ length: HEADER_DEPTH }, (_, index) => parent?.children[index]).filter(
    (it) => it !== undefined,
  );
}

/** Older pages mark a header only by its looks: words alone, and all of them bold where the rows below are not. */
function looksLikeHeader(row: Element, list: Element): boolean {
  const below = row.parentElement === list ? row.nextElementSibling : list.firstElementChild;
  if (!below || below.childElementCount !== row.childElementCount) return false;
  if (row.querySelector(`table,ul,h1,h2,h3,${FIELDS}`) || /\d/.test(row.textContent ?? "")) return false;
  const runs = runsOf(row);
  if (runs.length < 2) return false;
  const bold = (element: Element) => Number(getComputedStyle(element).fontWeight) >= BOLD;
  const named = /head|hdr/i.test(hintsOf(row)) && !/head|hdr/i.test(hintsOf(below));
  return (
    named || (runs.every((run) => bold(run.element)) && !runsOf(below).every((run) => bold(run.element)))
  );
}
