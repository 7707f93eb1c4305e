import { cellsOf, HEADER_CELL, headerRow, piecesOf, ROW, TABLE } from "../columns";
import { isRendered, parentOf, queryAll } from "../dom";
import { bare } from "../names";
import { runsOf, textOf } from "../runs";
import { cellText, type Drawn } from "./drawn";

/** Titles, groups of them and filters stand within this many rows. */
const HEADER_DEPTH = 4;

type Line = (Element | undefined)[];

/** For each row, the cell that stands in each column, through the spans of cells above and beside it. */
function layoutOf(rows: readonly Element[]): Line[] {
  const above: { cell: Element; left: number }[] = [];
  return rows.map((row) => {
    const line: Line = [];
    if (!(row instanceof HTMLTableRowElement) || row.firstElementChild?.ariaColIndex) {
      for (const { cell, column } of cellsOf(row)) {
        const span = cell instanceof HTMLTableCellElement ? cell.colSpan : Number(cell.ariaColSpan ?? 1);
        for (let at = 0; at < span && isRendered(cell); at++) line[column + at] = cell;
      }
      return line;
    }
    above.forEach((it, column) => {
      if (it.left-- > 0) line[column] = it.cell;
    });
    let column = 0;
    for (const cell of row.cells) {
      if (!isRendered(cell)) continue;
      while (line[column]) column++;
      for (const end = column + cell.colSpan; column < end; column++) {
        line[column] = cell;
        if (cell.rowSpan > 1) above[column] = { cell, left: cell.rowSpan - 1 };
      }
    }
    return line;
  });
}

function isTitles(row: Element): boolean {
  // A handle for resizing may stand between two cells.
  const cells = cellsOf(row).filter(({ cell }) => cell.localName !== "span" || cell.role || cell.textContent);
  const marked = cells.filter(({ cell }) => cell.matches(HEADER_CELL));
  const isInHead = row.parentElement?.localName === "thead";
  // A row that begins with a heading of its own may be one of two cells.
  const isMarked = marked.length * 2 > cells.length && (isInHead || marked.length > 1 || cells.length === 1);
  return isMarked && !row.querySelector("input[type=text],input[type=search],input:not([type]),select");
}

function headOf(rows: readonly Element[]): Element[] {
  const top = rows.slice(0, HEADER_DEPTH);
  const inHead = top.filter((it) => it.parentElement?.localName === "thead");
  const marked = (inHead.length > 0 ? inHead : top).filter(isTitles);
  const widest = Math.max(...top.map((it) => cellsOf(it).length));
  // A title across the whole table names no column.
  const titled = marked.filter((it) => widest === 1 || cellsOf(it).length > 1);
  if (titled.length > 0 || inHead.length > 0) return titled.length > 0 ? titled : inHead.slice(0, 1);
  const list = rows[0] && parentOf(rows[0]);
  const header = list && headerRow(list);
  return header ? [header] : [];
}

/** A column's own title, with that of its group before it where another has the same. */
export function titlesOf(head: readonly Element[]): { title: string; column: number }[] {
  const wordsOf = (cell?: Element) =>
    bare(
      (cell &&
        runsOf(cell)
          .find((it) => /[\p{L}\p{N}#%]/u.test(it.text))
          ?.text.replace(/[\p{So}↑↓↕⇅]/gu, "")) ??
        "",
    );
  const lines = layoutOf(head);
  const paths = Array.from({ length: Math.max(0, ...lines.map((it) => it.length)) }, (_, column) => [
    ...new Set(lines.map((line) => wordsOf(line[column])).filter(Boolean)),
  ]);
  const named = paths.map((path) =>
    paths.filter((it) => it.at(-1) === path.at(-1)).length > 1 ? path.join(" ") : (path.at(-1) ?? ""),
  );
  return named.flatMap((title, column) => {
    const nth = named.slice(0, column).filter((it) => it === title).length;
    return title ? [{ title: nth > 0 ? `${title} ${nth + 1}` : title, column }] : [];
  });
}

/** It can be unfolded, and no row of its own shows under it. */
function isFolded(row: Element): true | undefined {
  const toggle = "[aria-expanded=false]:not([aria-haspopup],[role=combobox])";
  const next = row.nextElementSibling ?? row.parentElement?.nextElementSibling?.firstElementChild;
  const isBare = !next || !isRendered(next) || next.matches(toggle) || next.querySelector(toggle) !== null;
  return (isBare && (row.matches(toggle) || row.querySelector(toggle) !== null)) || undefined;
}

/** A table or a grid that has a header. */
export function gridOf(root: Element): Drawn | undefined {
  const all =
    root instanceof HTMLTableElement
      ? [...root.rows]
      : queryAll(ROW, root).filter((it) => it.closest(TABLE) === root && piecesOf(it)[0] === it);
  const head = headOf(all);
  const columns = titlesOf(head);
  const [first, second] = columns;
  if (!first) return undefined;
  const body = all.slice(all.indexOf(head.at(-1) ?? root) + 1);

  function read(rows: readonly Element[]): ReturnType<Drawn["read"]> {
    const lines = layoutOf(rows);
    const read = rows.map((row, at) => {
      const cells = columns.map(({ column }) => lines[at]?.[column]);
      const index = Number(row.ariaRowIndex) || undefined;
      const texts = cells.map((cell, nth) => (cell && cell !== cells[nth - 1] ? cellText(cell) : ""));
      const only = texts.filter(Boolean).length === 1 ? texts.findIndex(Boolean) : -1;
      const isAcross =
        second &&
        (new Set(cells.filter(Boolean)).size === 1 || (only >= 0 && cells[only] === cells[only + 1]));
      const isHeaderAgain = second && texts.every((it, nth) => bare(it) === columns[nth]?.title);
      if (isAcross || isHeaderAgain) return { cells: [], index, note: textOf(row), folded: isFolded(row) };
      const merged = columns.flatMap(({ column }, nth) =>
        cells[nth] && cells[nth] === lines[at - 1]?.[column] ? nth : [],
      );
      return {
        cells: texts,
        index,
        spans: (second && cells[0] === cells[1]) || undefined,
        merged: merged.length > 0 ? merged : undefined,
      };
    });
    return { titles: columns.map((it) => it.title), rows: read };
  }
  const isBody = ({ parentElement: it }: Element) => it?.localName !== "thead" && it?.localName !== "tfoot";
  return { root, rows: body.filter(isBody), read };
}
