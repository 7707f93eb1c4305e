import { childrenOf, focused, hintsOf, isRendered, tidy } from "./dom";

export interface Run {
  text: string;
  element: Element;
}

export const UNREAD = new Set([
  "script",
  "style",
  "noscript",
  "template",
  "select",
  "textarea",
  "iframe",
  "object",
]);
const MAX_STUB = 200;
const EMPHASIS = new Set(["b", "strong", "em", "i", "u", "span", "font"]);

/** Whether the element only highlights part of a longer text, as a search does with what was typed. */
export function isHighlight(element: Element): boolean {
  if (element.localName === "mark" || element.localName === "wbr") return true;
  if (!EMPHASIS.has(element.localName) || element.childElementCount > 0) return false;
  const before = element.previousSibling instanceof Text ? element.previousSibling.data : "";
  const after = element.nextSibling instanceof Text ? element.nextSibling.data : "";
  if (!before.trim() && !after.trim()) return false;
  if (/highlight|match/i.test(hintsOf(element))) return true;
  const search = focused();
  const typed = search instanceof HTMLInputElement ? tidy(search.value).toLowerCase() : "";
  const text = tidy(element.textContent).toLowerCase();
  if (text === typed) return true;
  const bold = element.localName !== "span";
  return (
    bold &&
    ((/\p{L}$/u.test(before) && /^\p{L}/u.test(text)) || (/^\p{L}/u.test(after) && /\p{L}$/u.test(text)))
  );
}

/** A text that was cut short, as its element or that one's parent gives it whole in a tooltip or a label. */
function uncut(text: string, element: Element): string {
  const [, start, end] = (text.length < MAX_STUB && /^(.*?)\s*(?:…|\.{3})\s*(.*)$/.exec(text)) || [];
  if (start === undefined || end === undefined || start + end === "") return text;
  const wholes = [element, element.parentElement].flatMap((it) => [it?.getAttribute("title"), it?.ariaLabel]);
  const fits = (whole: string) =>
    whole.length > start.length + end.length && whole.startsWith(start) && whole.endsWith(end);
  return wholes.map((it) => tidy(it ?? "")).find(fits) ?? text;
}

/** The visible texts under an element, cut wherever one element ends and another begins. */
export function runsOf(
  root: Element,
  options: { skip?: (element: Element) => boolean; stand?: (element: Element) => string | undefined } = {},
): Run[] {
  const runs: Run[] = [];
  const visit = (element: Element) => {
    let pending = "";
    const flush = () => {
      const text = pending && tidy(pending);
      if (text) runs.push({ text: uncut(text, element), element });
      pending = "";
    };
    for (const node of childrenOf(element)) {
      if (node instanceof Text) pending += node.data;
      if (!(node instanceof Element)) continue;
      if (isHighlight(node)) {
        pending += node.textContent;
        continue;
      }
      flush();
      if (options.skip?.(node) || !isRendered(node)) continue;
      const text = options.stand?.(node);
      if (text) runs.push({ text, element: node });
      else if (!UNREAD.has(node.localName)) visit(node);
    }
    flush();
  };
  visit(root);
  return runs;
}

export function textOf(element: Element): string {
  return runsOf(element)
    .map((run) => run.text)
    .join(" ");
}
