import type { Picture } from "@flow/ir/internal";
import { type Box, grow, holds } from "../box";
import { imageOfCrop, isDrawnAs, strokesOfCrop } from "../crops";
import { findPicture } from "../find-picture";
import type { Phrase } from "../layout/phrases";
import type { Scene } from "../scene";

/** Icons side by side share a style, and score up to about 0.85 against each other. */
const ICON_SCORE = 0.9;
/** How far from its recorded place, in text heights, an icon is sought first. */
const NEARBY = 10;

/** The phrases that are the recorded crop. It takes neither engine, and no language. */
export async function phrasesDrawnAs(scene: Scene, png: string | undefined, among: readonly Phrase[]) {
  const found: Phrase[] = [];
  for (const phrase of png ? among : []) if (await isDrawnAs(scene.image, phrase, png)) found.push(phrase);
  return found;
}

/** An icon near its recorded place, then anywhere at the screen's scale, and as a last resort at any scale. */
export async function findIcon(
  scene: Scene,
  picture: Picture,
  { within, alone, thorough }: { within?: Box; alone: boolean; thorough: boolean },
): Promise<Box[]> {
  const drawing = await imageOfCrop(picture.png);
  if (!drawing || !(await strokesOfCrop(picture.png))) return [];
  const scale = scene.textHeight / picture.textHeight;
  const [x = 0, y = 0, width = 0, height = 0] = picture.box.map((length) => length * scale);
  const nearby = grow({ x, y, width, height }, NEARBY * scene.textHeight);
  const rungs = [
    ...(alone && !within ? [{ scale, within: nearby }] : []),
    // A font may change size while the icons keep theirs.
    ...[...new Set([scale, 1])].map((it) => ({ scale: it, within })),
    ...(thorough || within ? [{ within }] : []),
  ];
  for (const rung of rungs) {
    const found = await findPicture(scene.image, drawing, { ...rung, minScore: ICON_SCORE });
    const own = found.filter((it) => !within || holds(within, it));
    if (own.length > 0) return own;
  }
  return [];
}
