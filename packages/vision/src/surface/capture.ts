import type { Capture } from "@flow/ir";
import type { CaptureOptions } from "@flow/ir/internal";
import { type Box, grow } from "../box";
import { bare } from "../captions";
import { clip, encodePng } from "../image";
import { textOf } from "../scene";
import type { Senses } from "./finding";
import { labelOn } from "./labels";
import { locate } from "./locate";

const MASK = 128;

/** The screen in grey, with every text that `hides` names painted over, and every field that took a secret. */
export async function capture(
  { eyes, page, refs }: Senses,
  { target, hidden, hides }: CaptureOptions,
): Promise<Capture | undefined> {
  const scene = await eyes.look();
  const masked: Box[] = [];
  for (const seen of hidden.map((ref) => refs.get(ref))) {
    // Nothing says where keys that went to the focus are on show, if they have not become dots.
    if (seen?.spot?.kind === "focus" && !seen.entry?.shown) return undefined;
    if (seen?.query) masked.push(...(await locate(scene, seen.query)).map((it) => it.box));
  }
  for (const phrase of scene.phrases.filter((it) => it.marks.length > 1)) {
    const text = await textOf(scene, [phrase]);
    const terms = (["left", "above"] as const).flatMap((side) => labelOn(scene, phrase, side) ?? []);
    const labels = await Promise.all(terms.map(async (it) => bare(await textOf(scene, [it]))));
    if ([undefined, ...labels].some((label) => hides({ text, label }))) masked.push(phrase);
  }
  const { width, height } = scene.image;
  const data = Uint8Array.from(scene.image.data);
  for (const box of masked.map((it) => clip(scene.image, grow(it, 2))))
    for (let y = box.y; y < box.y + box.height; y++)
      data.fill(MASK, y * width + box.x, y * width + box.x + box.width);
  const aimed = refs.get(target);
  const box = aimed?.moves === page.moves ? aimed.spot?.box : undefined;
  return {
    image: await encodePng({ width, height, data }),
    type: "image/png",
    target: box && [box.x / width, box.y / height, box.width / width, box.height / height],
  };
}
