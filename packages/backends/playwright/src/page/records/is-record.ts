import { headersOf, isHeader, ROW } from "../columns";
import { hintsOf, parentOf, tidy } from "../dom";
import { controlRole, FIELDS, isField, labelsOf } from "../roles";
import { masterOf } from "./detail-rows";
import { holdsBranches, ITEM, inMenu, isSection, otherTexts, TREE_ITEM } from "./markup";
import { counterpartsOf, ownCaption, peersOf } from "./peers";

const NO_RECORD = "td,th,tbody,table,thead,[role=gridcell],[role=cell],[role=rowgroup],[role=tabpanel]";

/** Whether the element is one record of a list. With `enclosing`, a record within it already holds the control. */
export function isRecord(element: Element, control: Element, enclosing: boolean): boolean {
  if (element.matches("[role=option],[role=treeitem]")) return true;
  if (element.matches(NO_RECORD)) return false;
  if (element.matches(ROW)) {
    if (isHeader(element) || isCalendar(element)) return false;
    if (masterOf(element)) return true;
    if (headersOf(element)) return !isFormLine(element, control);
  } else if (element.matches(ITEM) && !isField(control) && !inMenu(element)) {
    if (isTool(element, control)) return false;
    return !isSection(element) || (element.matches(TREE_ITEM) && [...element.children].some(holdsBranches));
  }
  return !isSection(element) && repeats(element, control, enclosing);
}

/** A form that is laid out as a table, with a line for each field. */
function isFormLine(row: Element, control: Element): boolean {
  return (
    isField(control) &&
    labelsOf(control).some((label) => row.contains(label)) &&
    otherTexts(row, control) === 0
  );
}

/** Whether an element with no telling markup is one of several that each offer this control. */
function repeats(element: Element, control: Element, enclosing: boolean): boolean {
  const counterparts = counterpartsOf(element, control);
  const isCopy = (found: Element[]) => found.some((other) => leadsAlike(other, control));
  const readsAlike = () =>
    peersOf(element).some((peer) => tidy(peer.textContent) === tidy(element.textContent));
  if (counterparts.length > 0 && counterparts.every(isCopy) && readsAlike()) return false;
  if (counterparts.length === 0) return !enclosing && standsAlone(element, control);
  const sharing = counterparts.filter((found) =>
    found.some((other) => ownCaption(other) === ownCaption(control)),
  ).length;
  const texts = otherTexts(element, control);
  // One text beside a nameless field is its label.
  if (isField(control))
    return sharing > 0 && texts >= (ownCaption(control) ? 1 : 2) && !element.querySelector("table");
  if (enclosing) return sharing > 0 && texts > 0;
  if (linksById(control, counterparts.flat())) return true;
  const button = controlRole(control) === "button";
  if (inMenu(element)) return sharing > 0 && texts > 0;
  if (texts > 0) return sharing > 0 || !button || counterparts.length > 1;
  // Icons one under another, each with a name of its own, are a menu.
  if (sharing === 0 && tidy(element.textContent) === "") return false;
  return !button && counterparts.length > 1 && sharing < counterparts.length && isStacked(element);
}

/** The same link in every part, as in a toolbar above a record and below it, is one control. */
function leadsAlike(other: Element, control: Element): boolean {
  const href = control.getAttribute("href") ?? "";
  const isAddress = !/^(#|javascript:|$)/.test(href) && !control.hasAttribute("onclick");
  return isAddress && other.outerHTML === control.outerHTML;
}

/** One of several captions side by side, each with an address or an action of its own. */
function isTool(item: Element, control: Element): boolean {
  if (!item.matches("li") || otherTexts(item, control) > 0 || [...item.children].some(holdsBranches))
    return false;
  const others = counterpartsOf(item, control).flat();
  return others.length > 0 && !isStacked(item) && !linksById(control, others);
}

/** The only result of a search is still a record, though nothing repeats. */
function standsAlone(element: Element, control: Element): boolean {
  const list = parentOf(element);
  if (!list || isField(control)) return false;
  const listed = element.matches(ROW)
    ? !element.querySelector("table") &&
      !list.querySelector("input:not([type=hidden],[type=submit],[type=button]),select,textarea")
    : /(\b|_)(card|row|item|result|entry|record|tile)(\b|_)/i.test(hintsOf(element)) &&
      /list|results|cards|rows|items|records/i.test(hintsOf(list)) &&
      !element.querySelector(FIELDS);
  return listed && otherTexts(element, control) > 0;
}

/** Links whose addresses differ only in a number lead to records, wherever they stand. */
function linksById(control: Element, others: Element[]): boolean {
  const route = (link: Element) => link.getAttribute("href")?.replace(/[^/?&=#]*\d[^/?&=#]*/g, "*");
  const differs = (other: Element) => other.getAttribute("href") !== control.getAttribute("href");
  return others.some((other) => differs(other) && route(other) === route(control));
}

/** Links one under another are a list; side by side they are a toolbar. */
function isStacked(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return peersOf(element, 1).every((peer) => {
    const box = peer.getBoundingClientRect();
    return box.top >= bottom - 1 || box.bottom <= top + 1;
  });
}

/** A week is no record: the days beside the chosen one say nothing about it. */
function isCalendar(row: Element): boolean {
  const cells = [...row.children];
  return (
    cells.length >= 7 &&
    cells.length <= 8 &&
    cells.every((cell) => /^\s*\d{0,2}\s*$/.test(cell.textContent ?? ""))
  );
}
