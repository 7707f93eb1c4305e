import { progressIn } from "@flow/locale";
import {
  choosesPart,
  DISABLED,
  follows,
  LIST_EDGE,
  levelsAround,
  MAX_PLAIN,
  PART,
  suspectsAround,
} from "./beside-list";
import { isRendered, queryAll, tidy } from "./dom";
import { captionOf } from "./names";
import {
  currentPage,
  type Direction,
  directionOf,
  inPager,
  isPager,
  pageNumber,
  type WordOf,
} from "./pager-controls";
import { startsAnew } from "./positions";
import { CONTROLS, FIELDS, isField, isOffered, looksClickable } from "./roles";
import { textOf } from "./runs";

/** "stuck" means that the page speaks of more. `unknown` is a control that may lead to more. "none" is no sign of paging. */
export type Turner = Element | "end" | "stuck" | "none" | { unknown: Element };

function isEnabled(control: Element): boolean {
  const dimmed = (element: Element | null) => element?.matches(DISABLED);
  return !dimmed(control) && !dimmed(control.parentElement);
}

/** The counts in a closed panel, a script or a comment say nothing of this list. */
function shownText(node: Node): string {
  if (node instanceof Element) return isRendered(node) ? textOf(node) : "";
  return node instanceof Text ? node.data : "";
}

/** Whether the control's markup shows that it leads to another page, or sends what a person enters. */
function leadsElsewhere(control: Element, rows: readonly Element[]): boolean {
  const form =
    "form" in control &&
    control.form instanceof HTMLFormElement &&
    control.matches("[type=submit],button:not([type])")
      ? control.form
      : undefined;
  if (
    form &&
    queryAll(FIELDS, form).some(
      (it) => isField(it) && isOffered(it) && !rows.some((row) => row.contains(it)),
    ) &&
    !form.contains(rows[0] ?? null)
  )
    return true;
  const address =
    control instanceof HTMLAnchorElement
      ? control.getAttribute("href")
      : (control.getAttribute("formaction") ?? form?.getAttribute("action"));
  if (!address || /^(#!?$|javascript:)/i.test(address) || !URL.canParse(address, document.baseURI))
    return false;
  const { origin, pathname, search, hash } = new URL(address, document.baseURI);
  const isHere = origin === location.origin && pathname === location.pathname;
  // Another part of a list has this address again, or one with a number or a cursor in it.
  return origin !== location.origin || !(isHere || search !== "" || /\d/.test(pathname + hash));
}

/** The control that turns the list's page, or what shows that there is none. `around` is what the demonstration showed. */
export function pagerFor(
  rows: Element[],
  direction: Direction,
  wordOf: WordOf,
  around?: readonly string[],
): Turner {
  const last = rows.at(-1);
  if (!last) return "none";
  let verdict: Exclude<Turner, Element> = "none";
  let isNear = direction === "next";
  let isComplete = false;
  for (const { scope, beside } of levelsAround(rows)) {
    const elements = beside.filter((node) => node instanceof Element);
    const controls = elements
      .flatMap((node) => [node, ...queryAll(CONTROLS, node)])
      .filter((it) => it.matches(CONTROLS) && !isField(it) && isOffered(it));
    const named = controls.filter((control) => directionOf(control, wordOf) === direction);
    // Where both stand, "»" leads to the last page and "›" to the next.
    const turner = named.find((control) => !/^[»«]$/.test(captionOf(control))) ?? named[0];
    if (turner) return isEnabled(turner) ? turner : "end";
    const numbered = controls.filter((control) => pageNumber(control, wordOf) !== undefined);
    const current = numbered[0] && currentPage(numbered[0]);
    if (numbered[0] && current === undefined) return "stuck";
    const wanted = (current ?? 0) + (direction === "next" ? 1 : -1);
    const page = numbered.find((control) => pageNumber(control, wordOf) === wanted);
    if (page) return page;

    const progress = progressIn(tidy(beside.map(shownText).join(" ")), (text) => wordOf(text).sure);
    const known = controls.findLast((it) => isPager(it, wordOf) && wordOf(captionOf(it)).leads !== "more");
    // A list that has reached its total has ended, whatever stands beside it.
    if (verdict === "none" && progress && progress.reached === progress.total)
      [isNear, isComplete] = [false, true];
    const unknown: Element | false | undefined =
      isNear && verdict === "none" && strangerAmong(elements, controls, known ?? last, rows, wordOf);
    if (unknown) verdict = { unknown };
    if (verdict === "none" && direction === "next" && progress && progress.reached < progress.total)
      verdict = "stuck";
    // Only the way back is offered, so this is the last page.
    if (known) return verdict === "none" ? "end" : verdict;
    isNear &&= !scope.matches(PART) && !elements.some((it) => it.matches(LIST_EDGE) && follows(it, last));
  }
  if (verdict !== "none" || direction !== "next" || isComplete) return verdict;
  const mayLead = (thing: Element) => wordOf(titleOf(thing)).leads !== "nowhere";
  const unknown = suspectsAround(rows, around, mayLead).find(
    (it) => isEnabled(it) && !isBranch(it) && mayLead(it),
  );
  return unknown ? { unknown } : verdict;
}

/** How a halt names a thing beside a list, and how its author names it in answer. */
export function titleOf(thing: Element): string {
  const shown = thing instanceof HTMLSelectElement ? thing.options[0]?.label : thing.textContent;
  return captionOf(thing) || (thing.matches(`select,:not(${CONTROLS})`) ? tidy(shown ?? "") : "");
}

/** A tree's other items, and the marks that unfold them, are its content. */
const isBranch = (element: Element) =>
  element.closest("[role=tree]") !== null &&
  (element.matches("[role=treeitem]") || !element.matches(CONTROLS));

function isScrollbar(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return height > 2 * width && captionOf(element) === "";
}

/** A control that stands where a pager does, and of which nothing shows that it is none. */
function strangerAmong(
  elements: readonly Element[],
  controls: readonly Element[],
  after: Element,
  rows: readonly Element[],
  wordOf: WordOf,
): Element | undefined {
  const below = elements.filter((it) => follows(it, after) || it.contains(after));
  const end = below
    .flatMap((it) => [it, ...queryAll(LIST_EDGE, it)])
    .find((it) => it.matches(LIST_EDGE) && follows(it, after));
  const scripted = below
    .flatMap((it) => [it, ...queryAll("*", it)])
    .slice(0, MAX_PLAIN)
    .filter(
      (it) =>
        (choosesPart(it) || (!it.closest(`${CONTROLS},label`) && looksClickable(it) && !isScrollbar(it))) &&
        isOffered(it),
    );
  const isPlaced = (it: Element) =>
    follows(it, after)
      ? !end || follows(end, it)
      : !isPager(after, wordOf) && inPager(it, wordOf) && !startsAnew(it);
  return [...controls, ...scripted].find(
    (it) =>
      isPlaced(it) &&
      !isBranch(it) &&
      isEnabled(it) &&
      wordOf(titleOf(it)).leads !== "nowhere" &&
      !isPager(it, wordOf) &&
      !leadsElsewhere(it, rows),
  );
}
