import { closest, hintsOf, isVisible, parentOf } from "./dom";

const PRESSED = ["button", "link", "menuitem", "tab", "option", "treeitem", "row", "gridcell"];
const TOGGLED = ["checkbox", "switch", "radio", "menuitemcheckbox", "menuitemradio"];
const ENTERED = ["textbox", "searchbox", "combobox", "spinbutton", "slider"];
const ARIA_ROLES = new Set([...PRESSED, ...TOGGLED, ...ENTERED]);

export const FIELDS =
  "input:not([type=hidden]),select,textarea,[contenteditable]:not([contenteditable=false])";
export const CONTROLS = `a,area[href],button,summary,${FIELDS},${[...ARIA_ROLES].map((role) => `[role=${role}]`)}`;

export const SLIDER = "input[type=range],[role=slider]";
const COMBOBOX_INPUT = "input[role=combobox]";
/** How many elements may wrap a custom select's input, and how many pixels high they may be. */
const SHELL_DEPTH = 3;
const SHELL_HEIGHT = 64;

const INPUT_ROLES: Readonly<Record<string, string>> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  file: "file",
  range: "slider",
};

/** The role of an element that is a control by its markup. */
export function controlRole(element: Element): string | undefined {
  if (element instanceof HTMLInputElement) {
    return element.type === "hidden" ? undefined : (INPUT_ROLES[element.type] ?? "textbox");
  }
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLTextAreaElement || isEditor(element)) return "textbox";
  const role = element.getAttribute("role");
  if (role && ARIA_ROLES.has(role)) return role;
  if (element.localName === "button" || element.localName === "summary") return "button";
  if (element.localName !== "a" && element.localName !== "area") return undefined;
  return element.hasAttribute("href") || element.hasAttribute("onclick") ? "link" : undefined;
}

export function isEditor(element: Element): element is HTMLElement {
  return (
    element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable
  );
}

/** Whether only a script or a style says that the element can be clicked. */
export function looksClickable(element: Element): boolean {
  if (element.matches("[onclick],[ondblclick],[onmousedown],[draggable=true],[tabindex='0']")) return true;
  const { cursor } = getComputedStyle(element);
  const parent = parentOf(element);
  return /pointer|grab|move/.test(cursor) && (!parent || getComputedStyle(parent).cursor !== cursor);
}

/** "text" is an element that gives no sign of being clickable. */
export function roleOf(element: Element): string {
  return controlRole(element) ?? (looksClickable(element) ? "generic" : "text");
}

/** Controls of one family can stand in for each other. */
export function familyOf(role: string): string {
  if (PRESSED.includes(role) || role === "generic" || role === "text") return "pressed";
  if (TOGGLED.includes(role)) return "toggled";
  return ENTERED.includes(role) ? "entered" : role;
}

/** A button that says whether it is on. */
export function isToggleButton(element: Element): boolean {
  return controlRole(element) === "button" && /^(true|false|mixed)$/.test(element.ariaPressed ?? "");
}

export function isField(element: Element): boolean {
  return familyOf(controlRole(element) ?? "text") !== "pressed";
}

/** The control that input on this element reaches. */
export function controlAt(hit: Element): Element | undefined {
  const slider = sliderAround(hit);
  if (slider) return slider;
  const found = closest(hit, (it) => controlRole(it) !== undefined || labelled(it) !== undefined);
  if (!found || found.matches("[role=row],[role=gridcell]")) return comboboxAround(hit) ?? found;
  // What a custom select shows is its value, which is no control of its own.
  const shown = found.matches(`[role=textbox]:not(${FIELDS})`) && found.closest("[role=combobox]");
  return shown || (labelled(found) ?? found);
}

/** A custom select draws its value beside a hidden input, and passes clicks on either to the input. */
function shellOf(input: Element): Element | undefined {
  if (!input.matches(COMBOBOX_INPUT)) return undefined;
  let shell: Element | undefined;
  for (let at = parentOf(input), level = 0; at && level < SHELL_DEPTH; at = parentOf(at), level++) {
    const others = at.querySelectorAll(`${CONTROLS},label`).length > 1;
    if (others || at.getBoundingClientRect().height > SHELL_HEIGHT) break;
    shell = at;
  }
  return shell;
}

/** What a slider's thumb moves along: the largest part around it that holds no other control and no words. */
export function trackOf(slider: Element): Element {
  let track = slider;
  for (let at = parentOf(slider), level = 0; at && level < SHELL_DEPTH; at = parentOf(at), level++) {
    const { width, height } = at.getBoundingClientRect();
    const others = [...at.querySelectorAll(CONTROLS)].some((it) => !it.matches(SLIDER) && isVisible(it));
    if (others || Math.min(width, height) > SHELL_HEIGHT || /\p{L}/u.test(at.textContent ?? "")) break;
    track = at;
    if (Math.max(width, height) > SHELL_HEIGHT) break;
  }
  // A native slider is its own track.
  const own = slider.getBoundingClientRect();
  return Math.max(own.width, own.height) > SHELL_HEIGHT ? slider : track;
}

/** Of a track with two thumbs, the one that was hit. */
function sliderAround(hit: Element): Element | undefined {
  for (let at: Element | null = hit, level = 0; at && level < SHELL_DEPTH; at = parentOf(at), level++) {
    const [slider, other] = at.matches(SLIDER) ? [at] : at.querySelectorAll(SLIDER);
    if (slider) return !other && trackOf(slider).contains(hit) ? slider : undefined;
  }
  return undefined;
}

function comboboxAround(hit: Element): Element | undefined {
  for (let at: Element | null = hit, level = 0; at && level < SHELL_DEPTH; at = parentOf(at), level++) {
    if (/remove|clear|close/i.test(hintsOf(at))) return undefined;
    const input = at.querySelector(COMBOBOX_INPUT);
    if (input) return shellOf(input)?.contains(hit) ? input : undefined;
  }
  return undefined;
}

function labelled(element: Element): Element | undefined {
  return (element instanceof HTMLLabelElement && element.control) || undefined;
}

export function labelsOf(element: Element): Element[] {
  return "labels" in element && element.labels instanceof NodeList
    ? [...element.labels].filter((label) => label instanceof Element)
    : [];
}

/** The visible elements through which a person reaches the control: a styled checkbox shows only its label. */
export function facesOf(element: Element): Element[] {
  const toggled = familyOf(controlRole(element) ?? "text") === "toggled";
  const track = element.matches(SLIDER) ? trackOf(element) : undefined;
  return [element, ...(toggled ? labelsOf(element) : []), track ?? shellOf(element) ?? []]
    .flat()
    .filter(isVisible);
}

export function isOffered(element: Element): boolean {
  // A file input is usually hidden behind a button.
  return controlRole(element) === "file" || facesOf(element).length > 0;
}

export const DIALOG = "dialog,[role=dialog],[role=alertdialog]";
