import type { Block } from "@flow/ir";
import { DRAWN_PLACE, type RecordedStep, type RecordedView } from "@flow/ir/internal";
import { type Box, holds } from "../box";
import { bare } from "../captions";
import { respell } from "../identity/spelling";
import { isListed } from "../layout/lists";
import type { Scene } from "../scene";
import { valueIn } from "../surface/fields";
import { locate } from "../surface/locate";
import { isLarge } from "../surface/spot";

/** Below this, a reading is an icon or a scrap. */
const MIN_CONFIDENCE = 0.6;
/** A heading becomes a check, so it must read the same in every run. */
const SURE = 0.85;

/** The screen's texts outside its lists, and what the fields that earlier steps filled now hold. */
export async function viewOf(
  scene: Scene,
  area: Box,
  earlier: readonly RecordedStep[],
): Promise<RecordedView> {
  const blocks: Block[] = [];
  const controls: string[] = [];
  const filled: Box[] = [];
  for (const step of earlier) {
    if ((step.action !== "fill" && step.action !== "select") || step.target.picture?.kind !== "field")
      continue;
    const { picture, sight } = step.target;
    const [spot] = picture.drawn
      ? await locate(scene, { window: 0, role: sight.role, caption: sight.name, picture })
      : [];
    if (!spot) continue;
    filled.push(spot.box);
    if (step.action === "fill" && step.secret) continue;
    const entered = step.action === "fill" ? step.text : (step.options[0]?.label ?? "");
    const text = await valueIn(scene, spot.box, { text: entered, shown: true });
    blocks.push({ role: "field", text, label: sight.name, place: DRAWN_PLACE });
  }
  // A key that OCR spells otherwise on a later page would not be recognised there, and so never be checked.
  const keys = earlier.flatMap((step) => [
    ...(("target" in step && step.target?.record?.fields.map((it) => it.text)) || []),
    ...(step.action === "fill" && !step.secret ? [step.text] : []),
  ]);
  for (const phrase of scene.lines.flatMap((line) => (isListed(scene.lines, line) ? [] : line.phrases))) {
    if (!holds(area, phrase) || phrase.marks.length < 2 || filled.some((box) => holds(box, phrase))) continue;
    const reading = await scene.reader.read(scene.image, phrase);
    if (reading.confidence < MIN_CONFIDENCE || !/[\p{L}\p{N}]{2}/u.test(reading.text)) continue;
    const text = keys.filter(Boolean).reduce((all, key) => respell(all, key) ?? all, reading.text);
    const role = isLarge(scene, phrase) && reading.confidence >= SURE ? "heading" : "text";
    // A text that was in a card and is now a heading has not merely stayed on show.
    const carded = scene.rows.some((row) => row.card && row.phrases.includes(phrase));
    blocks.push({ role, text, place: `${DRAWN_PLACE}>${carded ? "card>" : ""}${role}` });
    controls.push(bare(text));
  }
  return { blocks, controls };
}
