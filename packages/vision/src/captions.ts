import { isGap, type Pattern, partsOf, patternMatcher } from "@flow/ir/internal";
import { around, type Box, bottom, least, overlapX, right } from "./box";
import { proveText } from "./identity/prove";
import { isCode, spells, squeeze } from "./identity/spelling";
import type { Phrase } from "./layout/phrases";
import { type Scene, textOf } from "./scene";

/** The width of a character, in heights of a capital, from a narrow font's "ill" to a wide one's "WWW". */
const CHARACTER = { least: 0.36, most: 1.35 };
/** The lines of one text stand at most this many heights of a capital apart. */
const LEADING = 1.3;

/** Whether the phrases are long enough to hold the text. This saves reading most of a screen. */
export function couldHold(phrases: readonly Phrase[], text: string): boolean {
  return phrases.reduce((sum, it) => sum + it.width / it.size, 0) >= CHARACTER.least * (text.length - 1);
}

const couldShow = (phrase: Phrase, text: string) =>
  couldHold([phrase], text) && phrase.width / phrase.size <= CHARACTER.most * (text.length + 2);

/** Without the colon, star, arrow or icon that stands at either end of a label, a title or a button's caption. */
export const bare = (text: string) =>
  text
    .replace(/[\s:*….▲▼▾↑↓→›»>^]+$/u, "")
    .replace(/^[^\p{L}\p{N}]+(?=\p{L})/u, "")
    .trim();

/** A text's words, without their marks and with look-alike glyphs made one. It suits wording, and never a key. */
export function wording(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join(" ").replace(/[i1]/g, "l").replace(/0/g, "o");
}

export const wordingMatcher = (pattern: Pattern) =>
  patternMatcher(pattern, { params: {}, keys: {} }, wording) ?? (() => false);

/** The shortest text that fits the pattern. */
export function spelledOut(pattern: Pattern): string {
  const parts = partsOf(pattern).map((part) => (typeof part === "string" ? part : " "));
  return parts.join("").replace(/\s+/g, " ").trim();
}

export const hasGaps = (pattern: Pattern) => partsOf(pattern).some(isGap);

const proves = async (scene: Scene, phrases: readonly Phrase[], text: string) =>
  (await proveText(scene, phrases, { text }, { accepts: (it) => bare(it) === text })).verdict === "match";

/**
 * The phrases that read as the caption and as nothing more: "Submit all" is not "Submit".
 * One look is enough for a title. What is to be acted on is `proven`, since it may be a name.
 */
export async function phrasesReading(
  scene: Scene,
  caption: string,
  among: readonly Phrase[] = scene.phrases,
  proven = false,
): Promise<Phrase[]> {
  const text = bare(caption);
  const likely = squeeze(text) === "" ? [] : among.filter((phrase) => couldShow(phrase, text));
  const found: Phrase[] = [];
  for (const phrase of likely) {
    const glance = !proven && !isCode(text) && spells(bare(await textOf(scene, [phrase])), text);
    if (glance || (await proves(scene, [phrase], text))) found.push(phrase);
  }
  return found;
}

/** The line that continues a phrase, if one stands just below it. */
export function lineBelow(phrase: Phrase, among: readonly Phrase[]): Phrase | undefined {
  const gap = (it: Phrase) => it.y - bottom(phrase);
  const continues = (it: Phrase) =>
    it.panel === phrase.panel &&
    overlapX(it, phrase) > 0 &&
    it.y > phrase.y + phrase.size &&
    gap(it) <= LEADING * phrase.size;
  return least(among.filter(continues), gap);
}

/** The caption where it has wrapped onto a second line. */
export async function wrappedReading(
  scene: Scene,
  caption: string,
  among: readonly Phrase[],
): Promise<Phrase[]> {
  const text = bare(caption);
  const found: Phrase[] = [];
  for (const first of text.includes(" ") ? among : []) {
    const second = lineBelow(first, among);
    if (!second || !couldShow({ ...first, width: first.width + second.width }, text)) continue;
    if (await proves(scene, [first, second], text)) found.push({ ...first, ...around([first, second]) });
  }
  return found;
}

/** The caption as a part of a longer line, between the words that stood beside it in the recording. */
export async function wordsReading(
  scene: Scene,
  caption: string,
  [before, after]: readonly [string, string],
  among: readonly Phrase[],
): Promise<Box[]> {
  const found: Box[] = [];
  const own = caption.trim().split(/\s+/).length;
  for (const phrase of among.filter((it) => couldHold([it], caption + before + after))) {
    const words = (await textOf(scene, [phrase])).split(/\s+/);
    // A separator may read as any stroke, or as nothing.
    const fits = (word: string | undefined, recorded: string) =>
      wording(word ?? "") === wording(recorded) ||
      (wording(recorded) === "" && recorded !== "" && word?.length === 1);
    const boxes = wordBoxes(phrase, words.length);
    for (let at = 0; at + own <= boxes.length; at++) {
      const reads = spells(bare(words.slice(at, at + own).join(" ")), bare(caption));
      if (reads && fits(words[at - 1], before) && fits(words[at + own], after))
        found.push(around(boxes.slice(at, at + own)));
    }
  }
  return found;
}

/** Cuts a phrase at its widest gaps. */
export function wordBoxes(phrase: Phrase, count: number): Box[] {
  const marks = phrase.marks.toSorted((a, b) => a.x - b.x);
  const gaps = marks
    .slice(1)
    .map((mark, at) => ({ at: at + 1, width: mark.x - right(around(marks.slice(0, at + 1))) }));
  const cuts = gaps
    .sort((a, b) => b.width - a.width)
    .slice(0, count - 1)
    .map((it) => it.at)
    .sort((a, b) => a - b);
  return cuts.length === count - 1 ? [0, ...cuts].map((from, at) => around(marks.slice(from, cuts[at]))) : [];
}
