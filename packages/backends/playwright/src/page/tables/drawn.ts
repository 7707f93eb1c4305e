import type { TableRow } from "@flow/ir/internal";
import { parentOf, tidy } from "../dom";
import { runsOf } from "../runs";
import { shownValue, stateOf } from "../values";

/** A table or a list in the page, before any of its rows is read. */
export interface Drawn {
  root: Element;
  /** The elements that may be its rows, in the order of the markup. */
  rows: Element[];
  list?: string;
  read(rows: readonly Element[]): { titles: string[]; rows: Omit<TableRow, "place">[] };
}

/** A field stands for its value. */
export function standingFor(element: Element): string | undefined {
  return element.matches("input,select,textarea")
    ? (shownValue(element) ?? stateOf(element).checked?.toString())
    : undefined;
}

export function cellText(cell: Element): string {
  const raw = tidy(cell.textContent);
  if (cell.childElementCount === 0 && !cell.shadowRoot && !/…|\.{3}/.test(raw)) return raw;
  const runs = runsOf(cell, { stand: standingFor }).map((run) => run.text.replace(/\p{Co}/gu, ""));
  // An amount whose cents are set apart is one number. Two numbers on two lines are not.
  const isOneNumber =
    !/\p{L}/u.test(raw) && runs.every((it, at) => !(/^\d/.test(it) && /\d$/.test(runs[at - 1] ?? "")));
  return tidy(runs.join(isOneNumber ? "" : " "));
}

/** A row that is laid out by its cells has no box of its own. */
export function boxOf(row: Element): DOMRect {
  const box = row.getBoundingClientRect();
  return box.height > 0 ? box : (row.firstElementChild?.getBoundingClientRect() ?? box);
}

/** The element and those around it, innermost first. */
export function ancestry(element: Element): Element[] {
  const parent = parentOf(element);
  return parent ? [element, ...ancestry(parent)] : [element];
}
