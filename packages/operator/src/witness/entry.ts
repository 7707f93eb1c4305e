import { MAX_OPTIONS } from "../limits";
import type { Report } from "./report";

const CONTROL =
  "a[href],button,input,select,textarea,summary,label,[role=button],[role=link],[contenteditable]";
const FIELD =
  "textarea,input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio])";
const MODIFIERS = ["Control", "Alt", "Meta", "Shift"];
const EDITING = /^(Backspace|Delete|Arrow(Left|Right)|Home|End|Dead|Process|Unidentified|AltGraph|CapsLock)$/;
/** A longer caption is left out, since redaction might not recognise a piece of it. */
const MAX_CAPTION = 80;
const MAX_OPTION = 200;

const send = (report: Report) => window.__flowWitnessReport?.(report).catch(() => {});
const isField = (hit: Element) => hit.matches(FIELD) || (hit instanceof HTMLElement && hit.isContentEditable);

function hitOf(event: Event): Element | undefined {
  const [hit] = event.composedPath();
  return event.isTrusted && hit instanceof Element ? hit : undefined;
}

/** What a control is called, and never what it holds. */
function captionOf(hit: Element): string {
  const control = hit.closest(CONTROL);
  const sight = window.__flowAppearanceAt?.(hit);
  const holds = control !== null && (isField(control) || control.matches("select"));
  const captions = [
    sight?.name,
    sight?.label,
    control?.ariaLabel,
    control instanceof HTMLInputElement && (control.labels?.[0]?.textContent ?? (!holds && control.value)),
    !holds && control?.textContent,
    control?.getAttribute("name"),
  ].map((text) => (text || "").replace(/[\s"]+/g, " ").trim());
  const caption = captions.find((text) => text !== "" && text.length <= MAX_CAPTION);
  return caption ? `"${caption}"` : control ? `an unnamed ${control.localName}` : "the page";
}

/** The browser draws a select's list outside the page, where no screencast sees it. */
function offer(hit: Element): void {
  if (!(hit instanceof HTMLSelectElement) || hit.multiple || hit.size > 1 || hit.disabled) return;
  witness.select = hit;
  const options = [...hit.options].slice(0, MAX_OPTIONS).map((option) => ({
    label: option.label.slice(0, MAX_OPTION),
    disabled: option.matches(":disabled") || Boolean(option.hidden),
    selected: option.selected,
  }));
  send({ kind: "select", label: captionOf(hit), options });
}

function onPointer(event: PointerEvent): void {
  const hit = hitOf(event);
  if (!hit) return;
  const clicked = event.button === 0 && !isField(hit) ? window.__flowAppearanceAt?.(hit) : undefined;
  const verb = ["click", "middle-click", "right-click"][event.button] ?? "click";
  send({ kind: "input", description: `${verb} ${captionOf(hit)}`, clicked });
  offer(hit);
}

function onKey(event: KeyboardEvent): void {
  const hit = hitOf(event);
  if (!hit || MODIFIERS.includes(event.key)) return;
  const character = [...event.key].length === 1;
  // With Alt, many keyboards give further characters.
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const types = (character && !shortcut) || (isField(hit) && EDITING.test(event.key));
  const keys = [...MODIFIERS.filter((it) => event.getModifierState(it)), event.key].join("+");
  send({ kind: "input", description: types ? `type into ${captionOf(hit)}` : `press ${keys}` });
  if (event.key === " " || (event.altKey && event.key === "ArrowDown")) offer(hit);
}

/** A paste, or text from an input method, comes with no key. */
function onText(event: InputEvent): void {
  const hit = hitOf(event);
  if (hit && /^insert(Text|From|Composition)/.test(event.inputType))
    send({ kind: "input", description: `type into ${captionOf(hit)}` });
}

const witness: NonNullable<Window["__flowWitness"]> = {};
if (!window.__flowWitness) {
  Object.defineProperty(window, "__flowWitness", { value: witness });
  addEventListener("pointerdown", onPointer, true);
  addEventListener("keydown", onKey, true);
  addEventListener("beforeinput", onText, true);
}
