import { closest, eventTarget, parentOf, within } from "../dom";
import { CONTROLS, roleOf } from "../roles";
import { meantBy, recordedControlOf } from "./recorded-control";
import { report } from "./steps";
import { noteTooltips } from "./tooltips";

/** A menu that opens later than this after the pointer arrived did not open because of it. */
const REVEAL_MS = 900;
/** In pixels: a menu opens beside what opened it. */
const POPUP_GAP = 40;
const MAX_CONTROLS = 3000;

let shown = new WeakSet<Element>();
const revealedBy = new WeakMap<Element, Element>();
let cause: { trigger: Element; at: number } | undefined;
let pointer: { x: number; y: number } | undefined;
let dirty = true;

/** Notes which controls have appeared since the last scan, and what the pointer was on when they did. */
function scan(): void {
  dirty = false;
  const trigger = cause && performance.now() - cause.at < REVEAL_MS ? cause.trigger : undefined;
  const now = new WeakSet<Element>();
  for (const control of [...document.querySelectorAll(`${CONTROLS},li`)].slice(0, MAX_CONTROLS)) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    now.add(control);
    if (shown.has(control)) continue;
    if (trigger && couldReveal(trigger, control)) revealedBy.set(control, trigger);
    else revealedBy.delete(control);
  }
  shown = now;
}

/** What hovering reveals is a pop-up or part of the same row. Anything else merely loaded at that moment. */
function couldReveal(trigger: Element, control: Element): boolean {
  if (within(trigger, control) || trigger.matches("html,body,main") || !trigger.isConnected) return false;
  const row = closest(trigger, (it) => it.matches("tr,li,[role=row]")) ?? parentOf(trigger);
  if (row && !row.matches("body,main") && within(control, row)) return isSmall(row);
  const popup = closest(control, (it) => /absolute|fixed/.test(getComputedStyle(it).position));
  const opener = meantBy(trigger);
  const opens = roleOf(opener) !== "text" || opener.closest("[aria-haspopup],[aria-expanded],li") !== null;
  return opens && popup !== undefined && !within(trigger, popup) && touches(popup, trigger);
}

/** A menu's entry or a row, and not a section whose content has just arrived. */
const isSmall = (element: Element) => element.getBoundingClientRect().height < innerHeight / 3;

function touches(popup: Element, trigger: Element): boolean {
  const [a, b] = [
    popup.getBoundingClientRect(),
    (trigger.closest("li,tr") ?? trigger).getBoundingClientRect(),
  ];
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < POPUP_GAP;
}

function onPointer(event: PointerEvent): void {
  const hit = eventTarget(event);
  if (!event.isTrusted || !hit) return;
  // The page may move under a resting pointer, which reveals nothing on purpose.
  const moved = event.clientX !== pointer?.x || event.clientY !== pointer.y;
  pointer = { x: event.clientX, y: event.clientY };
  if (event.type !== "pointerover") return;
  if (dirty) scan();
  cause = moved && event.buttons === 0 ? { trigger: hit, at: performance.now() } : undefined;
  scan();
}

function scanSoon(): void {
  if (!dirty) requestAnimationFrame(() => dirty && scan());
  dirty = true;
}

export function followHovering(): void {
  new MutationObserver((changes) => {
    if (cause && performance.now() - cause.at < REVEAL_MS) noteTooltips(changes, cause.trigger, touches);
    scanSoon();
  }).observe(document, { subtree: true, childList: true, attributes: true });
  document.addEventListener("DOMContentLoaded", scan);
  addEventListener("pointerover", onPointer, true);
  addEventListener("pointermove", onPointer, true);
  const onOtherCause = () => {
    cause = undefined;
    scanSoon();
  };
  // A menu that opens as the button goes down did not open because the pointer came.
  const onPress = () => {
    if (dirty) scan();
    cause = undefined;
  };
  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerup", "keydown", "input", "wheel", "scroll"]) {
    addEventListener(type, onOtherCause, { capture: true, passive: true });
  }
}

/** Reports the hovering without which the control would not be showing. */
export function reportHovers(control: Element, depth = 0): void {
  if (dirty) scan();
  const revealed = closest(control, (it) => revealedBy.has(it));
  const trigger = revealed && revealedBy.get(revealed);
  if (!revealed || !trigger?.isConnected || depth > 4) return;
  revealedBy.delete(revealed);
  reportHovers(trigger, depth + 1);
  report({ action: "hover", target: recordedControlOf(meantBy(trigger)) });
}
