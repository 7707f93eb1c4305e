// Whether a control asks for a further part of a list, by the values that it sends and whatever they are called.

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
  const hidden = /post/i.test(form.getAttribute("method") ?? "")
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
  // 0 and 1 are flags.
  return entries.every(([, value]) => (/\d/.test(value) ? !/^[01]$/.test(value) : namesLastRow(value)));
}
