import type { Query } from "@flow/ir";
import type { Pattern } from "@flow/ir/internal";
import { type Box, holds } from "../box";
import {
  couldHold,
  hasGaps,
  phrasesReading,
  spelledOut,
  wordingMatcher,
  wordsReading,
  wrappedReading,
} from "../captions";
import { proveText } from "../identity/prove";
import type { Phrase } from "../layout/phrases";
import { type Scene, textOf } from "../scene";
import { controlBy, isBoxed, SIDES } from "./labels";
import { besideLandmarks, placedByLandmarks } from "./landmarks";
import { isLarge, kindOfRole, preferring, type Spot, textSpot } from "./spot";
import { findIcon, phrasesDrawnAs } from "./templates";

export interface LocateOptions {
  /** The row of the wanted record. */
  within?: Box;
  /** The page has had its time and has been scrolled through, so weaker evidence is worth weighing. */
  thorough?: boolean;
}

/** The ladder: the recorded crop, then the caption by OCR, then the place that the landmarks give. */
export async function locate(scene: Scene, query: Query, options: LocateOptions = {}): Promise<Spot[]> {
  const { picture, twinned } = query;
  if (picture?.kind === "focus") {
    const nowhere = { x: 0, y: 0, width: 0, height: 0 };
    return [{ kind: "focus", box: nowhere, sign: nowhere }];
  }
  if (picture?.kind === "spot") return options.within ? [] : placedByLandmarks(scene, picture);
  const spots = await byLooks(scene, query, options);
  if (options.within) return spots;
  if (spots.length === 0) {
    const renamable = options.thorough && !twinned && picture && picture.caption === undefined;
    return renamable ? placedByLandmarks(scene, picture) : [];
  }
  if (spots.length === 1 && !twinned) return spots;
  const placed = await besideLandmarks(scene, picture, spots);
  return placed.length === 0 && spots.length > 1 ? spots : placed;
}

async function byLooks(
  scene: Scene,
  query: Query,
  { within, thorough = false }: LocateOptions,
): Promise<Spot[]> {
  const { picture } = query;
  const among = scene.phrases.filter((it) => !within || holds(within, it));
  const drawn = await phrasesDrawnAs(scene, picture?.png, among);
  if (picture?.kind === "icon") {
    const found =
      drawn.length > 0 ? drawn : await findIcon(scene, picture, { within, thorough, alone: !query.twinned });
    return found.map((box) => ({ kind: "icon", box, sign: box }));
  }
  const caption = picture?.caption ?? query.caption;
  const phrases = drawn.length > 0 || caption === undefined ? drawn : await captioned(scene, caption, among);
  const kind = picture?.kind ?? kindOfRole(query.role);
  if (kind === "field" || kind === "toggle") return besideLabels(scene, phrases, kind, query);

  const isHeading = (it: Phrase) => isLarge(scene, it);
  // A heading that repeats a button's caption is no stand-in for the button.
  const alike = picture?.boxed
    ? preferring(
        phrases.filter((it) => isBoxed(scene, it) || (thorough && !isHeading(it))),
        (it) => isBoxed(scene, it),
      )
    : preferring(phrases, (it) =>
        !picture && query.role === "button" ? isBoxed(scene, it) : !isHeading(it),
      );
  if (alike.length > 0 || !picture?.between || typeof caption !== "string") return alike.map(textSpot);
  return (await wordsReading(scene, caption, picture.between, among)).map(textSpot);
}

async function captioned(scene: Scene, caption: Pattern, among: readonly Phrase[]): Promise<Phrase[]> {
  const text = spelledOut(caption);
  if (!hasGaps(caption)) {
    const found = await phrasesReading(scene, text, among, true);
    return found.length > 0 ? found : wrappedReading(scene, text, among);
  }
  const fits = wordingMatcher(caption);
  const found: Phrase[] = [];
  for (const phrase of among.filter((it) => text !== "" && couldHold([it], text))) {
    if (!fits(await textOf(scene, [phrase]))) continue;
    // The words around a gap may be a name or an identifier, so each is proven.
    const proofs = text
      .split(" ")
      .filter((word) => /[\p{L}\p{N}]{2}/u.test(word))
      .map((word) => proveText(scene, [phrase], { text: word }, { accepts: () => true }));
    if ((await Promise.all(proofs)).every((it) => it.verdict === "match")) found.push(phrase);
  }
  return found;
}

function besideLabels(
  scene: Scene,
  labels: readonly Phrase[],
  kind: "field" | "toggle",
  { picture }: Query,
): Spot[] {
  // A narrow screen moves a label from the left of its field to above it, and no layout does the reverse.
  const sides = !picture?.side
    ? SIDES[kind]
    : picture.side === "left" && kind === "field"
      ? (["left", "above"] as const)
      : [picture.side];
  for (const side of sides) {
    const spots = labels.flatMap((sign): Spot[] => {
      const box = controlBy(scene, sign, kind, side);
      return box ? [{ kind, box, sign }] : [];
    });
    if (spots.length > 0) return spots;
  }
  return [];
}
