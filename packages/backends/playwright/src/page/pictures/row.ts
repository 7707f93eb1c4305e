import type { Picture, RecordedControl } from "@flow/ir/internal";
import { within } from "../dom";
import { areLevel, cutOf, textsOf } from "./texts";

/** Texts that stand closer than this, in heights of a capital, look like one cell. */
const CELL_GAP = 1.6;
/** A longer text is a note, and is never told from another by its glyphs. */
const MAX_CROPPED = 60;

/** The texts of a record as a screenshot would show them: cell by cell, line by line. */
export function sketchRow(
  record: Element,
  control: Element,
  { sight, record: read }: RecordedControl,
  unit: number,
) {
  const texts = textsOf(record).sort((a, b) =>
    areLevel(a.rect, b.rect) ? a.rect.x - b.rect.x : a.rect.y - b.rect.y,
  );
  let index = -1;
  const placed = texts.map((it, at) => {
    const last = texts[at - 1]?.rect;
    if (!last || !areLevel(last, it.rect) || it.rect.left - last.right >= CELL_GAP * unit) index++;
    return { ...it, index };
  });
  const row: Picture["row"] = {
    length: Math.max(1, index + 1),
    aimed: control === record ? undefined : placed.find((it) => within(it.element, control))?.index,
    column: read?.fields.some((it) => it.label === sight.slot) ? sight.slot : undefined,
    cells: placed.map(({ text, index }) => ({ text, index })),
  };
  const cuts = placed.map((it) =>
    it.wraps || it.text.length > MAX_CROPPED ? null : cutOf(it.rect, it.element),
  );
  return { row, cuts };
}
