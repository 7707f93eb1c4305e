import { around, type Box, bottom, grow, holds, quantile, right } from "../box";
import { wording } from "../captions";
import { isNear, respell, spells } from "../identity/spelling";
import { crop } from "../image";
import { ornamentsOf } from "../layout/ornaments";
import { type Phrase, phraseOf } from "../layout/phrases";
import { linesOf } from "../layout/rows";
import { inkOf, STROKE } from "../ocr/ink";
import { LOOKS } from "../ocr/reader";
import { type Scene, textOf } from "../scene";

/** A caret is a bar at least this many text heights tall, which no glyph is. */
const CARET = 1.3;
/** Dots come apart at this strength of ink, even where their soft edges touch. */
const DOT = 170;
/** A tick, a dot or a filled box differs this much from its surroundings. */
const TICK_CONTRAST = 70;
/** As bright as the inside of an empty box that no style has touched. */
const BLANK = 245;
/** Text that takes these shares of a field has filled it. */
const FULL = { width: 0.8, height: 0.65 };
/** The fewest characters that can stand for a longer text, and how many of them may be cut by the field's edge. */
const MIN_EXCERPT = 8;
const CUT = 2;

/** The boxes of a phrase's strokes, parted wherever a column has only soft edges. */
function strokesOf(scene: Scene, phrase: Box, strength: number): Box[] {
  const ink = inkOf(scene.image, phrase);
  const strokes: Box[] = [];
  for (let x = 0; x < ink.width; x++) {
    const column = Array.from(
      { length: ink.height },
      (_, y) => (ink.data[y * ink.width + x] ?? 0) >= strength,
    );
    const top = column.indexOf(true);
    if (top < 0) continue;
    const box = { x: phrase.x + x, y: phrase.y + top, width: 1, height: column.lastIndexOf(true) - top + 1 };
    const last = strokes.at(-1);
    if (last && right(last) === box.x) strokes[strokes.length - 1] = around([last, box]);
    else strokes.push(box);
  }
  return strokes;
}

/** A caret stands at the end of what was typed, and may touch the last glyph. */
export function withoutCaret(scene: Scene, phrase: Phrase): Phrase[] {
  const ink = inkOf(scene.image, phrase);
  const isBar = (x: number) =>
    crop(ink, { x, y: 0, width: 1, height: ink.height }).data.every((value) => value >= STROKE);
  const ends = Array.from(
    { length: Math.min(ink.width, Math.ceil(0.4 * scene.textHeight)) },
    (_, back) => ink.width - 1 - back,
  );
  const bar = ends.findLast(isBar);
  if (bar === undefined) return [phrase];
  const strokes = bar > 0 ? strokesOf(scene, { ...phrase, width: bar }, STROKE / 3) : [];
  if (strokes.length === 0) return phrase.height >= CARET * scene.textHeight ? [] : [phrase];
  const box = around(strokes);
  // A final "l" is a bar too, but it does not reach both above and below the rest.
  const isCaret =
    box.y > phrase.y && (bottom(box) < bottom(phrase) || phrase.height >= CARET * scene.textHeight);
  return isCaret
    ? [{ ...phrase, ...box, size: Math.max(phrase.size - (box.y - phrase.y), 0.6 * box.height) }]
    : [phrase];
}

/** What a field shows, without its caret and its ornaments. */
export function contentOf(scene: Scene, field: Box): Phrase[] {
  const held = scene.phrases.filter((it) => holds(field, it));
  const ornaments = ornamentsOf(
    scene.image,
    field,
    held.flatMap((it) => it.marks),
    scene.textHeight,
  );
  const inside = held.flatMap((phrase) => {
    const marks = phrase.marks.filter((it) => !ornaments.includes(it));
    return marks.length === 0 ? [] : [phraseOf(marks, phrase.panel)];
  });
  return linesOf(inside.flatMap((it) => withoutCaret(scene, it))).flatMap((line) => line.phrases);
}

/** How many dots the phrases are, or undefined if anything else is among them. */
export function dotsIn(scene: Scene, phrases: readonly Phrase[]): number | undefined {
  // A dot that stands alone fills its box, which then shows no ground to tell ink from.
  const marks = linesOf(phrases).flatMap((line) => strokesOf(scene, around(line.phrases), DOT));
  const height =
    quantile(
      marks.map((it) => it.height),
      0.5,
    ) ?? 0;
  const pitch =
    quantile(
      marks.map((it) => it.width),
      0.5,
    ) ?? 0;
  // A dot or a star is darkest in its middle, where "o" and "e" are not.
  const isSolid = (mark: Box) => {
    const at = (x: number, y: number) =>
      scene.image.data[Math.floor(y) * scene.image.width + Math.floor(x)] ?? 0;
    return (
      Math.abs(at(mark.x + mark.width / 2, mark.y + mark.height / 2) - at(mark.x, mark.y - 2)) >=
      TICK_CONTRAST
    );
  };
  const alike = marks.every((it) => Math.abs(it.height - height) <= 1 && Math.abs(it.width - pitch) <= 1);
  return alike && height < 0.85 * scene.textHeight && pitch < 1.5 * height && marks.every(isSolid)
    ? marks.length
    : undefined;
}

/** Whether the phrases read as the text. The keys that were sent say which look-alike each glyph is. */
export async function readsAs(scene: Scene, phrases: readonly Phrase[], text: string, within = false) {
  const wanted = text.replace(/\s+/g, " ").trim();
  for (let look = 0; look < LOOKS.length; look++) {
    const reading = await textOf(scene, phrases, look);
    if (within ? respell(reading, wanted) !== undefined : spells(reading, wanted)) return true;
    if (!isNear(reading, wanted)) break;
  }
  return false;
}

/** A text that is longer than its field shows its end while it is typed, and its start once the field is left. */
async function overflows(scene: Scene, field: Box, content: readonly Phrase[], text: string, shown: boolean) {
  const used = around(content);
  const tall = linesOf(content).length > 1;
  if (tall ? used.height < FULL.height * field.height : used.width < FULL.width * field.width) return false;
  // The glyphs at the edge are cut.
  const reading = wording(await textOf(scene, content)).replaceAll(" ", "");
  const typed = wording(text).replaceAll(" ", "");
  if (reading.length < MIN_EXCERPT || reading.length > typed.length) return false;
  return typed.endsWith(reading.slice(CUT)) || (shown && typed.startsWith(reading.slice(0, -CUT)));
}

/** The field's text. It is given as it was entered where the pixels bear that out. */
export async function valueIn(
  scene: Scene,
  field: Box,
  entry: { text: string; shown?: boolean } | undefined,
  masked = false,
): Promise<string> {
  const content = contentOf(scene, field);
  if (content.length === 0) return "";
  if (masked) {
    const [dots = 0, typed] = [dotsIn(scene, content), [...(entry?.text ?? "")].length];
    const full = dots > 0 && dots < typed && around(content).width >= FULL.width * field.width;
    return entry && dots > 0 && (dots === typed || full) ? entry.text : "\u2022";
  }
  const borneOut =
    entry?.text &&
    ((await readsAs(scene, content, entry.text)) ||
      (await overflows(scene, field, content, entry.text, entry.shown ?? false)));
  return borneOut ? entry.text : textOf(scene, content);
}

export function isTicked(scene: Scene, toggle: Box): boolean {
  const middle = crop(scene.image, grow(toggle, -0.25 * toggle.height)).data;
  const [ground = 0] = crop(scene.image, grow(toggle, 0.3 * toggle.height)).data;
  // A dark page may leave its boxes white. A white dot does not reach across its ring.
  const inside = grow(toggle, -0.15 * toggle.height);
  const across = crop(scene.image, { ...inside, y: toggle.y + toggle.height / 2, height: 1 }).data;
  if ([middle, across].every((part) => part.every((value) => value >= BLANK))) return false;
  return middle.some((value) => Math.abs(value - ground) >= TICK_CONTRAST);
}
