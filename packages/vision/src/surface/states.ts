import { normalise } from "@flow/identity";
import type { ControlState } from "@flow/ir";
import { labelDigest } from "@flow/ir/internal";
import { type Box, overlapY } from "../box";
import { couldHold } from "../captions";
import type { Phrase } from "../layout/phrases";
import type { Scene } from "../scene";
import { dotsIn, isTicked, readsAs, valueIn, withoutCaret } from "./fields";
import type { Seen } from "./refs";
import type { Spot } from "./spot";

/** Not the empty text, after which the keys would be sent again, to nobody knows where. */
const NOT_SHOWN = "nothing that can be seen";

/** What a field or a toggle holds. */
export async function stateOf(
  scene: Scene,
  spot: Spot,
  { query, entry }: Partial<Seen>,
): Promise<ControlState> {
  if (spot.kind === "toggle") return { checked: isTicked(scene, spot.box) };
  if (spot.kind !== "field") return {};
  const value = await valueIn(scene, spot.box, entry, query?.masked);
  if (!query?.choices) return { value };
  // The list is not on show, so whatever is asked for is offered, and reading it back says whether it was there.
  const options = query.choices.map((label) => ({
    label,
    code: query.picture?.options?.find((it) => it.label === labelDigest(normalise(label)))?.code ?? label,
  }));
  return { value, code: value === entry?.text ? entry.code : undefined, options };
}

/** What keys that were sent to the focus left on the screen. After a click on a record, only its row counts. */
export async function typedState(
  scene: Scene,
  { query, entry }: Seen,
  isNew: (phrase: Phrase) => boolean,
  row?: Box,
): Promise<ControlState> {
  if (!entry) return {};
  const fresh = scene.phrases.filter((it) => isNew(it) && (!row || overlapY(it, row) > 0));
  for (const phrase of fresh.flatMap((it) => withoutCaret(scene, it))) {
    const shows = query?.masked
      ? dotsIn(scene, [phrase]) === [...entry.text].length
      : couldHold([phrase], entry.text) && (await readsAs(scene, [phrase], entry.text, true));
    if (shows) return { value: entry.text };
  }
  // It may be longer than the cell or the field that took it.
  for (const box of scene.controls.filter((it) => it.phrases.some((phrase) => fresh.includes(phrase))))
    if ((await valueIn(scene, box, entry, query?.masked)) === entry.text) return { value: entry.text };
  return { value: NOT_SHOWN };
}
