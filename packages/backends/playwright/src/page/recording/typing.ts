import { privacyWords } from "@flow/locale";
import { closest, eventTarget, tidy } from "../dom";
import { captionOf } from "../names";
import { isEditor, SLIDER } from "../roles";
import { isSecret, isTextField, optionsOf, stateOf } from "../values";
import { type PageStep, send } from "./messages";
import { noteGivenFocus, recordedControlOf } from "./recorded-control";
import { isFromOutside, isPageRunning, report, revise } from "./steps";

type Fill = Extract<PageStep, { action: "fill" }>;

let typing: { field: Element; step: Fill; keys: string } | undefined;
/** What each field held when it gained the focus. */
const held = new WeakMap<Element, string>();

export function fieldAt(hit: Element | null): Element | undefined {
  return hit && isTextField(hit) ? hit : closest(hit, isEditor);
}

const contentOf = (field: Element) => stateOf(field).value ?? "";
const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** By what the page declares, or by the dots that it shows. A label can only add a secret. */
function secretKind(field: Element): Fill["secret"] {
  const group = field.matches("[maxlength='1']") ? field.closest("fieldset,[role=group],form") : undefined;
  const boxes = [...(group?.querySelectorAll("[maxlength='1']") ?? [])];
  const label = `${captionOf(field)} ${group?.ariaLabel ?? ""} ${tidy(group?.textContent).slice(0, 200)}`;
  const isDeclared = (boxes[0] ?? field).matches("[autocomplete=one-time-code]");
  if (isDeclared || privacyWords.has(label, "oneTimeCode")) return "code";
  if (!isSecret(field)) return undefined;
  return field.matches("[autocomplete=new-password]") ? "new-password" : "password";
}

/** All that goes into one field, until another step begins, is one step. */
function begin(field: Element, previous: string) {
  if (typing?.field === field) return typing;
  const target = recordedControlOf(field);
  const autocomplete = field.getAttribute("autocomplete") ?? undefined;
  const step: Fill = {
    action: "fill",
    target,
    text: previous,
    previous,
    secret: secretKind(field),
    autocomplete,
  };
  const finish = () => {
    const shown = contentOf(field);
    if (shown !== step.text) revise(field.matches(SLIDER) ? { ...step, text: shown } : { ...step, shown });
    held.set(field, shown);
    typing = undefined;
  };
  report(step, { finish });
  typing = { field, step, keys: "" };
  return typing;
}

function update(field: Element): void {
  if (typing?.field !== field) return;
  const value = contentOf(field);
  if (field.matches(SLIDER) && value === typing.step.text) return;
  // A field that takes its text and empties itself, as the last box of a code may, was still typed into.
  if (value === "" && typing.keys !== "" && typing.step.text !== typing.step.previous) return;
  // Where a mask added only punctuation, the keys are what a person would type again. In an amount it is meant.
  const masked = typing.keys !== "" && letters(typing.keys) === letters(value) && !/[.,]\d\d$/.test(value);
  typing.step.text = masked && !typing.step.secret ? typing.keys : value;
  revise(typing.step);
}

/** Whatever gesture moves a slider, the step is the value at which it comes to rest. */
export function onSliding(slider: Element): void {
  begin(slider, contentOf(slider));
}

/** A key that edits the field. A mask may swallow it and set the value with no input event. */
export function onEditingKey(field: Element, key: string): void {
  const { step } = begin(field, contentOf(field));
  step.keystrokes = true;
  if (typing) typing.keys = key.length === 1 ? typing.keys + key : "";
}

function onBeforeInput(event: InputEvent): void {
  const field = fieldAt(eventTarget(event));
  if (!field || !event.isTrusted || event.inputType.startsWith("format")) return;
  if (/^insert(LineBreak|Paragraph)$/.test(event.inputType)) {
    if (field instanceof HTMLInputElement) return;
    send({ type: "retract", action: "press" });
  }
  begin(field, contentOf(field));
  // A rich editor may cancel the event and change its content itself.
  if (isEditor(field)) requestAnimationFrame(() => update(field));
}

function onInput(event: Event): void {
  const hit = eventTarget(event);
  if (!hit || !isFromOutside(event)) return;
  const field = fieldAt(hit);
  if (field) {
    // A toolbar's command changes an editor with no typing, and its click is the step.
    if (isEditor(field) && typing?.field !== field) return;
    begin(field, held.get(field) ?? "");
    update(field);
  } else if (hit instanceof HTMLSelectElement) {
    const initial = [...hit.options].find((option) => option.defaultSelected)?.label;
    const previous = held.get(hit) ?? tidy(initial);
    report({
      action: "select",
      target: recordedControlOf(hit),
      options: optionsOf(hit.selectedOptions),
      previous,
    });
  } else if (hit instanceof HTMLInputElement && hit.files) {
    report({
      action: "upload",
      target: recordedControlOf(hit),
      files: [...hit.files].map((file) => file.name),
    });
  }
}

export function followTyping(): void {
  addEventListener("beforeinput", onBeforeInput, true);
  addEventListener("input", onInput, true);
  // A slider that saves as it is let go must have its value by then.
  for (const type of ["pointermove", "pointerup", "mouseup"])
    addEventListener(type, () => typing?.field.matches(SLIDER) && update(typing.field), true);
  addEventListener(
    "keyup",
    (event) => typing && event.key !== "Tab" && eventTarget(event) === typing.field && update(typing.field),
    true,
  );
  addEventListener(
    "focusin",
    (event) => {
      const hit = eventTarget(event);
      noteGivenFocus(isPageRunning() ? hit : null);
      if (hit && !isSecret(hit)) held.set(hit, contentOf(hit));
    },
    true,
  );
}
