import { normalise, splitField } from "@flow/identity";
import type { Block } from "@flow/ir";
import { DRAWN_PLACE, partsOf, patternMatcher, type ReadQuery } from "@flow/ir/internal";
import { around, type Box, holds } from "../box";
import { bare, couldHold, lineBelow, phrasesReading, spelledOut, wordingMatcher } from "../captions";
import { type ProveOptions, proveText } from "../identity/prove";
import { respell } from "../identity/spelling";
import { isListed } from "../layout/lists";
import type { Phrase } from "../layout/phrases";
import { type Scene, textOf } from "../scene";
import { labelOn } from "./labels";
import { isLarge } from "./spot";

type WantedText = ReadQuery["texts"][number];
export type BoxedBlock = Block & { box: Box };

/** A page's title is at least this much larger than its text. */
const TITLE = 1.15;
/** How many texts are quoted from where the subject should have been. */
const MAX_QUOTED = 3;
const LISTING = /\b(tr|td|li|a|list)\b/;

/** Each phrase, largest first, then each text that runs along a line or wraps onto the next. */
function textsAmong(scene: Scene, phrases: readonly Phrase[]): Phrase[][] {
  const singles = phrases.toSorted((a, b) => b.size - a.size).map((it) => [it]);
  const lines = scene.lines.map((line) => line.phrases.filter((it) => phrases.includes(it)));
  const wrapped = phrases.map((it) => [it, lineBelow(it, phrases) ?? []].flat());
  return [...singles, ...[...lines, ...wrapped].filter((it) => it.length > 1)];
}

const unlisted = (scene: Scene) =>
  scene.lines.filter((line) => !isListed(scene.lines, line)).flatMap((line) => line.phrases);

/** The largest texts, by which a halt can say what the page is. */
export async function headingsOf(scene: Scene): Promise<BoxedBlock[]> {
  const large = scene.phrases.filter((it) => isLarge(scene, it));
  const blocks: BoxedBlock[] = [];
  for (const box of large.slice(0, MAX_QUOTED)) {
    // It is marked as listed, since only a text that was sought is read well enough to pass a check.
    blocks.push({ role: "heading", text: await textOf(scene, [box]), place: "", listed: true, box });
  }
  return blocks;
}

/** A step's result. It is wording, so marks and look-alike glyphs do not count. */
export async function resultIn(
  scene: Scene,
  { role, text, label }: WantedText,
  isNew: (phrase: Phrase) => boolean,
): Promise<BoxedBlock | undefined> {
  const [fits, spelled] = [wordingMatcher(text), spelledOut(text)];
  for (const phrases of textsAmong(scene, unlisted(scene).filter(isNew))) {
    if (!couldHold(phrases, spelled)) continue;
    if (fits(await textOf(scene, phrases)) || (phrases.length === 1 && fits(await textOf(scene, phrases, 1))))
      return { role, label, text: spelled, place: DRAWN_PLACE, box: around(phrases) };
  }
  return undefined;
}

/** Where the demonstration showed a key: beside its term, or in the page's title. Undefined when that is not on show. */
async function homeOf(scene: Scene, { role, place = "", label }: WantedText, phrases: readonly Phrase[]) {
  if (label !== undefined) {
    const terms = await phrasesReading(scene, label, phrases);
    const termed = (it: Phrase) =>
      (["left", "above"] as const).some((side) => terms.some((term) => term === labelOn(scene, it, side)));
    const home = phrases.filter(termed);
    for (const it of phrases)
      if (!terms.includes(it) && normalise(await textOf(scene, [it])).startsWith(normalise(label)))
        home.push(it);
    return home.length > 0 ? home : undefined;
  }
  const title = role === "heading" && (place.endsWith("h1") || place.startsWith(DRAWN_PLACE));
  const large = title ? phrases.filter((it) => isLarge(scene, it, TITLE)) : [];
  return large.length > 0 ? large : undefined;
}

/** The block that proves a key of the subject or, failing that, what stands in its place. */
export async function subjectIn(
  scene: Scene,
  sought: WantedText,
  { typed, ...options }: ProveOptions & { typed: readonly Box[] },
): Promise<{ proven: boolean; blocks: BoxedBlock[] }> {
  const { role, text: pattern, label, place = DRAWN_PLACE } = sought;
  // What the run itself typed says nothing of which record the page is about.
  const phrases = (LISTING.test(place) ? scene.phrases : unlisted(scene)).filter(
    (it) => role === "field" || !typed.some((box) => holds(box, it)),
  );
  const home = await homeOf(scene, sought, phrases);
  const fits = patternMatcher(pattern, { params: {}, keys: {} }, normalise) ?? (() => false);
  const pieces = partsOf(pattern).flatMap((part) =>
    typeof part === "string" ? splitField(part).map(bare) : [],
  );
  const others: BoxedBlock[] = [];
  for (const text of textsAmong(scene, home ?? phrases).filter(
    (it) => home || couldHold(it, pieces.join("")),
  )) {
    const block = { role, label, place, box: around(text) };
    let reading: string | undefined;
    let doubt: string | undefined;
    for (const piece of pieces.filter((it) => /[\p{L}\p{N}]/u.test(it))) {
      const proof = await proveText(scene, text, { text: piece }, { ...options, accepts: () => true });
      doubt = proof.verdict === "match" ? undefined : proof.reason;
      if (doubt) break;
      reading = (reading && respell(reading, piece)) ?? proof.text;
    }
    if (!doubt && reading && (fits(reading) || splitField(reading).some(fits)))
      return { proven: true, blocks: [{ ...block, text: reading }] };
    if (!home || others.length >= MAX_QUOTED) continue;
    const seen = await textOf(scene, text);
    others.push({ ...block, text: seen, unproven: doubt ?? "it is not the key" });
  }
  return { proven: false, blocks: others };
}
