import { confirmGlyphs, type Verdict } from "@flow/identity";
import type { PictureCell } from "@flow/ir/internal";
import { around } from "../box";
import { inkOfCrop, isDrawnAs } from "../crops";
import { type Phrase, piecesIn, WORD_GAP } from "../layout/phrases";
import { inkOfLine, LOOKS } from "../ocr/reader";
import { type Scene, textOf } from "../scene";
import { CONFUSABLE, confirmByScreen, matchesRecording } from "./confirm";
import { type Glyph, glyphsOf } from "./glyphs";
import { hasSpaceInDigits } from "./spacing";
import { isCode, isNear, respell, squeeze } from "./spelling";

/** How many looks must read the wanted text. */
const AGREEING = 2;

export interface WantedText {
  text: string;
  /** It is an identifier, even if it holds no digit. */
  identifier?: boolean;
  /** How the recording showed it. */
  recorded?: PictureCell;
}

export interface ProveOptions {
  /** Masks that identifiers follow, as in @flow/identity. */
  formats?: readonly string[];
  /** Glyphs whose meaning is sure, from the recording or from an earlier screen. */
  specimens?: readonly Glyph[];
  /** Whether a reading, with the wanted text spelled into it, is the right one. By default it must hold nothing else. */
  accepts?: (text: string) => boolean;
}

export interface Proof extends Verdict {
  /** What the phrases read, with the wanted text spelled as wanted unless the verdict is "mismatch". */
  text: string;
}

/** Whether the phrases show the wanted text: read alike at two sizes, with further evidence for look-alike glyphs. */
export async function proveText(
  scene: Scene,
  phrases: readonly Phrase[],
  wanted: WantedText,
  options: ProveOptions = {},
): Promise<Proof> {
  const { accepts = (text) => text === wanted.text } = options;
  const { png, text: recorded = "" } = wanted.recorded ?? {};
  if (
    phrases.length > 0 &&
    recorded.includes(wanted.text) &&
    accepts(recorded) &&
    (await isDrawnAs(scene.image, around(phrases), png))
  )
    return {
      verdict: "match",
      text: recorded,
      reason: `"${wanted.text}" is confirmed by its recorded pixels`,
    };
  const readings: string[] = [];
  const fitting: { text: string; look: number }[] = [];
  for (let look = 0; look < LOOKS.length && fitting.length < AGREEING; look++) {
    const reading = await textOf(scene, phrases, look);
    readings.push(reading);
    const text = respell(reading, wanted.text, wanted.identifier);
    if (text !== undefined && accepts(text)) fitting.push({ text, look });
    else if (look === 0 && reading !== "" && !isNear(reading, wanted.text)) break;
    else if (look === 1 && reading !== "" && reading === readings[0]) break;
  }
  const [first = ""] = readings;
  const [fit] = fitting;
  if (readings.every((reading) => squeeze(reading) === ""))
    return { verdict: "abstain", text: "", reason: `nothing could be read where "${wanted.text}" should be` };
  if (!fit)
    return { verdict: "mismatch", text: first, reason: `wanted "${wanted.text}", but read "${first}"` };
  if (isCode(wanted.text) && (await joinsCells(scene, phrases, fit)))
    return {
      verdict: "abstain",
      text: fit.text,
      reason: `it reads as "${readings[fit.look]}", with a gap that may part two columns`,
    };
  // An engine leans towards a digit among digits, so one look that sees a letter there outweighs the others.
  const lettered = fitting.length >= AGREEING && (await seesLetter(scene, phrases, wanted.text));
  if (lettered) readings.push(lettered);
  if (fitting.length < AGREEING || lettered)
    return {
      verdict: "abstain",
      text: fit.text,
      reason: `it reads as ${[...new Set(readings)].map((it) => `"${it}"`).join(" or ")}`,
    };

  const evidence = await weighGlyphs(scene, phrases, wanted, fit.look, options);
  if (evidence.parted)
    return {
      verdict: "abstain",
      text: fit.text,
      reason: `it reads as "${evidence.parted}", with a gap that may part two columns`,
    };
  if (evidence.refuted) {
    const reason = `it reads as "${evidence.refuted}", but its glyphs differ from those elsewhere on the screen`;
    return { verdict: "mismatch", text: first, reason };
  }
  if (evidence.suspect)
    return {
      verdict: "abstain",
      text: fit.text,
      reason: `a digit of "${evidence.suspect}" is unlike that digit elsewhere on the screen`,
    };
  const { verified, by } = evidence;
  const compared = confirmGlyphs(
    { text: wanted.text, label: wanted.identifier ? "id" : "text" },
    {
      formats: options.formats,
      verified,
      verifiedBy: [...by].join(" and "),
    },
  );
  const reason = compared.reason.replace("the text is equal", `"${wanted.text}" was read alike at two sizes`);
  return { verdict: compared.verdict, reason, text: fit.text };
}

/**
 * Engines invent spaces and drop them, so spelling ignores them. But a gap that the pixels show may part a row's number
 * from its code. A narrow one counts only where the engine saw it too.
 */
async function joinsCells(scene: Scene, phrases: readonly Phrase[], fit: { text: string; look: number }) {
  const words = (text: string) => text.split(/\s+/).filter((it) => /[\p{L}\p{N}]/u.test(it)).length;
  const worded: Phrase[] = [];
  let read = 0;
  for (const phrase of phrases) {
    const count = words(await textOf(scene, [phrase], fit.look));
    if (count > 0) worded.push(phrase);
    read += count;
  }
  const spaced = Math.min(read, piecesIn(scene.image, worded, WORD_GAP));
  const spelled = fit.text.trim().split(/\s+/).length;
  return spelled < Math.max(spaced, piecesIn(scene.image, worded));
}

const LETTERS: Readonly<Record<string, string>> = { 5: "S", 8: "B", 2: "Z", 6: "G" };

/** A reading that is the wanted code but for a letter in the place of the digit that it resembles. */
async function seesLetter(
  scene: Scene,
  phrases: readonly Phrase[],
  wanted: string,
): Promise<string | undefined> {
  const rivals = [...wanted.matchAll(/[5826]/g)].map(
    ({ 0: digit, index }) => wanted.slice(0, index) + LETTERS[digit] + wanted.slice(index + 1),
  );
  for (let look = 0; look < LOOKS.length && rivals.length > 0 && !/\d[-/:.]\d+\b/.test(wanted); look++) {
    const reading = await textOf(scene, phrases, look);
    if (rivals.some((rival) => respell(reading, rival) !== undefined)) return reading;
  }
  return undefined;
}

async function weighGlyphs(
  scene: Scene,
  phrases: readonly Phrase[],
  wanted: WantedText,
  look: number,
  options: ProveOptions,
) {
  const verified: string[] = [];
  const by = new Set<string>();
  const words = wanted.text
    .split(/\s+/)
    .filter((word) => isCode(word) || (wanted.identifier && CONFUSABLE.test(word)));
  const ink = words.length > 0 ? await inkOfCrop(wanted.recorded?.png) : undefined;
  const recorded = ink && { ink, text: wanted.recorded?.text ?? wanted.text };
  for (const phrase of words.length > 0 ? phrases : []) {
    let text = await textOf(scene, [phrase], look);
    text =
      respell(text, wanted.text, wanted.identifier) ??
      words.reduce((all, word) => respell(all, word, true) ?? all, text);
    const wantedIn = (word: string) =>
      words.find((it) => word === it || word.replace(/^[([]|[)\],]$/g, "") === it);
    for (const { word, glyphs } of glyphsOf(
      inkOfLine(scene.image, phrase),
      text,
      (it) => wantedIn(it) !== undefined,
    )) {
      if (hasSpaceInDigits(glyphs)) return { verified, by, parted: word };
      const asRecorded = recorded && matchesRecording(word, glyphs, recorded);
      const found = asRecorded
        ? "confirmed"
        : await confirmByScreen(scene, phrase, glyphs, options.specimens);
      if (found === "refuted") return { verified, by, refuted: word };
      if (found === "suspect") return { verified, by, suspect: word };
      if (found === "unknown" || (wanted.recorded?.unproven && !asRecorded)) continue;
      verified.push(wantedIn(word) ?? word);
      by.add(asRecorded ? "its recorded pixels" : "the same glyphs elsewhere on the screen");
    }
  }
  return { verified, by };
}
