import { eventTarget, isVisible, queryAll } from "../dom";
import { controlRole, familyOf, isEditor, SLIDER } from "../roles";
import { chordOf, isCommand, keyOf, typesWithOption } from "./chords";
import { expectKeyedClick, isToggle, reportClick, toggled } from "./pointer";
import { meantBy, recordedControlOf } from "./recorded-control";
import { report } from "./steps";
import { fieldAt, onEditingKey, onSliding } from "./typing";

export const NO_STEP = /^(Alt|AltGraph|Control|Meta|Shift|CapsLock|Dead|Process|Unidentified|F5|F11|F12)$/;
const MOVES_CARET = /^(ArrowLeft|ArrowRight|Home|End|PageUp|PageDown)$/;
const SLIDES = /^(Arrow\w+|Home|End|PageUp|PageDown)$/;
const SCROLLS = /^(Home|End|PageUp|PageDown)$/;
const EDITING_SHORTCUT = /^([acvxyz]|Backspace|Delete|Arrow\w+|Home|End)$/i;
const HIGHLIGHTED =
  "[aria-selected=true],.active,.selected,.highlighted,.focused,.ui-state-active,.tt-cursor";
const SUGGESTIONS =
  "[role=listbox],[class*=suggest],[class*=autocomplete],[class*=typeahead],[class*=dropdown-menu]";

function onKey(event: KeyboardEvent): void {
  const hit = eventTarget(event);
  if (!event.isTrusted || !hit || NO_STEP.test(keyOf(event)) || event.isComposing) return;
  expectKeyedClick(false);
  const key = keyOf(event);
  if (hit.matches(SLIDER) && SLIDES.test(key)) {
    onSliding(hit);
    return;
  }
  const command = isCommand(event);
  const field = fieldAt(hit);
  if (field && typesWithOption(event)) return;
  const role = controlRole(hit);
  const activates = !command && (key === "Enter" || (key === " " && !field));
  // In a rich editor, what is selected decides what the toolbar acts on.
  const selectsForFormatting = command && key === "a" && field !== undefined && isEditor(field);
  const option = (activates || (key === "Tab" && field)) && highlightedOption(hit);
  if (option) {
    // Which suggestion was taken matters, not how many arrows led to it.
    report(
      { action: "click", target: recordedControlOf(meantBy(option)), onPress: true },
      { afterArrows: true },
    );
  } else if (
    field &&
    !selectsForFormatting &&
    (command ? EDITING_SHORTCUT.test(key) : MOVES_CARET.test(key))
  ) {
    return;
  } else if (field && !command && (key.length === 1 || key === "Backspace" || key === "Delete")) {
    onEditingKey(field, key);
    return;
  } else if (activates && role && familyOf(role) === "pressed") {
    reportClick(
      hit,
      {
        action: "click",
        target: recordedControlOf(hit),
        onPress: hit.matches("a,button,input") ? undefined : true,
      },
      { afterArrows: true },
    );
  } else if (key === " " && isToggle(hit)) {
    report({ action: "check", target: recordedControlOf(hit), checked: toggled(hit) });
  } else if (!command && changesNothingItself(key, hit, field)) {
    return;
  } else {
    const control = field ?? (hit.matches("html,body") ? undefined : hit);
    report({ action: "press", key: chordOf(event), target: control && recordedControlOf(control) });
  }
  expectKeyedClick(true);
}

/** Keys that move the focus or the page, or whose effect arrives as an input event of its own. */
function changesNothingItself(key: string, hit: Element, field?: Element): boolean {
  if (key === "Tab") return !field;
  if (hit instanceof HTMLSelectElement || hit.matches("input[type=radio]")) return key !== "Enter";
  if (key.startsWith("Arrow"))
    return hit.matches("textarea,[contenteditable],input[type=number],input[type*=date],input[type=time]");
  return SCROLLS.test(key);
}

function highlightedOption(hit: Element): Element | undefined {
  const active = document.getElementById(hit.getAttribute("aria-activedescendant") ?? "");
  if (active && isVisible(active)) return active;
  if (!hit.matches("input,[role=combobox],[role=listbox]")) return undefined;
  const { bottom, top } = hit.getBoundingClientRect();
  const touches = (list: Element) => {
    const box = list.getBoundingClientRect();
    return (
      list === hit || Math.min(Math.abs(box.top - bottom), Math.abs(box.bottom - top)) < (bottom - top) * 2
    );
  };
  return queryAll(SUGGESTIONS)
    .filter(touches)
    .flatMap((list) => [...list.querySelectorAll(HIGHLIGHTED)])
    .find((option) => isVisible(option) && !option.contains(hit));
}

export function followKeys(): void {
  addEventListener("keydown", onKey, true);
}
