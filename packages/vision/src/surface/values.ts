import type { Block } from "@flow/ir";
import { DRAWN_PLACE } from "@flow/ir/internal";
import { least, overlapX, overlapY, right } from "../box";
import { couldHold, lineBelow, phrasesReading } from "../captions";
import type { ProveOptions } from "../identity/prove";
import { readSurely } from "../identity/read-surely";
import { withoutTerm } from "../identity/records";
import { isListed } from "../layout/lists";
import { type Scene, textOf } from "../scene";

/** How far to the right of its term a value stands at most, in text heights. */
const REACH = 30;

/** The value that follows each showing of a term: in its own phrase, to its right, or below it. Only a proven one counts. */
export async function valuesBeside(scene: Scene, term: string, options: ProveOptions): Promise<Block[]> {
  const phrases = scene.lines.flatMap((line) => (isListed(scene.lines, line) ? [] : line.phrases));
  const terms = await phrasesReading(scene, term, phrases);
  const values = [];
  for (const it of terms) {
    const level = phrases.filter(
      (other) =>
        overlapY(it, other) > 0 && other.x > right(it) && -overlapX(it, other) <= REACH * scene.textHeight,
    );
    const [beside, below] = [least(level, (other) => other.x), lineBelow(it, phrases)];
    // Without a colon, the text to its right may be the next term and the one below its value, or the reverse.
    const colon = /[:：]$/.test(await textOf(scene, [it]));
    const value = beside && below && !colon ? undefined : (beside ?? (colon ? undefined : below));
    if (value) values.push(await readSurely(scene, [value], options));
  }
  for (const it of terms.length === 0 ? phrases.filter((phrase) => couldHold([phrase], term)) : []) {
    const text = await textOf(scene, [it]);
    if (!/^[:\s]/.test(text.slice(term.length)) || withoutTerm(text, term) === text) continue;
    const read = await readSurely(scene, [it], options);
    values.push({ ...read, text: withoutTerm(read.text, term) });
  }
  return values.flatMap(({ text, proven }) =>
    proven && !/[:：]$/.test(text) ? [{ role: "text", text, label: term, place: DRAWN_PLACE }] : [],
  );
}
