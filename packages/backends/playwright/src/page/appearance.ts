import type { Appearance } from "@flow/ir";
import { closest, memo, parentOf, queryAll } from "./dom";
import { slotOf } from "./fields";
import { SUBHEADING } from "./headings";
import { leadOf } from "./lead";
import { bare, captionOf, givenName, iconOf, isChooser, nameOf, nearbyLabel } from "./names";
import type { RecordHome } from "./records/record-of";
import { CONTROLS, controlRole, facesOf, isField, isOffered, roleOf } from "./roles";
import { textOf } from "./runs";

const GROUP =
  "form,dialog,nav,header,footer,aside,section,main,body,[role=dialog],[role=alertdialog],[role=toolbar],[role=menu],[role=tablist],[role=navigation]";
const TITLE = `${SUBHEADING},legend,caption`;
/** How many siblings above an element its heading may stand. */
const TITLE_REACH = 6;

/** The form, toolbar or record whose controls are seen together. */
export function groupOf(control: Element, record?: RecordHome): Element {
  return record?.element ?? closest(parentOf(control), (it) => it.matches(GROUP)) ?? document.documentElement;
}

export function appearanceOf(control: Element, record?: RecordHome): Appearance {
  const attribute = (name: string) => control.getAttribute(name) || undefined;
  const name = nameOf(control);
  const labelled = isField(control) || isChooser(control);
  const [previous, next] = record ? [] : neighboursOf(control);
  const role = roleOf(control);
  return {
    role,
    tag: control.localName,
    name: name || undefined,
    label: (labelled && !name && !record && nearbyLabel(control)) || undefined,
    icon: (!labelled && !name && iconOf(control)) || undefined,
    id: attribute("id"),
    testId:
      attribute("data-testid") ?? attribute("data-test") ?? attribute("data-cy") ?? attribute("data-qa"),
    field: attribute("name"),
    type: typeOf(control),
    href: hrefOf(control),
    container: containerOf(record?.element ?? control) || undefined,
    lead: (role === "button" && !record && leadOf(control)) || undefined,
    monthAt: monthIn(attribute("placeholder")),
    frame: frameName(),
    slot: record ? slotOf(record.element, control) || undefined : undefined,
    previous,
    next,
    box: record ? undefined : boxOf(control),
  };
}

/** What the page around this frame calls it or, failing that, what it shows. */
function frameName(): string | undefined {
  if (window === window.top) return undefined;
  const { frameElement } = window;
  const shows = `${location.pathname.replace(/.*\/(?=.)/, "")}${location.search}`;
  return (
    window.name ||
    frameElement?.id ||
    frameElement?.getAttribute("title") ||
    shows.replace(/[^/?&=]*\d[^/?&=]*/g, "*")
  );
}

/** In "DD/MM/YYYY", "TT.MM.JJJJ" or "ДД.ММ.ГГГГ". */
function monthIn(placeholder = ""): number | undefined {
  const groups = /^(\p{L}{1,4})[./-](\p{L}{1,4})[./-](\p{L}{1,4})$/u.exec(placeholder.replaceAll(" ", ""));
  const at = groups?.slice(1).findIndex((it) => /^[mмμ]+$/i.test(it)) ?? -1;
  return at < 0 ? undefined : at;
}

function typeOf(control: Element): string | undefined {
  if (!(control instanceof HTMLInputElement || control instanceof HTMLButtonElement)) return undefined;
  // A button's type is "submit" by default, even where there is no form to submit.
  return control.type === "submit" && !control.form ? "button" : control.type;
}

/** Where a link leads, without the application's own origin, which differs from one instance to the next. */
function hrefOf(control: Element): string | undefined {
  if (!(control instanceof HTMLAnchorElement) || !/^https?:$/.test(control.protocol)) return undefined;
  if (/^#?$/.test(control.getAttribute("href") ?? "")) return undefined;
  return control.origin === location.origin ? control.href.slice(control.origin.length) : control.href;
}

function boxOf(control: Element): Appearance["box"] {
  const { left, top, width, height } = (facesOf(control)[0] ?? control).getBoundingClientRect();
  const share = (pixels: number) => Math.round((pixels / Math.max(1, innerWidth)) * 1000) / 1000;
  return [share(left + scrollX), share(top + scrollY), share(width), share(height)];
}

/** The title of the nearest part of the page around the element that has one. The page's own title is none. */
function containerOf(element: Element): string {
  const parent = parentOf(element);
  if (!parent) return "";
  let above = element.previousElementSibling;
  // Rows and items share their list's title, and one of them may hold a heading of its own.
  for (let reach = 0; above && above.localName !== element.localName && reach < TITLE_REACH; reach++) {
    if (above.matches(TITLE) && above.checkVisibility()) return bare(textOf(above));
    above = above.previousElementSibling;
  }
  return titleOf(parent);
}

const titleOf = memo((element: Element): string => {
  if (element.matches("body,main")) return "";
  const first = element.firstElementChild;
  const heading = first?.matches(TITLE)
    ? first
    : first?.matches("header,[class*=head]") && first.querySelector(TITLE);
  const own = (!controlRole(element) && givenName(element)) || (heading ? bare(textOf(heading)) : "");
  if (own) return own;
  return element.matches("nav,header,footer,aside,dialog") ? element.localName : containerOf(element);
});

const membersOf = memo((group: Element) => queryAll(CONTROLS, group));

function neighboursOf(control: Element): (string | undefined)[] {
  const group = groupOf(control);
  const members = membersOf(group);
  const at = members.indexOf(control);
  return [members[at - 1], members[at + 1]].map((other) =>
    at >= 0 && other && isBeside(other, control) && isOffered(other)
      ? captionOf(other) || undefined
      : undefined,
  );
}

/** Near in the page's structure, and of the same kind, so that no row of data counts as a neighbour. */
function isBeside(other: Element, control: Element): boolean {
  if (isField(control)) return isField(other);
  const [mine, theirs] = [parentOf(control), parentOf(other)];
  return mine === theirs || (mine !== null && theirs !== null && parentOf(mine) === parentOf(theirs));
}
