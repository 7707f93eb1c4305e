import { base64Of, inlinePng } from "@flow/ir/internal";
import { around, type Box, grow } from "./box";
import { crop, decodeImage, encodePng, type Image } from "./image";
import { inkOf, STROKE, withoutUnderline } from "./ocr/ink";

/** Enough background around a crop to tell what its ink stands on. */
const MARGIN = 2;
/** Two drawings of one caption differ by less than this in every pixel, whatever their colours. */
const SAME_INK = 40;
/** An underline lies below this share of a crop's height. */
const ABOVE_UNDERLINE = 0.72;
/** A phrase's box also holds soft edges, which its strokes' box does not. */
const SOFT_EDGES = 4;
const MAX_REMEMBERED = 200;

const remembered = new Map<string, Image | undefined>();

export async function cropOf(image: Image, box: Box): Promise<string> {
  return inlinePng((await encodePng(crop(image, grow(box, MARGIN)))).toString("base64"));
}

export async function imageOfCrop(png: string | undefined): Promise<Image | undefined> {
  const base64 = base64Of(png);
  return base64 === undefined ? undefined : decodeImage(Buffer.from(base64, "base64"));
}

/** The ink within the box of its strokes. */
function trimmed(ink: Image): Image | undefined {
  const rows: Box[] = [];
  for (let y = 0; y < ink.height; y++) {
    const row = ink.data.subarray(y * ink.width, (y + 1) * ink.width);
    const x = row.findIndex((value) => value >= STROKE);
    if (x >= 0) rows.push({ x, y, width: row.findLastIndex((value) => value >= STROKE) - x + 1, height: 1 });
  }
  return rows.length > 0 ? crop(ink, around(rows)) : undefined;
}

/** A recorded crop as ink, so that its colours do not matter. A run asks for the same few again and again. */
export async function strokesOfCrop(png: string | undefined): Promise<Image | undefined> {
  if (png === undefined) return undefined;
  if (!remembered.has(png)) {
    const image = await imageOfCrop(png);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(png, image && trimmed(inkOf(image, { ...image, x: 0, y: 0 })));
  }
  return remembered.get(png);
}

/** The same with its soft edges and without an underline, for a text whose glyphs are to be cut apart. */
export async function inkOfCrop(png: string | undefined): Promise<Image | undefined> {
  const image = await imageOfCrop(png);
  return (
    image &&
    withoutUnderline(inkOf(image, { ...image, x: 0, y: 0 }), ABOVE_UNDERLINE * (image.height - MARGIN))
  );
}

/** Whether the box shows the crop, pixel for pixel. Unlike a template's score, this notices one changed letter. */
export async function isDrawnAs(image: Image, box: Box, png: string | undefined): Promise<boolean> {
  const then = await strokesOfCrop(png);
  if (!then || Math.max(Math.abs(box.width - then.width), Math.abs(box.height - then.height)) > SOFT_EDGES)
    return false;
  const now = trimmed(inkOf(image, box));
  if (then.width !== now?.width || then.height !== now.height) return false;
  return then.data.every((value, at) => Math.abs(value - (now.data[at] ?? 0)) < SAME_INK);
}
