import { parentOf } from "../dom";
import { pathFrom } from "../fields";
import { HEADING } from "../headings";
import { FIELDS, isField } from "../roles";
import { isRecord } from "./is-record";
import { inMenu, isSection, otherTexts, PAGE, TREE_ITEM } from "./markup";
import { counterpartsOf, ownCaption } from "./peers";
import { type Cut, cutBetween, cutNamed, stretchOf } from "./stretches";

export interface RecordHome {
  element: Element;
  /** Its tag and the path down to the control. For a stretch, these follow the name of its cut and a space. */
  shape: string;
  /** The records that it is nested in, such as the parents in a tree. They are part of its identity. */
  outer: Element[];
  /** The record is not the element, but the stretch of siblings around it. */
  cut?: Cut;
}

/** How far above a control its record may begin. */
const MAX_DEPTH = 14;
/** The same where only a form or a cell wraps the control. */
const MAX_WRAPPERS = 4;

/**
 * The row, card or item that a control belongs to. `shape` is the recorded one:
 * a list of one shows no repetition to go by.
 */
export function recordOf(control: Element, shape?: string): RecordHome | undefined {
  const cut = cutNamed(shape?.split(" ")[0]);
  if (cut) return recordedStretch(control, cut, shape) ?? elementAround(control);
  const home = elementAround(control, shape);
  const readable = home && (home.shape === shape || otherTexts(home.element, control) > 0);
  return readable ? home : (stretchAround(control) ?? home);
}

/** What would be the control's record if the list around it held a second one. */
export function loneRecordOf(control: Element): RecordHome | undefined {
  const element = ancestry(control, MAX_WRAPPERS).find((it) => otherTexts(it, control) > 0);
  const list = element && parentOf(element);
  if (!list || isField(control) || isSection(element) || inMenu(element)) return undefined;
  const alone = [...list.children].every((it) => it === element || it.matches(`${HEADING},script,template`));
  if (!alone || list.matches(PAGE) || element.matches("td") || element.querySelector(FIELDS))
    return undefined;
  return { element, shape: shapeOf(element, control), outer: [] };
}

function ancestry(control: Element, depth: number): Element[] {
  const found: Element[] = [];
  for (let at: Element | null = control; at && found.length < depth && !at.matches(PAGE); at = parentOf(at))
    found.push(at);
  return found;
}

function shapeOf(record: Element, control: Element, cut?: Cut): string {
  const path = [record.localName, pathFrom(record, control)].filter(Boolean).join(">");
  return cut ? `${cut} ${path}` : path;
}

function elementAround(control: Element, shape?: string): RecordHome | undefined {
  const chain: Element[] = [];
  let hinted: Element | undefined;
  for (const element of ancestry(control, MAX_DEPTH)) {
    if (chain.length === 0 && shape?.startsWith(element.localName) && shapeOf(element, control) === shape) {
      hinted = element;
    }
    if (element === hinted || isRecord(element, control, chain.length > 0)) chain.push(element);
  }
  const [inner, outer] = chain;
  const isBranch = inner?.matches(TREE_ITEM) && outer?.matches(TREE_ITEM) && !inner.closest("[class*=menu]");
  // "Edit" in a row's own list of actions is a control of the row, not a record in it.
  if (inner && outer && inner !== hinted && otherTexts(inner, control) === 0 && !isBranch) chain.shift();
  const [record, ...rest] = chain;
  return record && { element: record, shape: shapeOf(record, control), outer: rest };
}

/** The siblings of a control's wrapper that offer the same control. */
export function membersBeside(member: Element, control: Element): Element[] {
  return counterpartsOf(member, control)
    .flatMap((found) => found.find((other) => ownCaption(other) === ownCaption(control)) ?? [])
    .flatMap((other) => ancestry(other, MAX_WRAPPERS).find((it) => parentOf(it) === parentOf(member)) ?? []);
}

function stretchAround(control: Element): RecordHome | undefined {
  if (isField(control) || inMenu(control)) return undefined;
  for (const element of ancestry(control, MAX_WRAPPERS)) {
    const others = membersBeside(element, control);
    const cut = others.length > 0 ? cutBetween([element, ...others]) : undefined;
    if (cut) return { element, shape: shapeOf(element, control, cut), outer: [], cut };
  }
  return undefined;
}

function recordedStretch(control: Element, cut: Cut, shape?: string): RecordHome | undefined {
  const element = ancestry(control, MAX_WRAPPERS).find((it) => shapeOf(it, control, cut) === shape);
  return element && shape && stretchOf(element, cut) ? { element, shape, outer: [], cut } : undefined;
}
