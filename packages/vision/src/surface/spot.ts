import { type Box, quantile } from "../box";
import type { Layout } from "../layout/layout";
import type { Phrase } from "../layout/phrases";

/** Capitals this much taller than the screen's own make a heading. */
const HEADING = 1.3;

/** Whether a text is set large. An icon in front of it does not make it so. */
export function isLarge({ textHeight }: Layout, { size, marks }: Phrase, factor = HEADING): boolean {
  const tall =
    quantile(
      marks.map((it) => it.height),
      0.7,
    ) ?? 0;
  return (
    marks.length > 2 &&
    size >= factor * textHeight &&
    tall >= 0.75 * factor * textHeight &&
    marks.filter((it) => it.height >= 0.6 * size).length >= 0.6 * marks.length
  );
}

export interface Spot {
  /** One that is "beyond" may be to the right of the screen, and has its row as its box. */
  kind: "text" | "field" | "toggle" | "icon" | "focus" | "beyond";
  box: Box;
  /** The pixels that say what it is: its label, or itself. */
  sign: Box;
  /** What it is called now, where only its landmarks found it. */
  renamed?: string;
}

export const textSpot = (box: Box): Spot => ({ kind: "text", box, sign: box });

export function kindOfRole(role: string): "field" | "toggle" | undefined {
  if (/^(textbox|searchbox|spinbutton|combobox|listbox|select)$/.test(role)) return "field";
  return /^(checkbox|radio|switch)$/.test(role) ? "toggle" : undefined;
}

/** The items that pass, or all of them if none does. */
export const preferring = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.some(test) ? items.filter(test) : items;
