import { normalise } from "@flow/identity/normalise";
import type { Candidate, Query } from "@flow/ir";
import { appearanceOf, groupOf } from "./appearance";
import { piecesOf } from "./columns";
import { closest, focused, langOf, memo, parentOf, queryAll } from "./dom";
import { masterOf } from "./records/detail-rows";
import { readRecord } from "./records/read-record";
import { type RecordHome, recordOf } from "./records/record-of";
import { stretchOf } from "./records/stretches";
import { refOf } from "./refs";
import { CONTROLS, controlRole, familyOf, isOffered, looksClickable, roleOf } from "./roles";
import { depthIn, scrollerOf } from "./scrolling";
import { isSecret, stateOf } from "./values";

/** A control that was recorded outside any record is not looked for in a list longer than this. */
const LONG_LIST = 50;

export const inLongList = memo((element: Element): boolean => {
  const parent = parentOf(element);
  if (!parent) return false;
  const repeated =
    parent.children[LONG_LIST] !== undefined && element.matches("tr,li,[role=row],[role=option]");
  return repeated || inLongList(parent);
});

/** The elements that could be the query's control, before any is read. */
export function controlsFor({ role, tag }: Pick<Query, "role" | "tag">): Element[] {
  const family = familyOf(role);
  const unmarked = role === "generic" || (role === "text" && tag) ? (tag ? CSS.escape(tag) : "*") : undefined;
  return queryAll(unmarked ? `${CONTROLS},${unmarked}` : CONTROLS).filter((element) => {
    const marked = controlRole(element);
    if (marked === "row" || marked === "gridcell") return marked === role;
    if (marked) return familyOf(marked) === family;
    if (!unmarked || !element.matches(unmarked)) return false;
    // Asked for no tag, anything counts that is meant to be used.
    return role === "text"
      ? !wrapsItsLike(element)
      : looksClickable(element) || (!tag && element.matches("a,[title]"));
  });
}

/** A wrapper begins with the same words as the element that it wraps, and would count as its twin. */
function wrapsItsLike(element: Element): boolean {
  const inner = element.querySelector(CSS.escape(element.localName));
  const anonymous = !element.matches("[id],[aria-label],[aria-labelledby],[data-testid]");
  return anonymous && inner?.textContent?.trim() === element.textContent?.trim();
}

export function find(query: Query): Candidate[] {
  const candidates: Candidate[] = [];
  for (const control of controlsFor(query)) {
    if (query.shape === undefined && inLongList(control)) continue;
    if (query.words && lacksWords(control, query)) continue;
    if (!isOffered(control)) continue;
    const home = recordOf(control, query.shape);
    if (query.shape !== undefined && !home) continue;
    candidates.push({
      ref: refOf(control),
      sight: appearanceOf(control, home),
      group: refOf(groupOf(control, home)),
      record: home && describeRecord(home),
      focused: control === focused() || undefined,
      ...(isSecret(control) ? {} : stateOf(control)),
    });
  }
  return candidates;
}

/** Rules out most rows of a long list by their raw text, without laying out or reading any of them. */
function lacksWords(control: Element, { words = [], shape = "" }: Query): boolean {
  const [tag] = shape.split(">");
  const row = closest(
    control,
    (it) => it.localName === tag && parentOf(it)?.children[LONG_LIST] !== undefined,
  );
  const list = row?.parentElement;
  if (!row || !list || endsOf(list).has(row)) return false;
  const text = rawText(row);
  return text !== undefined && !words.every((word) => text.includes(word));
}

/** The rows at each end of a list, a few in case some are headers. */
const endsOf = memo((list: Element) => {
  const { children } = list;
  return new Set([0, 1, 2, 3].flatMap((at) => [children[at], children[children.length - 1 - at]]));
});

const rawText = memo((row: Element) =>
  // What a field, a shadow root or the row above a detail row shows is not in `textContent`.
  masterOf(row) ||
  row.shadowRoot ||
  row.localName.includes("-") ||
  row.querySelector("input[type=text],input:not([type]),textarea")
    ? undefined
    : normalise(row.textContent ?? ""),
);

function describeRecord(home: RecordHome): Candidate["record"] {
  const scroller = scrollerOf(home.element);
  const [element = home.element] = piecesOf(home.element);
  return {
    ref: refOf(
      (home.cut && stretchOf(home.element, home.cut)?.find((it) => it instanceof Element)) || element,
    ),
    list: refOf(parentOf(element) ?? element),
    shape: home.shape,
    lang: langOf(home.element),
    fields: readRecord(home),
    offset: Math.round(depthIn(scroller)(home.element.getBoundingClientRect().top) + scroller.scrollTop),
  };
}

/** The captions of the controls on show, which tell a later step whether its target is new. */
export function offeredControls(): Element[] {
  return queryAll(CONTROLS).filter((it) => !inLongList(it) && roleOf(it) !== "text" && isOffered(it));
}
