import type { RecordedControl } from "@flow/ir/internal";
import { area, type Box, grow, holds, least } from "../box";
import { couldHold, wording } from "../captions";
import { readSurely } from "../identity/read-surely";
import { crop, samePixels } from "../image";
import { type Scene, textOf } from "../scene";
import { contentOf, dotsIn, isTicked, readsAs, valueIn, withoutCaret } from "../surface/fields";
import { boxesOf, controlBy } from "../surface/labels";
import { standsApart } from "./table-at";

/** A screen that lags behind the keys has shown at least this many of them. */
const ECHOED = 3;

const changed = (before: Scene, after: Scene, box: Box) =>
  !samePixels(crop(before.image, box), crop(after.image, box));
const letters = (text: string) => wording(text).replaceAll(" ", "");

/** Where typed text went: the field that now holds just that, if one does, and whether the text showed at all. */
export async function whereTyped(
  before: Scene,
  after: Scene,
  text: string,
): Promise<{ field?: Box; hidden: boolean }> {
  const fields = after.controls.filter(
    (it) => it.kind !== "toggle" && standsApart(after, it) && changed(before, after, it),
  );
  const fresh = after.phrases
    .filter((it) => changed(before, after, it))
    .flatMap((it) => withoutCaret(after, it));
  // Dots come first: another field may well hold the start of a password, as a user's name often is.
  const dots = fresh.find((it) => (dotsIn(after, [it]) ?? 0) >= Math.max(2, Math.min(ECHOED, text.length)));
  if (dots) return { field: fields.find((it) => holds(it, dots)), hidden: true };
  const typed = letters(text);
  for (const field of fields.filter((box) => fresh.some((it) => holds(box, it)))) {
    const shown = letters(await valueIn(after, field, { text }));
    const old = letters(await textOf(before, contentOf(before, field)));
    if (shown === typed || (shown !== old && shown.length >= ECHOED && typed.startsWith(shown)))
      return { field, hidden: false };
  }
  for (const phrase of fresh) {
    if (couldHold([phrase], text) && (await readsAs(after, [phrase], text, true))) return { hidden: false };
    // The ends of a text that is longer than its cell are cut.
    const shown = letters(await textOf(after, [phrase]));
    const excerpt = shown.slice(1, -1);
    if (
      (excerpt.length > ECHOED && typed.includes(excerpt)) ||
      (typed.length >= ECHOED && shown.includes(typed))
    )
      return { hidden: false };
  }
  // Text that the screen never repeats is kept from the recording, as a password at a prompt must be.
  return { hidden: true };
}

export async function contentText(scene: Scene, field: Box): Promise<string> {
  return (await readSurely(scene, contentOf(scene, field))).text;
}

/** The checkbox or radio button that a click on it, or on its label, changed. */
export function toggledBy(
  before: Scene,
  after: Scene,
  point: Box,
): { box: Box; checked: boolean } | undefined {
  const label = before.phrases.find((it) => holds(grow(it, 2), point));
  const box =
    least(
      boxesOf(before, "toggle").filter((it) => holds(grow(it, 3), point)),
      area,
    ) ??
    (label && controlBy(before, label, "toggle", "right"));
  // A square button that leads to another page is gone from its place.
  const stays = box && boxesOf(after, "toggle").some((it) => holds(box, it) && holds(it, box));
  return stays && isTicked(before, box) !== isTicked(after, box)
    ? { box, checked: isTicked(after, box) }
    : undefined;
}

/** The text of the cell that a click chose, which typing then replaces. */
export function cellText(clicked: RecordedControl | undefined): string {
  const { row } = clicked?.picture ?? {};
  return row?.cells.find((it) => it.index === row.aimed)?.text ?? "";
}
