import { labelDigest } from "@flow/ir/internal";
import { childrenOf, isRendered, isVisible, parentOf, queryAll, tidy } from "./dom";
import { captionOf } from "./names";
import { CONTROLS, FIELDS, isField, isOffered, looksClickable } from "./roles";

/** How many levels above its list a pager may stand. */
export const LIST_REACH = 7;
/** How many elements beside a list are looked at for a script's own controls. */
export const MAX_PLAIN = 200;
/** What stands beyond one of these belongs to another part of the page. */
export const PART =
  "li,[role=treeitem],main,section,article,dialog,aside,body,[role=main],[role=dialog],[role=tabpanel],[role=region]";
export const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading],footer,[role=contentinfo]";
/** What says by its markup that it sorts, searches, commands or tells. */
const ORDINARY =
  "thead,th,[role=columnheader],search,[role=search],[role=toolbar],[role=tablist],[role=menu],[role=menubar],[role=tree],dialog,[role=dialog],[role=alert],[role=status],[aria-live],output";
/** A longer text is no caption, nor is a sentence. */
const MAX_CAPTION = 40;
const SENTENCE = /(?<!\.)[.!?。:]$/;
/** It begins the mark of a link, which no new wording changes. */
const BY_ADDRESS = "?";

export const follows = (node: Node, other: Node) =>
  (other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

/** Only a level at which such a thing stands beside a list counts towards the reach. A library wraps its table in many. */
export const saysAnything = (node: Node) =>
  node instanceof Element
    ? isRendered(node) && (/\S/.test(node.textContent ?? "") || node.querySelector(CONTROLS) !== null)
    : node instanceof Text && /\S/.test(node.data);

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
  const [above, below]: [Element[], Element[]] = [[], []];
  let inner = new Set(rows);
  let scope = first && parentOf(first);
  for (let level = 0; scope && first && level < LIST_REACH; level++) {
    const beside = [...childrenOf(scope)].filter(
      (it): it is Element => it instanceof Element && !inner.has(it),
    );
    const unfold = (side: Element[]) => side.flatMap((it) => [it, ...queryAll("*", it)]);
    above.push(
      ...unfold(beside.filter((it) => !follows(it, first)).slice(-MAX_PLAIN))
        .slice(-MAX_PLAIN)
        .reverse(),
    );
    below.push(...unfold(beside.filter((it) => follows(it, first)).slice(0, MAX_PLAIN)).slice(0, MAX_PLAIN));
    inner = new Set([scope]);
    scope = scope.matches(PART) ? null : parentOf(scope);
  }
  const near = (side: Element[]) => {
    const end = side.findIndex((it) => it.matches(HEADING));
    return side.slice(0, end < 0 ? MAX_PLAIN : end).filter((it) => !it.closest(`${ORDINARY},${HEADING}`));
  };
  return { above: near(above), below: near(below) };
}

/** The entries of its query by which a link to this very page differs from the address on show. */
function entriesSetBy(link: HTMLAnchorElement): [string, string][] {
  if (link.origin !== location.origin || link.pathname !== location.pathname) return [];
  const here = new URLSearchParams(location.search);
  return [...new URLSearchParams(link.search)].filter(([name, value]) => here.get(name) !== value);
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

/** Digests of what stands around a list and could turn it. */
export const marksAround = (rows: readonly Element[]): string[] => [...marked(sidesOf(rows)).keys()];

/**
 * What may lead to more of a list although it does not look like a pager: a thing that the demonstration did not show
 * around it, or a link that alone counts this page's address up. Filters come as several links, and pages begin at 1.
 */
export function suspectsAround(
  rows: readonly Element[],
  demonstrated: readonly string[] | undefined,
): Element[] {
  const things = marked(sidesOf(rows));
  const captioned = (marks: Iterable<string>) => [...marks].filter((it) => !it.startsWith(BY_ADDRESS)).length;
  // As many things as there were are the same ones in other words.
  const hasGrown = captioned(things.keys()) > captioned(demonstrated ?? []);
  return [...things].flatMap(([mark, alike]) => {
    const isNew = demonstrated?.includes(mark) === false && (hasGrown || mark.startsWith(BY_ADDRESS));
    const [link, ...more] = alike;
    const countsUp =
      link instanceof HTMLAnchorElement &&
      more.length === 0 &&
      entriesSetBy(link).some(
        ([name, value]) => value === "2" && !new URLSearchParams(location.search).has(name),
      );
    return isNew || countsUp ? alike : [];
  });
}
