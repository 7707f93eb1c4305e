import { codeWords, type PagerWord, progressIn } from "@flow/locale";
import { isClassed } from "./classes";
import { hintsOf, memo, parentOf, queryAll, tidy } from "./dom";
import { captionOf } from "./names";
import { PAGE_ENTRY } from "./positions";
import { CONTROLS } from "./roles";

export type Direction = "next" | "previous";

export type WordOf = (caption: string) => PagerWord;

/** A browser mirrors these in a text that runs from right to left. It does not mirror true arrows. */
const CHEVRONS: Readonly<Record<Direction, RegExp>> = { next: /^[›>❯»]$/, previous: /^[‹<❮«]$/ };
const ARROWS = { right: /^[→▶]$/, left: /^[←◀]$/ };
/** For a pager of icons. A jump passes several pages. */
const HINTS: Readonly<Record<Direction, RegExp>> = {
  next: /(?<!jump-)(?<![a-z])next(?![a-z])/,
  previous: /(?<!jump-)(?<![a-z])prev(ious)?(?![a-z])/,
};
/** How many levels above a pager's control the signs of paging may stand. */
const PAGER_REACH = 3;
/** Longer text than this around a control is a page, not a pager. */
const PAGER_TEXT = 300;

export const isBrief = memo(
  (element: Element) =>
    element.getElementsByTagName("*").length <= PAGER_TEXT && tidy(element.textContent).length <= PAGER_TEXT,
);

function around(control: Element): Element[] {
  const found: Element[] = [];
  for (let at = parentOf(control); at && found.length < PAGER_REACH; at = parentOf(at)) found.push(at);
  return found.filter(isBrief);
}

/** How many pages on a link leads, where its address and this page's differ in their page number. */
function pagesOn(control: Element): number | undefined {
  if (control instanceof HTMLInputElement || control instanceof HTMLButtonElement)
    return formPagesOn(control);
  if (!(control instanceof HTMLAnchorElement) || control.pathname !== location.pathname) return undefined;
  const [name, value] = [...new URLSearchParams(control.search)].find(([it]) => PAGE_ENTRY.test(it)) ?? [];
  if (!name || !/^\d+$/.test(value ?? "")) return undefined;
  const first = /^p/i.test(name) ? 1 : 0;
  return Number(value) - Number(new URLSearchParams(location.search).get(name) ?? first);
}

/** The same for a button that sends a page's number to this address, beside a text such as "2 / 9". */
function formPagesOn(button: HTMLInputElement | HTMLButtonElement): number | undefined {
  const { form } = button;
  const action = button.getAttribute("formaction") ?? form?.getAttribute("action") ?? "";
  const isHere =
    URL.canParse(action, location.href) && new URL(action, location.href).pathname === location.pathname;
  if (!form || button.type !== "submit" || !isHere) return undefined;
  const [, page] =
    [...new FormData(form, button)].find(([name]) => PAGE_ENTRY.test(name) && /^p/i.test(name)) ?? [];
  const numbers = around(button).map((it) => it.textContent?.match(/\d+/g) ?? []);
  const [shown] = numbers.find((it) => it.length === 2) ?? [];
  return page && shown ? Number(page) - Number(shown) : undefined;
}

/** A link to this page, in a run of numbers from 1 of which one is no control. A calendar's days stand in cells. */
function inRunOfPages(control: Element): boolean {
  if (!(control instanceof HTMLAnchorElement) || control.pathname !== location.pathname || !control.search)
    return false;
  return around(control).some((run) => {
    const numbers: { value: number; isControl: boolean }[] = [];
    const texts = document.createTreeWalker(run, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const isControl = Boolean(text.parentElement?.closest("a[href]"));
      if (/^\d+$/.test(tidy(text.textContent))) numbers.push({ value: Number(text.textContent), isControl });
    }
    const at = numbers.findIndex((it) => !it.isControl);
    const isBeside = [-1, 1].some((step) => numbers[at + step]?.value === (numbers[at]?.value ?? 0) + step);
    return (
      !run.querySelector("td,[role=gridcell]") &&
      numbers[0]?.value === 1 &&
      numbers.filter((it) => !it.isControl).length === 1 &&
      isBeside
    );
  });
}

/** "Next" alone may be a wizard's button, which sends a form. A pager shows further signs. */
export function inPager(control: Element, wordOf: WordOf): boolean {
  if (control.matches("[rel~=next],[rel~=prev]") || wordOf(captionOf(control)).sure) return true;
  if (/[?&](p|pg|page|offset|start|skip)=\d/i.test(control.getAttribute("href") ?? "")) return true;
  return around(control).some(
    (it) =>
      isClassed(it, "pagerClass") ||
      codeWords.has(it.ariaLabel ?? "", "pagerClass") ||
      progressIn(tidy(it.textContent), (text) => wordOf(text).sure),
  );
}

function isMarked(control: Element, direction: Direction): boolean {
  const caption = captionOf(control);
  const forward = control.matches(":dir(rtl)") ? "left" : "right";
  const side = (direction === "next") === (forward === "right") ? "right" : "left";
  return (
    control.matches(direction === "next" ? "[rel~=next]" : "[rel~=prev]") ||
    [control, control.parentElement].some((part) => part && HINTS[direction].test(hintsOf(part))) ||
    CHEVRONS[direction].test(caption) ||
    ARROWS[side].test(caption)
  );
}

/** Which way the control turns a list, by its words, its markup or its address. */
export function directionOf(control: Element, wordOf: WordOf): Direction | undefined {
  const { leads } = wordOf(captionOf(control));
  if (leads === "nowhere") return undefined;
  if (leads === "more") return "next";
  const named = leads ?? (["next", "previous"] as const).find((it) => isMarked(control, it));
  if (named && inPager(control, wordOf)) return named;
  const step = pageNumber(control, wordOf) === undefined ? pagesOn(control) : undefined;
  return step === 1 ? "next" : step === -1 ? "previous" : undefined;
}

export function pageNumber(control: Element, wordOf: WordOf): number | undefined {
  // The options "1", "2" and "3" of a list are not the page 123.
  const digits = control.localName === "select" ? "" : tidy(control.textContent);
  return /^\d{1,5}$/.test(digits) && (inPager(control, wordOf) || inRunOfPages(control))
    ? Number(digits)
    : undefined;
}

export function isPager(control: Element, wordOf: WordOf): boolean {
  return directionOf(control, wordOf) !== undefined || pageNumber(control, wordOf) !== undefined;
}

/** The number of the page on show: the one that is marked, or else the one that is no control. */
export function currentPage(numbered: Element): number | undefined {
  for (const element of around(numbered)) {
    const numbers = queryAll("*", element).filter((it) => /^\d+$/.test(tidy(it.textContent)));
    const current =
      numbers.find((it) =>
        it.matches("[aria-current]:not([aria-current=false]),.active,.current,.selected,:disabled"),
      ) ?? numbers.find((it) => !it.closest(CONTROLS) && !it.querySelector(CONTROLS));
    if (current) return Number(tidy(current.textContent));
  }
  return undefined;
}
