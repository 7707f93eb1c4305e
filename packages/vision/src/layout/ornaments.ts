import { around, type Box, bottom, grow, least, overlapX, overlapY, quantile, right } from "../box";
import { crop, type Image } from "../image";
import { contrastOf, inkOf, STROKE } from "../ocr/ink";

/** In text heights: how far from a field's right edge an ornament begins at most, and how wide it is. */
const END = { reach: 3.5, width: 2 };
/** In text heights: how near to both edges a resize grip lies, and how large it is. */
const GRIP = { margin: 0.4, least: 0.3, most: 1.1 };
/** An arrow is this much wider than tall, which no "v" is. */
const FLAT = 1.25;
/** A gap of this many capitals is wider than a space. */
const APART = 1.15;
/** An icon is this much taller than capitals. */
const LARGE = 1.15;
/** What was typed has one colour, so ink of this share of its contrast is something else. */
const FAINT = 0.75;
/** The strokes of a clear button are this much wider than those of the text. */
const HEAVY = 1.25;
/** How far from a point of an icon ink is sought, as a share of its height. */
const NEAR = 0.12;

/** A box as rows of pixels, each stroke or ground, without its soft edge. */
function strokeRows(image: Image, box: Box): boolean[][] {
  const { width, height, data } = inkOf(image, box);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(data.subarray(y * width, (y + 1) * width), (it) => it >= STROKE),
  ).filter((row) => row.includes(true));
  const from = Math.min(...rows.map((row) => row.indexOf(true)));
  const to = Math.max(...rows.map((row) => row.lastIndexOf(true)));
  return rows.map((row) => row.slice(from, to + 1));
}

/** Which way a flat chevron or triangle points. */
function pointing(image: Image, box: Box): "up" | "down" | undefined {
  const rows = strokeRows(image, box);
  const width = rows[0]?.length ?? 0;
  const spans = rows.map((row) => [row.indexOf(true), row.lastIndexOf(true) + 1] as const);
  const isCentred = spans.every(([from, to]) => Math.abs(from + to - width) <= 1 + 0.15 * width);
  if (rows.length < 2 || width < FLAT * rows.length || !isCentred) return undefined;
  const widths = spans.map(([from, to]) => to - from);
  // The widest row of a chevron is a little below its two tips.
  const narrows = (all: number[]) =>
    all.indexOf(Math.max(...all)) < all.length / 2 && (all.at(-1) ?? 0) <= 0.5 * width;
  return narrows(widths) ? "down" : narrows(widths.toReversed()) ? "up" : undefined;
}

/** Two arrows that point away from each other. */
export function isSpinner(image: Image, marks: readonly Box[]): boolean {
  const [upper, lower, third] = marks.toSorted((a, b) => a.y - b.y);
  if (!upper || !lower || third || overlapX(upper, lower) <= 0) return false;
  return pointing(image, upper) === "up" && pointing(image, lower) === "down";
}

const isSquare = ({ width, height }: Box) => width >= 0.85 * height && width <= 1.35 * height;

/** Where a square has ink: in the middle of how many of its sides, at its centre, and in its two lower corners. */
function outlineOf(image: Image, box: Box) {
  const ink = inkOf(image, box);
  const inked = (x: number, y: number) => {
    const point = { x: x * (ink.width - 1), y: y * (ink.height - 1), width: 1, height: 1 };
    return crop(ink, grow(point, Math.floor(NEAR * ink.height))).data.some((it) => it >= STROKE);
  };
  return {
    sides: [inked(0.5, 0), inked(0.5, 1), inked(0, 0.5), inked(1, 0.5)].filter(Boolean).length,
    centre: inked(0.5, 0.5),
    corners: inked(0, 1) && inked(1, 1),
  };
}

/** The usual width of a stroke, in pixels. */
function weightOf(image: Image, box: Box): number {
  const { width, data } = inkOf(image, box);
  const runs = [0];
  data.forEach((value, at) => {
    if (at % width === 0 || value < STROKE / 2) runs.push(0);
    if (value >= STROKE / 2) runs.push((runs.pop() ?? 0) + value / 255);
  });
  return quantile(runs.filter(Boolean), 0.4) ?? 0;
}

/** A clock or a calendar is a closed outline that is no "O". A clear button is a cross that is too heavy for an "X". */
function isIcon(image: Image, box: Box, text: Box, size: number): boolean {
  if (!isSquare(box)) return false;
  if (box.height >= LARGE * size && box.y < text.y) return true;
  const { sides, centre, corners } = outlineOf(image, box);
  const isClosed = (sides === 4 && centre) || (sides >= 3 && corners);
  if (isClosed && Math.min(box.width, box.height) > size) return true;
  return sides === 0 && centre && weightOf(image, box) >= HEAVY * weightOf(image, text);
}

/** The line that the letters stand on. Few strokes reach below it. */
function baselineOf(image: Image, text: Box): number {
  const { width, height, data } = inkOf(image, text);
  const sums = Array.from({ length: height }, (_, y) =>
    data.subarray(y * width, (y + 1) * width).reduce((sum, it) => sum + it, 0),
  );
  const fullest = Math.max(...sums);
  return text.y + 1 + sums.findLastIndex((sum) => sum >= 0.35 * fullest);
}

/** Slanted strokes that fill the lower right half of a small square in the field's corner. */
function gripOf(image: Image, field: Box, marks: readonly Box[], textHeight: number): Box[] {
  const cornered = marks.filter(
    (it) => Math.max(right(field) - right(it), bottom(field) - bottom(it)) <= GRIP.margin * textHeight,
  );
  const box = around(cornered);
  const isSized = box.height >= GRIP.least * textHeight && box.height <= GRIP.most * textHeight;
  if (!isSized || !isSquare(box) || field.height < 2 * textHeight) return [];
  const rows = strokeRows(image, box);
  return rows.every((row, y) => row.indexOf(true) + y >= 0.6 * rows.length) ? cornered : [];
}

/** Whether the marks at a field's end are drawn as no character of the text before them is. */
function isOrnament(image: Image, own: readonly Box[], others: readonly Box[], textHeight: number): boolean {
  const box = around(own);
  if (isSpinner(image, own)) return true;
  const isArrow = own.length === 1 && pointing(image, box) === "down";
  const level = others.filter((it) => overlapY(it, grow(box, 1)) > 0);
  if (level.length === 0) return isArrow || (isSquare(box) && box.height >= LARGE * textHeight);
  const text = around(level);
  const baseline = baselineOf(image, text);
  const size = Math.max(baseline - text.y, 0.8 * textHeight);
  if (box.x - right(text) < APART * size) return isArrow && baselineOf(image, box) < baseline;
  const floats = baseline - bottom(box) >= 0.15 * size && box.height >= 0.3 * size && box.width >= box.height;
  const isWord = own.some((it) => own.some((other) => overlapX(it, other) <= 0));
  return (
    isArrow ||
    floats ||
    (!isWord && isIcon(image, box, text, size)) ||
    contrastOf(image, box) <= FAINT * contrastOf(image, text)
  );
}

/**
 * The marks in a field that belong to the control and not to its value: an arrow, spin buttons, an icon,
 * a clear button, a faint unit and a resize grip. They are told by place and shape, and never by how they read.
 */
export function ornamentsOf(image: Image, field: Box, marks: readonly Box[], textHeight: number): Box[] {
  const found = gripOf(image, field, marks, textHeight);
  for (;;) {
    const left = marks.filter((it) => !found.includes(it));
    const last = least(left, (it) => -right(it));
    if (!last || right(field) - right(last) > END.reach * textHeight) return found;
    // An ornament is one column of marks, or all that stands apart at the end.
    const endings = [last.x, right(last) - END.width * textHeight].map((x) =>
      left.filter((it) => right(it) > x),
    );
    const ornament = endings.find(
      (own) =>
        around(own).width <= END.width * textHeight &&
        isOrnament(
          image,
          own,
          left.filter((it) => !own.includes(it)),
          textHeight,
        ),
    );
    if (!ornament) return found;
    found.push(...ornament);
  }
}
