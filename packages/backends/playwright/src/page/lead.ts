import { isVisible, memo, parentOf } from "./dom";
import { PART_TITLE } from "./headings";
import { CONTROLS, DIALOG, FIELDS } from "./roles";
import { textOf } from "./runs";

const NO_LEAD = `${CONTROLS},${FIELDS},label,table,[role=alert],[role=status]`;
const MAX_LENGTH = 200;
const BOLD = 600;

const holds = (element: Element, selector: string) =>
  element.matches(selector) || element.querySelector(selector) !== null;

/** The first text of a dialog that is neither its title nor a part of a control. */
function questionOf(element: Element): string {
  if (!holds(element, `${NO_LEAD},${PART_TITLE}`)) return textOf(element);
  if (element.matches(`${NO_LEAD},${PART_TITLE}`)) return "";
  return [...element.children].reduce((found, it) => found || (isVisible(it) ? questionOf(it) : ""), "");
}

/** Whether it is bolder or larger than the text of the part that it opens. */
function standsOut(element: Element, part: Element): boolean {
  const inner = element.childNodes.length === 1 ? (element.firstElementChild ?? element) : element;
  const [own, plain] = [getComputedStyle(inner), getComputedStyle(part)];
  return (
    (Number(own.fontWeight) >= BOLD && Number(plain.fontWeight) < BOLD) ||
    Number.parseFloat(own.fontSize) > Number.parseFloat(plain.fontSize)
  );
}

const leadOfPart = memo((part: Element): string => {
  if (part.matches(DIALOG)) return questionOf(part);
  const first = part.firstElementChild;
  if (part.matches("body,main") || first?.matches(PART_TITLE)) return "";
  const isTitle = first && !holds(first, NO_LEAD) && isVisible(first) && standsOut(first, part);
  const parent = parentOf(part);
  return (isTitle && textOf(first)) || (parent ? leadOfPart(parent) : "");
});

/** What tells a person what a button is about, where no heading does. */
export function leadOf(button: Element): string {
  const parent = parentOf(button);
  const lead = parent ? leadOfPart(parent) : "";
  return lead.length <= MAX_LENGTH ? lead : "";
}
