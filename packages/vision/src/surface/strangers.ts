import { captionWords } from "@flow/locale";
import { type Box, holds, quantile } from "../box";
import type { Phrase } from "../layout/phrases";
import type { Row } from "../layout/rows";
import { contrastOf, inkOf, withoutUnderline } from "../ocr/ink";
import type { Scene } from "../scene";
import { isBoxed, labelOn } from "./labels";

/** A text this much larger than a list's begins another part of the page. */
const HEADING = 1.25;
/** A caption has fewer words than this, and none of the shorter ones ends as a sentence does. */
const PROSE = { words: 8, sentence: 3 };
/** A copyright, a term, an amount, a time or a date. */
const FACT = /^©|:$|:\s|\d[.,:/-]\d\d|\b\d\d?\D{1,14}(?:19|20)\d\d\b/;
/** Two texts whose contrast differs by less than this share have one colour. */
const SAME_INK = 0.1;

/** A phrase, or the words at one end of it. */
export interface Caption {
  box: Box;
  phrase: Phrase;
  text: string;
}

function isUnderlined({ image }: Scene, phrase: Phrase): boolean {
  const ink = inkOf(image, phrase);
  // The underline itself may have been taken for the baseline.
  const wiped = withoutUnderline(ink, Math.min(phrase.size, 0.85 * phrase.height));
  return wiped.data.some((value, at) => value !== ink.data[at]);
}

/** Whether it is drawn as a button, a link or an icon is. A link may also look like any other text. */
export const looksPressable = (scene: Scene, phrase: Phrase) =>
  isBoxed(scene, phrase) || isUnderlined(scene, phrase) || phrase.width < 1.5 * phrase.height;

/** The fields and ticks in a list's foot that have a label there, with that label. */
function entriesIn(scene: Scene, phrases: readonly Phrase[]) {
  return scene.controls.flatMap((control) => {
    const isTick = control.kind === "toggle" && control.phrases.length === 0;
    if (!isTick && (control.kind !== "field" || control.phrases.length > 2)) return [];
    const label = isTick
      ? labelOn(scene, control, "right")
      : (labelOn(scene, control, "left") ?? labelOn(scene, control, "above"));
    return label && phrases.includes(label) && !looksPressable(scene, label) ? [{ control, label }] : [];
  });
}

/** The phrases under a list that are still its own. A heading or a form begins something else. */
export function ownPhrases(scene: Scene, body: readonly Row[], foot: readonly Row[]): Phrase[] {
  const size =
    quantile(
      body.flatMap((row) => row.phrases.map((it) => it.size)),
      0.8,
    ) ?? scene.textHeight;
  const phrases = foot.flatMap((line) => line.phrases);
  const entries = entriesIn(scene, phrases);
  const heading = phrases.find(
    (it) => it.size >= HEADING * size && it.marks.length > 2 && !looksPressable(scene, it),
  );
  const form = entries.find(
    ({ control }) => control.kind === "field" && control.phrases.length === 0,
  )?.control;
  return phrases.filter(
    (it) =>
      it.y + it.height <= (heading?.y ?? Infinity) &&
      it.y < (form ? form.y + form.height : Infinity) &&
      !entries.some(({ control, label }) => label === it || holds(control, it)),
  );
}

/** Whether a plain text is shaped as no control's caption is: a sentence, a term, a figure, or the count of the rows. */
export function isRemark(scene: Scene, { phrase, text }: Caption, body: readonly Row[]): boolean {
  if (looksPressable(scene, phrase) || captionWords.has(text, "more") || captionWords.has(text, "next"))
    return false;
  const words = text.split(/\s+/).filter((it) => /\p{L}/u.test(it)).length;
  if (words >= PROSE.words || (words >= PROSE.sentence && /[^.]\.$/.test(text))) return true;
  if (FACT.test(text) || (words === 0 && /\d/.test(text))) return true;
  const ink = contrastOf(scene.image, phrase);
  const isInked = (it: Phrase) => Math.abs(contrastOf(scene.image, it) - ink) <= SAME_INK * ink;
  const cells = body.flatMap((row) => row.phrases);
  return (
    text.match(/\d+/g)?.join() === String(body.length) && cells.filter(isInked).length * 2 > cells.length
  );
}
