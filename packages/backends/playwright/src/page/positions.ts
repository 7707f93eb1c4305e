import { FIELDS, isOffered } from "./roles";

// Whether a control asks for a further part of a list, by the values that it sends and whatever they are called.

export const PAGE_ENTRY = /^(p|pg|page|offset|start|skip)$/i;
/** A pager has a link or two. This many others beside a link make a bar of filters. */
const FILTERS_BESIDE = 2;
/** A small number or a day, as a filter takes. A cursor is longer. */
const FILTER_VALUE = /^(\d{1,4}|\d{4}-\d\d(-\d\d)?)$/;

/** The query of a link to this very page, or what a button sends there. Of a POST, only the button's own value counts. */
function entriesOf(control: Element): [string, string][] {
  const isHere = ({ origin, pathname }: URL | HTMLAnchorElement) =>
    origin === location.origin && pathname === location.pathname;
  if (control instanceof HTMLAnchorElement)
    return isHere(control) ? [...new URLSearchParams(control.search)] : [];
  if (!(control instanceof HTMLButtonElement || control instanceof HTMLInputElement)) return [];
  const { form, name, value, type } = control;
  const action = control.getAttribute("formaction") ?? form?.getAttribute("action") ?? "";
  if (!form || type !== "submit" || !URL.canParse(action, location.href)) return [];
  if (!isHere(new URL(action, location.href))) return [];
  // Beside a field that a person sets, hidden ones keep the list's order and filters.
  const isFilter = [...form.querySelectorAll(FIELDS)].some(
    (it) => !it.matches("[type=submit],[type=button],[type=reset],[type=image],tr *") && isOffered(it),
  );
  const hidden =
    isFilter || /post/i.test(form.getAttribute("method") ?? "")
      ? []
      : form.querySelectorAll<HTMLInputElement>("input[type=hidden]");
  return [{ name, value }, ...hidden].flatMap((it): [string, string][] =>
    it.name ? [[it.name, it.value]] : [],
  );
}

/** Those of its entries in which it differs from the address on show. */
export function entriesSetBy(control: Element): [string, string][] {
  const here = new URLSearchParams(location.search);
  return entriesOf(control).filter(([name, value]) => here.get(name) !== value);
}

/** The words of a row, and of the addresses and values in it. */
function wordsIn(row: Element): string[] {
  const parts = [...row.querySelectorAll("*")].flatMap((it) => [
    it.getAttribute("href"),
    it.getAttribute("value"),
  ]);
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) parts.push(texts.currentNode.textContent);
  return wordsOf(parts.join(" "));
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The other links to this very page in the bar that holds this one. */
function fellowsOf(control: Element): Element[] {
  const bar = (control.closest("li") ?? control).parentElement;
  return [...(bar?.querySelectorAll("a[href]") ?? [])].filter(
    (it) => it !== control && entriesSetBy(it).length > 0,
  );
}

/** Filters and sort orders each lead back to the list's start, as `?sort=city&page=1` does beside `?sort=name&page=1`. */
export function startsAnew(control: Element): boolean {
  if (control instanceof HTMLAnchorElement && control.pathname !== location.pathname) {
    // So does an export, at an address of its own.
    const sent = [...new URLSearchParams(control.search)].filter(([name]) => PAGE_ENTRY.test(name));
    return sent.length > 0 && sent.every(([, value]) => value === "0") && !/\d/.test(control.pathname);
  }
  const own = entriesOf(control);
  const positions = own.filter(([name]) => PAGE_ENTRY.test(name));
  const [[name, value] = []] = positions;
  if (positions.length !== 1 || !/^[01]$/.test(value ?? "")) return false;
  return fellowsOf(control)
    .map(entriesOf)
    .some((other) => String(other) !== String(own) && other.some((it) => it[0] === name && it[1] === value));
}

/** It asks for the second page, for an offset of these rows, or for what follows a cursor. */
export function asksForMore(control: Element, rows: readonly Element[]): boolean {
  const here = new URLSearchParams(location.search);
  const entries = entriesSetBy(control).filter(([name]) => /^[01]?$/.test(here.get(name) ?? ""));
  if (entries.length === 0) return false;
  // A header may stand among the rows.
  const count = rows.filter((it) => it.localName !== "tr" || it.querySelector("td")).length;
  const positions = [2, ...(count > 1 ? [count, count + 1] : [])].map(String);
  if (entries.some(([, value]) => positions.includes(value))) return true;
  const namesLastRow = (value: string) => {
    const words = wordsOf(value);
    const first = rows.findIndex((row) => words.every((it) => wordsIn(row).includes(it)));
    return count > 1 && first === rows.length - 1;
  };
  const isInBar = fellowsOf(control).length >= FILTERS_BESIDE;
  const mayBeCursor = (value: string) => /\d/.test(value) && !(isInBar && FILTER_VALUE.test(value));
  // 0 and 1 are flags.
  return entries.every(([, value]) => !/^[01]$/.test(value) && (mayBeCursor(value) || namesLastRow(value)));
}
