import { labelDigest } from "@flow/ir/internal";
import { childrenOf, isRendered, isVisible, parentOf, queryAll, tidy } from "./dom";
import { HEADING } from "./headings";
import { takesClicks } from "./listeners";
import { captionOf } from "./names";
import { asksForMore, entriesSetBy } from "./positions";
import { CONTROLS, FIELDS, isField, isOffered, looksClickable } from "./roles";

/** How many levels above its list a pager may stand. */
const LIST_REACH = 7;
/** How many elements beside a list are looked at for a script's own controls. */
export const MAX_PLAIN = 200;
/** What stands beyond one of these belongs to another part of the page. */
export const PART =
  "li,[role=treeitem],main,section,article,dialog,aside,body,[role=main],[role=dialog],[role=tabpanel],[role=region]";
export const LIST_EDGE = `${HEADING},footer,[role=contentinfo]`;
/** What says by its markup that it sorts, searches, commands or tells. */
const ORDINARY =
  "thead,th,[role=columnheader],search,[role=search],[role=toolbar],[role=tablist],[role=menu],[role=menubar],[role=tree],dialog,[role=dialog],[role=alert],[role=status],[aria-live],output";
export const DISABLED = ":disabled,[aria-disabled=true],.disabled";
/** A longer text is no caption, nor is a sentence. */
const MAX_CAPTION = 40;
const SENTENCE = /(?<!\.)[.!?。:]$/;
/** It begins the mark of a link, which no new wording changes. */
const BY_ADDRESS = "?";
/** It begins the mark of a plain text on which the demonstration saw a script listen for clicks. */
const LISTENED_TO = "!";

export const follows = (node: Node, other: Node) =>
  (other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

/** Only a level at which such a thing stands beside a list counts towards the reach. A library wraps its table in many. */
export const saysAnything = (node: Node) =>
  node instanceof Element
    ? isRendered(node) && (/\S/.test(node.textContent ?? "") || node.querySelector(CONTROLS) !== null)
    : node instanceof Text && /\S/.test(node.data);

/** Each element that holds the list, from the innermost to the end of the reach, with what stands in it beside the list. */
export function* levelsAround(rows: readonly Element[]): Generator<{ scope: Element; beside: Node[] }> {
  let inner = new Set<Node>(rows);
  let scope = rows[0] && parentOf(rows[0]);
  for (let level = 0; scope && level < LIST_REACH; scope = parentOf(scope)) {
    const beside = [...childrenOf(scope)].filter((node) => !inner.has(node));
    yield { scope, beside };
    if (beside.some(saysAnything)) level++;
    inner = new Set([scope]);
  }
}

/** The rows of the list that holds this one. A spacer holds no text, and a pager in a table's last row spans its columns. */
export function rowsWith(row: Element): Element[] {
  return [...(row.parentNode?.children ?? [])].filter(
    (it) =>
      it.localName === row.localName &&
      it.firstChild !== null &&
      (it.localName !== "tr" || it.childElementCount * 2 > row.childElementCount),
  );
}

/** The elements before and after a list, as far as the nearest heading or the edge of its part of the page. */
function sidesOf(rows: readonly Element[]): { above: Element[]; below: Element[] } {
  const [first] = rows;
  if (!first) return { above: [], below: [] };
  const [above, below]: [Element[], Element[]] = [[], []];
  for (const { scope, beside: nodes } of levelsAround(rows)) {
    const beside = nodes.filter((it) => it instanceof Element);
    const unfold = (side: Element[]) => side.flatMap((it) => [it, ...queryAll("*", it)]);
    above.push(
      ...unfold(beside.filter((it) => !follows(it, first)).slice(-MAX_PLAIN))
        .slice(-MAX_PLAIN)
        .reverse(),
    );
    below.push(...unfold(beside.filter((it) => follows(it, first)).slice(0, MAX_PLAIN)).slice(0, MAX_PLAIN));
    if (scope.matches(PART)) break;
  }
  const near = (side: Element[]) => {
    const end = side.findIndex((it) => it.matches(LIST_EDGE));
    return side.slice(0, end < 0 ? MAX_PLAIN : end).filter((it) => !it.closest(`${ORDINARY},${LIST_EDGE}`));
  };
  return { above: near(above), below: near(below) };
}

/** What stands for a thing that could turn a list: a link's entries, or else its caption without its counts. */
function markOf(thing: Element, isBelow: boolean): string | undefined {
  const byCaption = (text: string) => labelDigest(text.replace(/\p{N}+/gu, "0"));
  if (
    thing instanceof HTMLAnchorElement &&
    !/^(#!?$|javascript:|$)/i.test(thing.getAttribute("href") ?? "")
  ) {
    if (isBelow) return undefined;
    const names = entriesSetBy(thing).map(([name]) => name);
    if (names.length > 0) return BY_ADDRESS + labelDigest(names.sort().join());
    return thing.origin === location.origin && /\D2\/?$/.test(thing.pathname + thing.hash)
      ? byCaption(captionOf(thing))
      : undefined;
  }
  // Below a list, an unknown control stops a search whether it is new or not.
  if (thing.matches(CONTROLS) || looksClickable(thing)) {
    const isPressed = !isBelow && !isField(thing) && !thing.parentElement?.closest(CONTROLS);
    const isChoice = thing.matches("select,[role=combobox]:not(input)");
    // A form that takes a text is a search.
    const searches = [...(thing.closest("form")?.querySelectorAll(FIELDS) ?? [])].some((it) =>
      it.matches("[type=search],[type=text],input:not([type])"),
    );
    if (isChoice)
      return isBelow || !searches ? byCaption(thing.getAttribute("name") ?? captionOf(thing)) : undefined;
    return isPressed && !searches ? byCaption(captionOf(thing)) : undefined;
  }
  // Nothing in the page tells of a script that listens for clicks on a plain text.
  const text = isBelow && !thing.closest(`${CONTROLS},label,td,dl`) ? ownText(thing) : "";
  return /\p{L}/u.test(text) && text.length <= MAX_CAPTION && !SENTENCE.test(text)
    ? byCaption(text)
    : undefined;
}

const ownText = (element: Element) =>
  [...element.childNodes].some((it) => it instanceof Text && it.data.trim() !== "") &&
  !element.querySelector(CONTROLS) &&
  isVisible(element)
    ? tidy(element.textContent)
    : "";

function marked({ above, below }: ReturnType<typeof sidesOf>): Map<string, Element[]> {
  const found = new Map<string, Element[]>();
  for (const side of [above, below]) {
    for (const thing of side) {
      const mark = markOf(thing, side === below);
      if (mark !== undefined && isOffered(thing)) found.set(mark, [...(found.get(mark) ?? []), thing]);
    }
  }
  return found;
}

const isListenedText = (thing: Element) => !thing.matches(CONTROLS) && takesClicks(thing);

/** Digests of what stands around a list and could turn it. */
export function marksAround(rows: readonly Element[]): string[] {
  const { above, below } = sidesOf(rows);
  return [...marked({ above, below })].map(([mark, alike]) =>
    alike.some((it) => below.includes(it) && isListenedText(it)) ? LISTENED_TO + mark : mark,
  );
}

/** A choice among parts of a list: "A–M" and "N–Z", or the pages "1" and "2". */
export function choosesPart(element: Element): boolean {
  if (!(element instanceof HTMLSelectElement) || element.length < 2) return false;
  const isPart = (label: string, index: number) =>
    /^[\p{L}\p{N}]{1,4} ?[-–—…] ?[\p{L}\p{N}]{1,4}$/u.test(label) || label === String(index + 1);
  return [...element.options].every((it, index) => isPart(tidy(it.label), index));
}

/** "Back" and "forward" stand alone together, and on a first page only the second is enabled. */
function followsDisabledFellow(control: Element, mayLead: (thing: Element) => boolean): boolean {
  const [first, second, third] = control.parentElement?.children ?? [];
  return (
    second === control &&
    !third &&
    first?.localName === control.localName &&
    first.matches(DISABLED) &&
    mayLead(first)
  );
}

/**
 * What may lead to more of a list although it does not look like a pager: a thing that the demonstration did not show
 * around it, or one that is built as a pager is. Filters come as several links, and a pager's link stands alone.
 */
export function suspectsAround(
  rows: readonly Element[],
  demonstrated: readonly string[] | undefined,
  mayLead: (thing: Element) => boolean,
): Element[] {
  const sides = sidesOf(rows);
  const things = marked(sides);
  const captioned = (marks: Iterable<string>) =>
    [...marks].filter((it) => !it.startsWith(BY_ADDRESS) && !it.startsWith(LISTENED_TO)).length;
  // As many things as there were are the same ones in other words.
  const hasGrown = captioned(things.keys()) > captioned(demonstrated ?? []);
  return [...things].flatMap(([mark, alike]) => {
    const isNew = demonstrated?.includes(mark) === false && (hasGrown || mark.startsWith(BY_ADDRESS));
    if (isNew || demonstrated?.includes(LISTENED_TO + mark)) return alike;
    const isBuiltSo = (it: Element) =>
      choosesPart(it) ||
      (alike.length === 1 && asksForMore(it, rows)) ||
      (sides.above.includes(it) && followsDisabledFellow(it, mayLead));
    return alike.filter(isBuiltSo);
  });
}
