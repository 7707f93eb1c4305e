import type { Field } from "@flow/ir";
import { covered, type Refusal, reaches } from "./aim";
import { eventTarget, forget, within } from "./dom";
import { readRecord } from "./records/read-record";
import { recordOf } from "./records/record-of";
import { elementOf } from "./refs";
import { lastRead, rawReading } from "./view";

/** What must still be true as input arrives. */
export interface Conditions {
  record?: readonly Field[];
  watch?: readonly string[];
}

const EVENTS = {
  pointer: [
    "pointerdown",
    "mousedown",
    "pointerup",
    "mouseup",
    "click",
    "auxclick",
    "dblclick",
    "contextmenu",
  ],
  keys: ["keydown", "keypress", "beforeinput"],
};
const MODIFIERS = ["Alt", "Control", "Meta", "Shift"];

interface Guard extends Conditions {
  /** Without a control, no input at all is meant for this frame. */
  control?: Element;
  input: keyof typeof EVENTS;
  /** The event after which the action has happened, and the page may do as it likes. */
  last?: string;
  passed: number;
  refusal?: Refusal;
}

let guard: Guard | undefined;
/** The shape under which each control's record was last read. */
export const shapes = new WeakMap<Element, string>();

/**
 * Between the last look and the input there is always a gap. These listeners close it: they run first,
 * in the same task as the page's own, and swallow the input when it would reach anything else.
 */
export function listen(): void {
  for (const type of [...EVENTS.pointer, ...EVENTS.keys]) addEventListener(type, inspect, true);
}

export function arm(options: Omit<Guard, "passed">): void {
  // `document.open` drops every listener.
  listen();
  // A pop-up keeps the listeners of its first, blank document, but Chromium calls none that captures until one is added.
  addEventListener("flow-armed", inspect, true);
  removeEventListener("flow-armed", inspect, true);
  guard = { ...options, passed: 0 };
}

export function disarm(): { passed: number; refusal?: Refusal } | undefined {
  const ended = guard && { passed: guard.passed, refusal: guard.refusal };
  guard = undefined;
  return ended;
}

function inspect(event: Event): void {
  if (!guard || !event.isTrusted || !EVENTS[guard.input].includes(event.type)) return;
  if (guard.last === "passed" || (event instanceof KeyboardEvent && MODIFIERS.includes(event.key))) return;
  guard.refusal ??= refusalOf(guard, eventTarget(event));
  if (guard.refusal) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  guard.passed++;
  if (event.type === guard.last) guard.last = "passed";
}

function refusalOf({ control, input, ...conditions }: Guard, hit: Element | null): Refusal | undefined {
  const stale = control && staleness(control, conditions);
  if (stale) return stale;
  if (input === "pointer") return control && reaches(hit, control) ? undefined : covered(hit);
  return control && within(hit, control)
    ? undefined
    : { outcome: "focus-lost", detail: "another element took the focus" };
}

export function staleness(control: Element, { record = [], watch = [] }: Conditions): Refusal | undefined {
  if (!control.isConnected) return { outcome: "stale", detail: "it left the page" };
  if (record.length > 0) {
    forget();
    const home = recordOf(control, shapes.get(control));
    const fields = home ? readRecord(home) : [];
    if (!record.every((key) => fields.some((field) => field.text === key.text && field.slot === key.slot))) {
      return { outcome: "stale", detail: "its row now shows another record" };
    }
  }
  return hasChanged(watch)
    ? { outcome: "stale", detail: "the page changed the record that it shows" }
    : undefined;
}

export function hasChanged(blocks: readonly string[]): boolean {
  return blocks.map(elementOf).some((block) => !block || rawReading(block) !== lastRead.get(block));
}
