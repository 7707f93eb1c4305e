import { computeAccessibleName } from "dom-accessibility-api";
import { memo, parentOf, tidy } from "./dom";
import { controlRole, FIELDS, isField, labelsOf } from "./roles";
import { runsOf, textOf } from "./runs";

/** Longer than any caption, so that a clickable paragraph does not fill the workflow. */
const MAX_NAME = 120;
/** How many levels out, and how many siblings along, the text beside a field may stand. */
const LABEL_REACH = 4;

export const NESTED_LIST = "ul,ol,[role=group],[role=menu],[role=listbox]";
const ICON_FONT = ".material-icons,.material-symbols-outlined";

/** Drops the marks that decorate a label, and the glyphs of icon fonts. */
export function bare(text: string): string {
  return tidy(text.replace(/\p{Co}/gu, ""))
    .slice(0, MAX_NAME)
    .replace(/^\* ?|[ :：*]+$/g, "");
}

/** The name that the page's author gave, by the standard's rules. A name from content is read as a person reads it. */
export function givenName(element: Element): string {
  if (!element.matches("[aria-label],[aria-labelledby]") && labelsOf(element).length === 0) return "";
  const name = computeAccessibleName(element, {
    computedStyleSupportsPseudoElements: false,
    // A control that a style hides behind its label has a name all the same.
    hidden: element.matches("[hidden],[aria-hidden=true]"),
    getComputedStyle: (part) => styleForName(part, element),
  });
  // A custom select lists its own value among its labels.
  return bare(isChooser(element) ? name.replace(textOf(element), "") : name);
}

/** Each element of a label is a word of its own, and what another field in it holds is no part of it. */
function styleForName(part: Element, named: Element): CSSStyleDeclaration {
  const { style } = document.createElement("span");
  const { display, visibility } = getComputedStyle(part);
  const isLeftOut = part !== named && (display === "none" || part.matches(FIELDS));
  return Object.assign(style, {
    display: isLeftOut ? "none" : "block",
    visibility: part === named ? "visible" : visibility,
  });
}

export function isChooser(element: Element): boolean {
  return element.matches("[role=combobox],[aria-haspopup=listbox]");
}

export const nameOf = memo((element: Element): string => {
  const attribute = (name: string) => bare(element.getAttribute(name) ?? "");
  return (
    givenName(element) ||
    (isField(element) && element.matches(FIELDS) ? "" : content(element)) ||
    attribute("alt") ||
    attribute("title") ||
    attribute("placeholder")
  );
});

function content(element: Element): string {
  if (element instanceof HTMLInputElement)
    return element.type === "image" ? "" : bare(element.value || element.type);
  if (isChooser(element)) return "";
  const texts = runsOf(element, {
    skip: (child) => child.matches(`[aria-hidden=true],${NESTED_LIST},${ICON_FONT}`),
    stand: (child) => child.getAttribute("aria-label") ?? child.getAttribute("alt") ?? undefined,
  }).map((run) => run.text);
  // A clickable area is known by its first line: the rest is whatever it holds today.
  const text = controlRole(element) ? texts.join(" ") : texts[0];
  return bare(text || (element.querySelector(":scope > title, svg > title")?.textContent ?? ""));
}

/** The text that a person takes for the label of a field that has none. */
export function nearbyLabel(element: Element): string {
  const follows = element.matches("[type=checkbox],[type=radio]");
  return (
    (follows && textBeside(element, "nextSibling", 2)) || textBeside(element, "previousSibling", LABEL_REACH)
  );
}

function textBeside(element: Element, side: "nextSibling" | "previousSibling", levels: number): string {
  let from: Element | null = element;
  for (let level = 0; from && level < levels; level++, from = parentOf(from)) {
    let node: Node | null = from[side];
    for (let along = 0; node && along < LABEL_REACH * 2; along++, node = node[side]) {
      // A custom select stands beside the hidden one that it replaces.
      if (node instanceof HTMLSelectElement && (node.ariaHidden === "true" || !node.checkVisibility()))
        continue;
      if (node instanceof Element && (node.matches(`${FIELDS},dl`) || node.querySelector(FIELDS))) return "";
      const runs = node instanceof Element ? runsOf(node).map((run) => run.text) : [];
      const texts = (node instanceof Text ? [node.data] : runs)
        .map(bare)
        .filter((text) => /\p{L}/u.test(text));
      const text = side === "nextSibling" ? texts[0] : texts.at(-1);
      if (text) return text;
    }
  }
  return "";
}

/** What tells one wordless button from the next. */
export function iconOf(element: Element): string {
  for (const part of [element, ...element.querySelectorAll("use,img,i,span,svg")]) {
    const source =
      part.matches("use,img,input") &&
      (part.getAttribute("href") ?? part.getAttribute("xlink:href") ?? part.getAttribute("src"));
    if (source)
      return source.startsWith("data:") ? digest(source) : source.replace(/\?.*/, "").replace(/.*[/#]/, "");
    if (part.matches(ICON_FONT)) return tidy(part.textContent);
    const classes = [...part.classList].filter((name) =>
      /^(fa|bi|mdi|ti|pi|lucide|(glyph|ui-)?icon)-|-icon$/.test(name),
    );
    if (classes.length > 0) return classes.join(" ");
  }
  const shapes = [...element.querySelectorAll("path,circle,rect,line,polyline,polygon")];
  const drawing = shapes.map(
    (shape) => shape.getAttribute("d") ?? shape.getAttribute("points") ?? shape.localName,
  );
  return drawing.length > 0 ? digest(drawing.join()) : tidy(element.textContent).slice(0, MAX_NAME);
}

function digest(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `drawing-${(hash >>> 0).toString(36)}`;
}

export function captionOf(element: Element): string {
  return nameOf(element) || (isField(element) || isChooser(element) ? nearbyLabel(element) : iconOf(element));
}
