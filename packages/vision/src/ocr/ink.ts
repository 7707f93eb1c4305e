import { type Box, grow } from "../box";
import { crop, type Image } from "../image";

/** Ink from this strength on belongs to a stroke, and not to its soft edge. */
export const STROKE = 110;

/** The box as ink, from 0 for its background to 255 for its strongest stroke, whatever their colours. */
export function inkOf(image: Image, box: Box): Image {
  const part = crop(image, box);
  const counts = new Uint32Array(256);
  for (const value of crop(image, grow(box, 1)).data) counts[value] = (counts[value] ?? 0) + 1;
  // Inside the box, bold strokes may outnumber their background. The ring around it has none.
  for (const value of part.data) counts[value] = (counts[value] ?? 1) - 1;
  if (counts.every((count) => count === 0)) {
    const sides = [0, part.width - 1].map((x) => crop(part, { ...part, x, y: 0, width: 1 }).data);
    const ends = [part.data.subarray(0, part.width), part.data.subarray(-part.width)];
    for (const value of [...sides, ...ends].flatMap((it) => [...it]))
      counts[value] = (counts[value] ?? 0) + 1;
  }
  const ground = counts.indexOf(Math.max(...counts));
  let peak = 0;
  for (const value of part.data) if (Math.abs(value - ground) > Math.abs(peak)) peak = value - ground;
  const data = part.data.map((value) => (peak === 0 ? 0 : Math.max(0, (255 * (value - ground)) / peak)));
  return { ...part, data };
}

/** How far the box's strongest stroke is from its ground, in brightness. */
export function contrastOf(image: Image, box: Box): number {
  const { data } = crop(image, grow(box, 1));
  return data.reduce((a, b) => Math.max(a, b), 0) - data.reduce((a, b) => Math.min(a, b), 255);
}

/** Wipes a link's underline: stretches below the baseline that are longer than any glyph's tail. */
export function withoutUnderline(ink: Image, size: number): Image {
  const data = ink.data.slice();
  for (let y = Math.ceil(size); y < ink.height; y++) {
    const row = data.subarray(y * ink.width, (y + 1) * ink.width);
    for (let [start, x] = [0, 0]; x <= row.length; x++) {
      if ((row[x] ?? 0) > STROKE / 2) continue;
      if (x - start > 1.1 * size) row.fill(0, start, x);
      start = x + 1;
    }
  }
  return { ...ink, data };
}

/** Dark text on white with a margin, as OCR engines are trained on. */
export function asPrint(ink: Image, margin: number): Image {
  const [width, height] = [ink.width + 2 * margin, ink.height + 2 * margin];
  const data = new Uint8Array(width * height).fill(255);
  ink.data.forEach((value, at) => {
    data[(Math.floor(at / ink.width) + margin) * width + (at % ink.width) + margin] = 255 - value;
  });
  return { width, height, data };
}
