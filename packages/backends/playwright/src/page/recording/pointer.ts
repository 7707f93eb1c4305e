import type { RecordedControl } from "@flow/ir/internal";
import { closest, eventTarget, within } from "../dom";
import { controlAt, controlRole, familyOf, isToggleButton, looksClickable, SLIDER } from "../roles";
import { isSecret, stateOf } from "../values";
import { modifiersOf } from "./chords";
import { reportHovers } from "./hovering";
import { type PageStep, send } from "./messages";
import { meantBy, recordedControlOf } from "./recorded-control";
import { isFromOutside, report, revise } from "./steps";
import { onSliding } from "./typing";

/** Further than a hand slips during a click. */
export const DRAG_PIXELS = 12;
export const BUTTONS = [undefined, "middle", "right"] as const;

type Click = Extract<PageStep, { action: "click" }>;

let press: { control: Element; target: RecordedControl; click?: Click; x: number; y: number } | undefined;
/** A key has been reported, and the click that the browser makes of it is not a second step. */
let keyed = false;

/** The press was a drag or a slide, and the click that ends it is no step either. */
let gestured = false;

export function expectKeyedClick(expected: boolean): void {
  keyed = expected;
  gestured = false;
  press = undefined;
}

export function isToggle(control: Element): boolean {
  return familyOf(controlRole(control) ?? "") === "toggled";
}

/** The state that a toggle is about to take. */
export function toggled(control: Element): boolean {
  return /radio/.test(controlRole(control) ?? "") || !stateOf(control).checked;
}

/** A click on a toggle button stands for the state that it left. One that leaves the button off was only a click. */
export function reportClick(control: Element, click: Click, options: { afterArrows?: boolean } = {}): void {
  const { target } = click;
  if (!isToggleButton(control) || click.button || click.modifiers) {
    report(click, options);
    return;
  }
  const was = control.ariaPressed;
  const finish = () => {
    // A button that was drawn anew cannot be asked, and one of a group stays on.
    if (!control.isConnected || control.ariaPressed !== was) return;
    revise(was === "true" ? { action: "check", target, checked: true } : { ...click, onPress: undefined });
  };
  report({ action: "check", target, checked: toggled(control) }, { ...options, finish });
}

function onPress(event: PointerEvent): void {
  const hit = eventTarget(event);
  expectKeyedClick(false);
  if (!event.isTrusted || !hit || onScrollbar(event, hit)) return;
  const control = meantBy(hit);
  for (const field of document.querySelectorAll("input[type=password]")) isSecret(field);
  if (control instanceof HTMLSelectElement || controlRole(control) === "file") return;
  reportHovers(control);
  if (control.matches(SLIDER) && event.button === 0) {
    gestured = true;
    onSliding(control);
    return;
  }
  const target = recordedControlOf(control);
  const modifiers = modifiersOf(event);
  const click: Click = {
    action: "click",
    target,
    button: BUTTONS[event.button],
    modifiers: modifiers.length > 0 ? modifiers : undefined,
    at: control.matches("canvas,svg,input[type=image]") ? shareOf(control, event) : undefined,
    onPress: true,
  };
  const toggles = isToggle(control) && event.button === 0;
  const isPlain = !toggles && !isToggleButton(control);
  press = { control, target, click: isPlain ? click : undefined, x: event.clientX, y: event.clientY };
  if (toggles) report({ action: "check", target, checked: toggled(control) });
  else reportClick(control, click);
}

function onClick(event: MouseEvent): void {
  const hit = eventTarget(event);
  if (!hit || (gestured && event.detail > 0)) return;
  const control = meantBy(hit);
  if (controlRole(control) === "file") {
    // The button only opened the file chooser. The upload is the step.
    if (press || keyed) send({ type: "retract", action: "click" });
    expectKeyedClick(false);
  } else if (press && event.detail > 0) {
    if (press.click && within(hit, press.control)) revise({ ...press.click, onPress: undefined });
  } else if (
    !keyed &&
    press?.control !== control &&
    isFromOutside(event) &&
    !(control instanceof HTMLSelectElement)
  ) {
    const target = recordedControlOf(control);
    const native = control === hit && control instanceof HTMLInputElement;
    if (!isToggle(control)) reportClick(control, { action: "click", target });
    else report({ action: "check", target, checked: native ? control.checked : toggled(control) });
  }
}

function onDoubleClick(event: MouseEvent): void {
  if (!event.isTrusted || !press?.click) return;
  send({ type: "retract", action: "click" });
  revise({ ...press.click, count: 2, onPress: undefined });
}

function onRelease(event: MouseEvent): void {
  if (!event.isTrusted || !press) return;
  if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS) return;
  const { control, target } = press;
  const selecting = event.type !== "drop" && !getSelection()?.isCollapsed && !looksClickable(control);
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const moved = /grab|move/.test(getComputedStyle(control).cursor) || event.type === "drop";
  // Selecting text, or slipping within a button, is no drag.
  if (selecting || (!moved && controlAt(under[0] ?? control) === control)) return;
  const hit = under.find((it) => !within(it, control) && it.textContent !== control.textContent);
  if (!hit) return;
  const marked = closest(hit, (it) =>
    it.matches("[id],[aria-label],[aria-labelledby],[data-testid],[ondrop],[draggable=true],li,tr"),
  );
  const zone = marked && !marked.matches("body,main") && !within(control, marked) ? marked : hit;
  revise({ action: "drag", target, to: recordedControlOf(zone), at: shareOf(zone, event) });
  [press, gestured] = [undefined, true];
}

export function shareOf(element: Element, event: MouseEvent): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  const share = (offset: number, size: number) => Math.round((offset / Math.max(1, size)) * 1000) / 1000;
  return [share(event.clientX - left, width), share(event.clientY - top, height)];
}

function onScrollbar(event: PointerEvent, hit: Element): boolean {
  const scrolls = hit.scrollHeight > hit.clientHeight || hit.scrollWidth > hit.clientWidth;
  return (
    hit.matches("html") ||
    (scrolls && hit.clientWidth > 0 && (event.offsetX > hit.clientWidth || event.offsetY > hit.clientHeight))
  );
}

export function followPointer(): void {
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener("dblclick", onDoubleClick, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("drop", onRelease, true);
}
