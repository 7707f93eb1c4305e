import type { Block } from "@flow/ir";
import { closest, within } from "../dom";
import { elementOf } from "../refs";
import { CONTROLS } from "../roles";

/** A change of more elements than this is the page's, and no tooltip's. */
const MAX_CHANGES = 50;

const tooltips = new WeakSet<Element>();

/** Notes what came up because the pointer rests on `trigger`: a floating text beside it, or its copy for screen readers. */
export function noteTooltips(
  changes: readonly MutationRecord[],
  trigger: Element,
  touches: (popup: Element, trigger: Element) => boolean,
): void {
  const nodes = changes.flatMap((it) => (it.type === "attributes" ? [it.target] : [...it.addedNodes]));
  for (const node of nodes.length <= MAX_CHANGES ? nodes : []) {
    const popup =
      node instanceof Element && closest(node, (it) => /absolute|fixed/.test(getComputedStyle(it).position));
    if (!popup || within(trigger, popup) || popup.querySelector(CONTROLS)) continue;
    if (popup.getBoundingClientRect().width <= 1 || touches(popup, trigger)) tooltips.add(popup);
  }
}

/** A run's pointer will be elsewhere, so nothing may rest on such a text. */
export function isTooltip({ ref = "", role }: Block): boolean {
  return (
    role === "text" &&
    closest(elementOf(ref) ?? null, (it) => tooltips.has(it) || it.matches("[role=tooltip]")) !== undefined
  );
}
