import { progressIn } from "@flow/locale";
import { childrenOf, isRendered, parentOf, queryAll, tidy } from "./dom";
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
import { CONTROLS, FIELDS, isField, isOffered, looksClickable } from "./roles";
import { textOf } from "./runs";

/** How many levels above its list a pager may stand. */
const LIST_REACH = 7;
/** How many elements beside a list are looked at for a script's own controls. */
const MAX_PLAIN = 200;
/** What stands beyond one of these belongs to another part of the page. */
const PART =
  "li,[role=treeitem],main,section,article,dialog,aside,body,[role=main],[role=dialog],[role=tabpanel],[role=region]";
const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading],footer,[role=contentinfo]";

/** "stuck" means that the page speaks of more. `unknown` is a control that may lead to more. "none" is no sign of paging. */
export type Turner = Element | "end" | "stuck" | "none" | { unknown: Element };

function isEnabled(control: Element): boolean {
  const dimmed = (element: Element | null) => element?.matches(":disabled,[aria-disabled=true],.disabled");
  return !dimmed(control) && !dimmed(control.parentElement);
}

/** The counts in a closed panel, a script or a comment say nothing of this list. */
function shownText(node: Node): string {
  if (node instanceof Element) return isRendered(node) ? textOf(node) : "";
  return node instanceof Text ? node.data : "";
}

const follows = (node: Node, other: Node) =>
  (other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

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

/** The control that turns the list's page, or what shows that there is none. */
export function pagerFor(rows: Element[], direction: Direction, wordOf: WordOf): Turner {
  const last = rows.at(-1);
  let inner = new Set(rows);
  let scope = rows[0] && parentOf(rows[0]);
  let verdict: Exclude<Turner, Element> = "none";
  let isNear = direction === "next";
  for (let level = 0; scope && last && level < LIST_REACH; level++) {
    const beside = [...childrenOf(scope)].filter((node) => !(node instanceof Element && inner.has(node)));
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
    if (verdict === "none" && progress && progress.reached === progress.total) isNear = false;
    const unknown: Element | false | undefined =
      isNear && verdict === "none" && strangerAmong(elements, controls, known ?? last, rows, wordOf);
    if (unknown) verdict = { unknown };
    if (verdict === "none" && direction === "next" && progress && progress.reached < progress.total)
      verdict = "stuck";
    // Only the way back is offered, so this is the last page.
    if (known) return verdict === "none" ? "end" : verdict;
    isNear &&= !scope.matches(PART) && !elements.some((it) => it.matches(HEADING) && follows(it, last));
    inner = new Set([scope]);
    scope = parentOf(scope);
  }
  return verdict;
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
    .flatMap((it) => [it, ...queryAll(HEADING, it)])
    .find((it) => it.matches(HEADING) && follows(it, after));
  const scripted = below
    .flatMap((it) => [it, ...queryAll("*", it)])
    .slice(0, MAX_PLAIN)
    .filter(
      (it) => !it.closest(`${CONTROLS},label`) && looksClickable(it) && isOffered(it) && !isScrollbar(it),
    );
  const isPlaced = (it: Element) =>
    follows(it, after) ? !end || follows(end, it) : !isPager(after, wordOf) && inPager(it, wordOf);
  return [...controls, ...scripted].find(
    (it) =>
      isPlaced(it) &&
      !isBranch(it) &&
      isEnabled(it) &&
      wordOf(captionOf(it)).leads !== "nowhere" &&
      !isPager(it, wordOf) &&
      !leadsElsewhere(it, rows),
  );
}
