import type { Recording, Screenshot } from "@flow/ir";
import { cropsOf, inlinePng, type Picture, picturesOf } from "@flow/ir/internal";
import type { Rect, Sketch } from "../page/pictures/notes";

/** A sketch's picture in screenshot pixels, with its crops. `origin` is where its frame stands in the window. */
export async function cutOut(
  { picture, cuts }: Sketch,
  shot: Screenshot | undefined,
  origin = { x: 0, y: 0 },
): Promise<Picture> {
  const { PNG } = await import("pngjs");
  const source = shot && cuts.some(Boolean) ? PNG.sync.read(Buffer.from(shot.image)) : undefined;
  const scale = source && shot ? source.width / shot.inputWidth : 1;
  const inPixels = ({ x, y, width, height }: Rect) => {
    const [left, top] = [Math.floor((origin.x + x) * scale), Math.floor((origin.y + y) * scale)];
    return {
      x: left,
      y: top,
      width: Math.ceil((origin.x + x + width) * scale) - left,
      height: Math.ceil((origin.y + y + height) * scale) - top,
    };
  };
  cropsOf(picture).forEach((crop, index) => {
    const cut = cuts[index];
    const box = cut && inPixels(cut);
    crop.png = undefined;
    if (!source || !box || box.width < 1 || box.height < 1) return;
    if (box.x < 0 || box.y < 0 || box.x + box.width > source.width || box.y + box.height > source.height)
      return;
    const part = new PNG({ width: box.width, height: box.height });
    PNG.bitblt(source, part, box.x, box.y, box.width, box.height, 0, 0);
    crop.png = inlinePng(PNG.sync.write(part, { colorType: 2 }).toString("base64"));
  });
  const [x, y, width, height] = picture.box;
  const box = inPixels({ x, y, width, height });
  return {
    ...picture,
    box: [box.x, box.y, box.width, box.height],
    textHeight: Math.round(picture.textHeight * scale * 10) / 10,
    glyphs: picture.glyphs?.filter((it) => it.png),
  };
}

/** Drops every crop of a text that repeats a secret. No field is ever cropped. */
export function dropSecretCrops({ steps }: Recording): void {
  const fold = (text = "") =>
    text.toLowerCase().replace(/[\W_]/g, "").replace(/[il]/g, "1").replace(/o/g, "0");
  const secrets = steps.flatMap((step) =>
    step.action === "fill" && step.secret && step.text.length > 1 ? [step.text] : [],
  );
  const tells = (text = "") =>
    secrets.some((it) => text.includes(it) || (fold(it).length > 3 && fold(text).includes(fold(it))));
  for (const step of steps) {
    const sights = [
      "target" in step ? step.target?.sight : undefined,
      "to" in step ? step.to.sight : undefined,
    ];
    const named = sights.some((it) => tells(it?.name) || tells(it?.label));
    for (const picture of picturesOf([step])) {
      if (named || tells(picture.caption)) picture.png = undefined;
      for (const cell of picture.row?.cells ?? []) if (tells(cell.text)) cell.png = undefined;
    }
  }
}
