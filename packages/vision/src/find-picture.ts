import { createRequire } from "node:module";
import type * as OpenCv from "@techstark/opencv-js";
import { type Box, grow, holds } from "./box";
import { clip, crop, type Image, resize, VisionError } from "./image";

/** Where a picture was found. */
export interface PictureMatch extends Box {
  /** From 0 to 1. It finds candidates and proves no identity: MG4408 scores 0.99 against MG4403. */
  score: number;
  scale: number;
}

export interface FindPictureOptions {
  /** How much larger the picture is on the screen. Without it, every scale from 0.5 to 3 is tried. */
  scale?: number;
  within?: Box;
  minScore?: number;
}

const MIN_SCORE = 0.85;
/** A match survives being 4% off in scale, so steps of 8% miss none. */
const SCALES = Array.from({ length: 25 }, (_, step) => 1.08 ** (step - 9));
const FINE = [0.96, 0.98, 1, 1.02, 1.04];
/** How much of its score a match may lose at half size and between two scales. */
const ROUGH_LOSS = 0.25;
/** A picture is searched for at half size when that leaves it this many pixels a side. */
const MIN_HALVED = 10;
const MAX_MATCHES = 100;
/** A flatter picture matches anywhere. */
const MIN_CONTRAST = 16;

let loading: Promise<typeof OpenCv> | undefined;

/** The places where the picture correlates with the screen, either way round, so that an inverted theme matches too. */
async function peaks(screen: Image, picture: Image, floor: number, limit: number) {
  if (picture.width > screen.width || picture.height > screen.height) return [];
  loading ??= Promise.resolve(createRequire(import.meta.url)("@techstark/opencv-js"));
  const cv = await loading;
  const [haystack, needle, scores] = [
    new cv.Mat(screen.height, screen.width, cv.CV_8UC1),
    new cv.Mat(picture.height, picture.width, cv.CV_8UC1),
    new cv.Mat(),
  ];
  try {
    haystack.data.set(screen.data);
    needle.data.set(picture.data);
    cv.matchTemplate(haystack, needle, scores, cv.TM_CCOEFF_NORMED);
    const { cols, data32F } = scores;
    const { width, height } = picture;
    const found: (Box & { score: number })[] = [];
    data32F.forEach((value, at) => {
      const score = Math.abs(value);
      if (score >= floor) found.push({ x: at % cols, y: Math.floor(at / cols), width, height, score });
    });
    return strongest(found, limit);
  } finally {
    for (const mat of [haystack, needle, scores]) mat.delete();
  }
}

function strongest<Match extends Box & { score: number }>(matches: Match[], limit: number): Match[] {
  const kept: Match[] = [];
  for (const match of matches.sort((a, b) => b.score - a.score)) {
    if (kept.length === limit) break;
    if (!kept.some((it) => holds(it, match) || holds(match, it))) kept.push(match);
  }
  return kept;
}

/** Every place that shows the picture, best first. */
export async function findPicture(
  image: Image,
  picture: Image,
  options: FindPictureOptions = {},
): Promise<PictureMatch[]> {
  const { minScore = MIN_SCORE } = options;
  if (options.scale !== undefined && !(options.scale > 0 && options.scale <= 16))
    throw new VisionError(`The scale must be above 0 and at most 16, not ${options.scale}.`);
  const [first = 0] = picture.data;
  if (picture.data.every((value) => Math.abs(value - first) < MIN_CONTRAST))
    throw new VisionError("The picture is of one colour, so it would match anywhere.");
  const within = clip(image, options.within ?? { ...image, x: 0, y: 0 });
  const screen = crop(image, within);
  if (screen.data.length === 0) return [];
  const half = await resize(screen, 0.5);
  const rough: PictureMatch[] = [];
  for (const scale of options.scale === undefined ? SCALES : [options.scale]) {
    const step = Math.min(picture.width, picture.height) * scale >= 2 * MIN_HALVED ? 2 : 1;
    const found = await peaks(
      step === 2 ? half : screen,
      await resize(picture, scale / step),
      minScore - ROUGH_LOSS,
      MAX_MATCHES,
    );
    for (const { x, y, width, height, score } of found)
      rough.push({ x: x * step, y: y * step, width: width * step, height: height * step, score, scale });
  }
  const matches: PictureMatch[] = [];
  for (const guess of strongest(rough, MAX_MATCHES)) {
    const near = clip(screen, grow(guess, 3 + 0.04 * Math.max(guess.width, guess.height)));
    for (const scale of FINE.map((factor) => factor * guess.scale)) {
      for (const match of await peaks(crop(screen, near), await resize(picture, scale), minScore, 1))
        matches.push({ ...match, x: match.x + near.x + within.x, y: match.y + near.y + within.y, scale });
    }
  }
  return strongest(matches, MAX_MATCHES);
}
