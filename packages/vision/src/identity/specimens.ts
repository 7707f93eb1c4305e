import type { Picture } from "@flow/ir/internal";
import { readDate } from "@flow/locale";
import { centre, quantile } from "../box";
import { inkOfCrop } from "../crops";
import type { Phrase } from "../layout/phrases";
import { inkOfLine } from "../ocr/reader";
import { type Scene, textOf } from "../scene";
import { type Glyph, glyphsOf } from "./glyphs";

/** Words whose form says what each glyph is: dates, times, amounts and telephone numbers, and ordinary words. */
const FIGURES =
  /^\W?(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d(?::\d\d)?|\d{1,3}(?:[,.]?\d{3})*[.,]\d\d|(?:\d{3}-){1,2}\d{4}|(?:19|20)\d\d)\W?$/;
const WORD = /^[A-Z][a-z]{3,}$/;

/** Whether a year ends a date that names its month. Among all languages, too many words are a month. */
const holdsDate = (text: string) =>
  [...text.matchAll(/\p{L}+\.? (?:\d\S{0,4} )?\d{4}/gu)].some(
    ([it]) => readDate(it, { locale: "en" }).length > 0,
  );
/** How many phrases are read in search of specimens, nearest first. */
const MAX_READ = 60;

/** Across a separator, two digits of a monospaced font stand 2 pitches apart, and those of another about 1.6. */
const PROPORTIONAL = 1.8;
const EVEN = 0.8;

/** Notes the measures of a date's or an amount's digits on each of its glyphs. */
function measured(glyphs: Glyph[]): Glyph[] {
  const isDigit = (it?: Glyph): it is Glyph => /\d/.test(it?.char ?? "");
  const apart = (by: number) =>
    glyphs.flatMap((glyph, at) => {
      const other = glyphs[at + by];
      return isDigit(glyph) && isDigit(other) && isDigit(glyphs[at + 1]) === (by === 1)
        ? [other.shape.x - glyph.shape.x]
        : [];
    });
  const [pitch, across] = [quantile(apart(1), 0.5), quantile(apart(2), 0.5)];
  const full = glyphs.filter((it) => /[2-9]/.test(it.char)).map((it) => it.shape);
  if (!pitch || !across || across > PROPORTIONAL * pitch || full.length < 2) return glyphs;
  const digits = {
    width: Math.max(...full.map((it) => it.width)),
    height: Math.max(...full.map((it) => it.height)),
    pitch,
  };
  // Digits of unlike widths were cut badly, or are not tabular.
  const even = full.every((it) => it.width >= EVEN * digits.width);
  return even ? glyphs.map((glyph) => ({ ...glyph, digits })) : glyphs;
}

const recorded = new WeakMap<Picture, Glyph[]>();

/** The glyphs that a recording cut out of the page, where a DOM said what each was. */
export async function specimensOf(picture: Picture | undefined): Promise<Glyph[]> {
  const known = picture && recorded.get(picture);
  if (known || !picture) return known ?? [];
  const glyphs: Glyph[] = [];
  for (const { char, png } of picture.glyphs ?? []) {
    const ink = await inkOfCrop(png);
    if (ink) glyphs.push(...glyphsOf(ink, char, () => true).flatMap((it) => it.glyphs));
  }
  recorded.set(picture, glyphs);
  return glyphs;
}

/** Yields, phrase by phrase, the glyphs that are already known and those that stand elsewhere on the screen in about the size of `origin`. */
export async function* specimensNear(
  scene: Scene,
  origin: Phrase,
  known: readonly Glyph[],
): AsyncGenerator<Glyph[]> {
  if (known.length > 0) yield [...known];
  const away = (it: Phrase) => Math.abs(centre(it).y - centre(origin).y);
  const others = scene.phrases
    .filter((it) => it !== origin && it.marks.length > 2 && Math.abs(it.size / origin.size - 1) < 0.25)
    .sort((a, b) => away(a) - away(b));
  for (const phrase of [origin, ...others.slice(0, MAX_READ)]) {
    let glyphs = scene.specimens.get(phrase);
    if (!glyphs) {
      const text = await textOf(scene, [phrase]);
      // A bare year is one only beside the name of a month. Elsewhere it may be an identifier.
      const dated = holdsDate(text);
      const sure = (word: string) =>
        WORD.test(word) || (FIGURES.test(word) && (dated || /\d\D\d/.test(word)));
      glyphs = glyphsOf(inkOfLine(scene.image, phrase), text, sure).flatMap((it) => measured(it.glyphs));
      scene.specimens.set(phrase, glyphs);
    }
    yield glyphs;
  }
}
