import type { Picture } from "@flow/ir/internal";
import { type Box, bottom, holds, least, overlapX, overlapY, right } from "../box";
import type { Layout } from "../layout/layout";
import type { Phrase } from "../layout/phrases";

export type Side = NonNullable<Picture["side"]>;

/** How far a label stands from its field at most, in text heights. */
const REACH = { left: 24, above: 3, right: 3, inside: 0 };
const ALIGNED = 1.5;

/** The gap between a label and a control on that side of which it stands, or Infinity. */
function gap(label: Box, control: Box, side: Side, textHeight: number): number {
  if (side === "inside") return holds(control, label) ? 0 : Infinity;
  const level = overlapY(label, control) >= 0.5 * Math.min(label.height, control.height);
  const aligned = side === "above" ? overlapX(label, control) > 0 : level;
  const apart = {
    left: control.x - right(label),
    right: label.x - right(control),
    above: control.y - bottom(label),
  }[side];
  return aligned && apart >= -1 && apart <= REACH[side] * textHeight ? apart : Infinity;
}

/** Boxes that could be a control of that kind. A radio button is a round mark, and has no box of its own. */
export function boxesOf(layout: Layout, kind: "field" | "toggle"): Box[] {
  const boxed = layout.controls.filter((it) => (it.kind === "toggle") === (kind === "toggle"));
  if (kind === "field") return boxed;
  const round = (it: Phrase) =>
    it.marks.length <= 2 && Math.abs(it.width / it.height - 1) < 0.2 && it.height >= layout.textHeight;
  return [...boxed, ...layout.phrases.filter((it) => round(it) && !boxed.some((box) => holds(box, it)))];
}

/** The nearest phrase on one side of a control. */
export function labelOn(layout: Layout, control: Box, side: Side): Phrase | undefined {
  const cost = (it: Phrase) => gap(it, control, side, layout.textHeight);
  // What another field holds is no label.
  const held =
    side === "inside"
      ? []
      : layout.controls.flatMap((it) => (it.kind === "field" && it.phrases.length < 3 ? it.phrases : []));
  const words = layout.phrases.filter(
    (it) => (it.marks.length > 1 || it.width > 1.5 * it.height) && !held.includes(it),
  );
  return least(
    words.filter((it) => cost(it) < Infinity),
    cost,
  );
}

/** The control that a label stands beside: each must be the other's nearest. */
export function controlBy(
  layout: Layout,
  label: Phrase,
  kind: "field" | "toggle",
  side: Side,
): Box | undefined {
  const cost = (it: Box) => gap(label, it, side, layout.textHeight);
  const control = least(
    boxesOf(layout, kind).filter((it) => cost(it) < Infinity),
    cost,
  );
  const nearest = control && labelOn(layout, control, side);
  return nearest && holds(label, nearest) ? control : undefined;
}

export const SIDES = { field: ["left", "above", "inside"], toggle: ["right", "left"] } as const;

/** The sides on which a control has a phrase, nearest first. */
export function labelsOf(layout: Layout, control: Box, kind: "field" | "toggle") {
  // A label above its field begins where the field does. Any other text there is a line of its own.
  const stray = (phrase: Phrase, side: Side) =>
    side === "above" && Math.abs(phrase.x - control.x) > ALIGNED * layout.textHeight ? layout.image.width : 0;
  return SIDES[kind]
    .flatMap((side) => {
      const phrase = labelOn(layout, control, side);
      // Text inside a field may be its value, so it is the label of last resort.
      return phrase
        ? [
            {
              side,
              phrase,
              gap:
                side === "inside"
                  ? Number.MAX_VALUE
                  : gap(phrase, control, side, layout.textHeight) + stray(phrase, side),
            },
          ]
        : [];
    })
    .sort((a, b) => a.gap - b.gap);
}

/** The tallest and the widest button, in text heights and in widths of its caption. */
const BUTTON = { height: 6, width: 12 };

/** Whether the phrase stands on a small panel of its own, with at most an icon or a count beside it. */
export function isBoxed(layout: Layout, phrase: Phrase): boolean {
  const panel = layout.panels[phrase.panel];
  if (!panel || panel.height > BUTTON.height * layout.textHeight) return false;
  const others = layout.phrases.filter((it) => it.panel === phrase.panel && !holds(phrase, it));
  return panel.width <= BUTTON.width * phrase.width && others.every((it) => it.width < 3 * layout.textHeight);
}
