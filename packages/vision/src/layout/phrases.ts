import { around, type Box, bottom, least, overlapX, overlapY, quantile, right } from "../box";
import type { Image } from "../image";
import type { Mark } from "./marks";

/** The widest gap within a phrase, in heights of its capitals. A monospaced space is about 1.1. */
const SPACE = 1.3;
/** An icon is at least this much taller and wider than the capitals beside it. */
const ICON = 1.2;
/** A small checkbox is no taller than a capital, and stands further from its label than a word does. */
const BOX_GAP = 0.65;
/** Two cells stand further apart than this, and two words of a proportional font do not. */
const GUTTER = 0.7;
/** Two words stand at least this far apart. So may two narrow digits, but not the parts of a half-highlighted word. */
export const WORD_GAP = 0.4;
/** The least contrast of a line between two cells. */
const WALL = 12;

/** Words that stand together on one line, or an icon. */
export interface Phrase extends Box {
  /** The index of the panel that it is drawn on. */
  panel: number;
  /** The height of its capitals. */
  size: number;
  marks: Box[];
}

export function phraseOf(marks: Box[], panel: number): Phrase {
  const box = around(marks);
  const tall = marks.filter((mark) => mark.height * 2 >= box.height);
  const baseline = quantile(tall.map(bottom), 0.4) ?? bottom(box);
  return { ...box, panel, marks, size: Math.max(baseline - box.y, box.height * 0.6) };
}

/** Cuts a radio button or an icon off the front of its caption. */
function withoutIcon(marks: Box[], panel: number): Phrase[] {
  const [first, ...rest] = marks.toSorted((a, b) => a.x - b.x);
  if (!first) return [];
  const text = rest.length > 1 ? phraseOf(rest, panel) : undefined;
  const boxlike =
    text &&
    Math.abs(first.width - first.height) <= 1 &&
    first.height >= text.size &&
    text.x - right(first) >= BOX_GAP * text.size;
  const apart =
    text &&
    Math.min(first.width, first.height) >= ICON * text.size &&
    first.width < 1.3 * first.height &&
    text.x - right(first) >= 0.25 * text.size;
  return text && (apart || boxlike) ? [phraseOf([first], panel), text] : [phraseOf([first, ...rest], panel)];
}

/** Cuts a phrase where columns begin, at gaps that are clearly wider than those between its words. */
export function cutAtColumns(phrase: Phrase, columns: readonly number[]): Phrase[] {
  if (!columns.some((x) => phrase.x + phrase.size < x && x < right(phrase))) return [phrase];
  const marks = phrase.marks.toSorted((a, b) => a.x - b.x);
  const gaps = marks.map((mark, at) => ({
    at,
    width: at === 0 ? 0 : mark.x - right(around(marks.slice(0, at))),
    aligned: columns.some((x) => Math.abs(mark.x - x) <= phrase.size / 3),
  }));
  const gutter = Math.max(GUTTER * phrase.size, ...gaps.map((it) => (it.aligned ? 0 : 1.2 * it.width)));
  const cuts = [0, ...gaps.filter((it) => it.width >= gutter).map((it) => it.at)];
  if (cuts.length === 1) return [phrase];
  return cuts.map((from, index) => phraseOf(marks.slice(from, cuts[index + 1]), phrase.panel));
}

/** How many pieces stand side by side in the phrases, parted by a grid's line or by a gap of this many capitals. */
export function piecesIn(image: Image, phrases: readonly Phrase[], parting = GUTTER): number {
  const marks = phrases.flatMap((phrase) => phrase.marks.map((box) => ({ box, phrase })));
  const starts = marks.filter(({ box, phrase }) => {
    const before = marks.filter((it) => it.box.x < box.x && overlapY(it.phrase, phrase) > 0);
    const last = least(before, (it) => -right(it.box));
    if (!last) return false;
    const gap = (box.x - right(last.box)) / phrase.size;
    return gap >= parting || (gap >= WORD_GAP && last.phrase !== phrase && isWalled(image, last.box, box));
  });
  return 1 + new Set(starts.map((it) => it.box.x)).size;
}

/** Whether a grid's line runs through the gap between two boxes. The cells on its two sides may be one panel. */
function isWalled({ data, width }: Image, left: Box, other: Box): boolean {
  const both = around([left, other]);
  const rows = [both.y - 2, both.y + (both.height >> 1), bottom(both) + 1];
  const stands = (x: number) =>
    rows.every((y) => Math.abs((data[y * width + x] ?? 0) - (data[y * width + x - 1] ?? 0)) >= WALL);
  for (let x = right(left) + 1; x < other.x; x++) if (stands(x)) return true;
  return false;
}

export function groupPhrases(image: Image, marks: readonly Mark[], textHeight: number): Phrase[] {
  interface Group {
    box: Box;
    panel: number;
    tallest: number;
    marks: Box[];
  }
  const join = (parts: readonly Group[]) => {
    const groups: Group[] = [];
    let open: Group[] = [];
    for (const part of parts.toSorted((a, b) => a.box.x - b.box.x)) {
      open = open.filter((it) => part.box.x - right(it.box) <= 4 * Math.max(it.tallest, textHeight));
      const home = open.find((it) => {
        if (it.panel !== part.panel) return false;
        const [low, high] = [Math.min(it.box.height, part.box.height), Math.max(it.tallest, part.tallest)];
        const size = Math.max(Math.min(high, Math.max(textHeight, 0.8 * high)), 0.8 * textHeight);
        const [across, up] = [overlapX(it.box, part.box), overlapY(it.box, part.box)];
        // Dots, accents and underlines stand just above or below their letters.
        const accent = low <= 0.35 * high && across > -0.3 * high && up >= -0.25 * high;
        return accent || (up >= 0.5 * low && -across <= SPACE * size && !isWalled(image, it.box, part.box));
      });
      if (home) {
        home.box = around([home.box, part.box]);
        home.tallest = Math.max(home.tallest, part.tallest);
        home.marks.push(...part.marks);
      } else {
        groups.push(part);
        open.push(part);
      }
    }
    return groups;
  };
  const single = marks.map((mark) => ({ box: mark, panel: mark.panel, tallest: mark.height, marks: [mark] }));
  // A dot that came before its letter has begun a group of its own, which the second pass takes in.
  return join(join(single))
    .flatMap((group) => withoutIcon(group.marks, group.panel))
    .filter((phrase) => phrase.height >= 0.3 * textHeight)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
