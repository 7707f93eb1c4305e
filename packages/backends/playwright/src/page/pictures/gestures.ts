import type { ScreenPoint } from "@flow/ir";
import type { Gesture } from "@flow/ir/internal";
import { eventTarget, ignored } from "../dom";
import { chordOf, isCommand, keyOf, modifiersOf } from "../recording/chords";
import { NO_STEP } from "../recording/keys";
import type { PageStep } from "../recording/messages";
import { BUTTONS, DRAG_PIXELS, shareOf } from "../recording/pointer";
import { recordedControlOf } from "../recording/recorded-control";
import { isFromOutside, report } from "../recording/steps";
import { tellCamera } from "./notes";
import { isWorkable } from "./stamps";

/** The second press of a double click follows the first within this time. */
const DOUBLE_MS = 400;
/** What stands for a gesture until its screenshots are read. It holds none of the keys, which may be a secret. */
const STAND_IN: PageStep = { action: "press", key: "Unidentified" };
const FOLLOWED = [
  "pointerdown",
  "pointerup",
  "click",
  "dblclick",
  "drop",
  "keydown",
  "keyup",
  "beforeinput",
  "input",
  "focusin",
];

/** The canvas that was pressed last, which has the keys for as long as no field has. */
let canvas: Element | undefined;
let press: { point: ScreenPoint; time: number; count: number; released: boolean } | undefined;
/** The element that the last key or press reached, and whether that key has yet to put its text there. */
let reached: { element: Element; keyed: boolean } | undefined;

const pointOf = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });
const apart = (a: ScreenPoint, b: ScreenPoint) => Math.hypot(a.x - b.x, a.y - b.y);

function middleOf(element: Element): ScreenPoint {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function film(gesture: Gesture, step = STAND_IN): void {
  const whole = window.__flowFilms === "everything";
  tellCamera({ gesture, canvas: whole ? undefined : canvas?.getBoundingClientRect() });
  report(step, { unsketched: true });
}

function isGesture(event: Event, hit: Element): boolean {
  if (window.__flowFilms !== "canvas") return window.__flowFilms === "everything";
  if (event.type === "pointerdown" || (event.type === "keydown" && isWorkable(hit)))
    canvas = isWorkable(hit) ? hit : undefined;
  if (!canvas?.isConnected) return false;
  // A remote desktop covers the page with an element of its own while a button is down.
  return event instanceof MouseEvent
    ? hit === canvas || press?.released === false || event.type !== "click"
    : hit === canvas || hit === document.body;
}

function onPress(event: PointerEvent, hit: Element): void {
  const point = pointOf(event);
  const again =
    press && event.timeStamp - press.time < DOUBLE_MS && apart(point, press.point) < DRAG_PIXELS / 2;
  press = {
    point,
    time: event.timeStamp,
    count: again && press ? Math.min(3, press.count + 1) : 1,
    released: false,
  };
  const held = modifiersOf(event);
  const manner = {
    button: BUTTONS[event.button],
    count: press.count > 1 ? press.count : undefined,
    modifiers: held.length > 0 ? held : undefined,
  };
  const inPage = canvas && {
    action: "click" as const,
    target: recordedControlOf(hit),
    at: shareOf(hit, event),
    ...manner,
  };
  film({ kind: "click", point, ...manner }, inPage);
}

function onKey(event: KeyboardEvent, hit: Element): void {
  // The list of a select is in no screenshot, so only what is taken from it counts.
  if (
    NO_STEP.test(event.key) ||
    event.isComposing ||
    (hit instanceof HTMLSelectElement && event.key !== "Tab")
  )
    return;
  const command = isCommand(event);
  const pastes = command && keyOf(event) === "v" && hit.matches("input,textarea");
  if (command || [...event.key].length > 1) {
    if (!pastes) film({ kind: "press", key: chordOf(event) });
  } else film({ kind: "type", text: event.key, secret: hit.matches("[type=password]") });
}

function onEvent(event: Event): void {
  const hit = eventTarget(event);
  if (!hit || !isGesture(event, hit)) return;
  ignored.add(event);
  if (event.type === "input" && hit instanceof HTMLSelectElement && isFromOutside(event))
    film({ kind: "choose", point: middleOf(hit) });
  if (!event.isTrusted) return;
  if (event instanceof PointerEvent && event.type === "pointerdown") {
    onPress(event, hit);
    reached = { element: hit, keyed: false };
  } else if (event instanceof PointerEvent && event.type === "pointerup" && press?.released === false) {
    press.released = true;
    if (apart(pointOf(event), press.point) >= DRAG_PIXELS)
      film({ kind: "drag", point: press.point, to: pointOf(event) });
  } else if (event instanceof KeyboardEvent) {
    if (event.type === "keydown") onKey(event, hit);
    reached = { element: hit, keyed: event.type === "keydown" && !event.ctrlKey && !event.metaKey };
  } else if (event instanceof InputEvent && event.type === "beforeinput" && event.data && !reached?.keyed) {
    // Text that was pasted, composed or put there by a script.
    const point = reached?.element === hit ? undefined : middleOf(hit);
    if (!/Composition/.test(event.inputType))
      film({ kind: "type", text: event.data, point, secret: hit.matches("[type=password]") });
  }
}

/** Takes the input that no DOM can explain away from the other listeners, which must be added after these. */
export function followGestures(): void {
  for (const type of FOLLOWED) addEventListener(type, onEvent, true);
}
