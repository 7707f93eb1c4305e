import type { Picture } from "@flow/ir/internal";
import { type Box, centre } from "../box";
import { bare, phrasesReading } from "../captions";
import { type Scene, textOf } from "../scene";
import { boxesOf, isBoxed, labelOn } from "./labels";
import { type Spot, textSpot } from "./spot";

/** How far a control may be from where a landmark puts it: so many text heights, and a share of the distance. */
const SLACK = { across: 3, down: 1.2, share: 0.08 };
/** One landmark may have moved by itself. Two that agree have not. */
const ENOUGH = 2;

interface Bearing {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** Where each landmark puts the control. There are none unless every landmark shows exactly once. */
async function bearingsOf(scene: Scene, picture: Picture | undefined): Promise<Bearing[]> {
  const unit = scene.textHeight;
  const bearings: Bearing[] = [];
  for (const { text, right, below } of picture?.landmarks ?? []) {
    const [phrase, twin] = await phrasesReading(scene, text);
    if (!phrase || twin) return [];
    bearings.push({
      x: phrase.x + right * phrase.width,
      y: centre(phrase).y + below * phrase.width,
      across: SLACK.across * unit + SLACK.share * Math.abs(right) * phrase.width,
      down: SLACK.down * unit + SLACK.share * Math.abs(below) * phrase.width,
    });
  }
  return bearings;
}

const agree = (bearings: readonly Bearing[], box: Box) =>
  bearings.length > 0 &&
  bearings.every((it) => Math.abs(box.x - it.x) <= it.across && Math.abs(centre(box).y - it.y) <= it.down);

/** Those of several like controls that stand where the landmarks put the recorded one. */
export async function besideLandmarks(scene: Scene, picture: Picture | undefined, spots: readonly Spot[]) {
  const bearings = await bearingsOf(scene, picture);
  return spots.filter((it) => agree(bearings, it.box));
}

/** The ladder's last rung: whatever stands in the recorded place, with what it is called now. */
export async function placedByLandmarks(scene: Scene, picture: Picture): Promise<Spot[]> {
  const bearings = await bearingsOf(scene, picture);
  const [nearest] = bearings;
  if (!nearest || bearings.length < ENOUGH) return [];
  const spots: Spot[] = [];
  if (picture.kind === "spot") {
    const box = { x: nearest.x, y: nearest.y - 1, width: 2, height: 2 };
    if (agree(bearings, box)) spots.push(textSpot(box));
  } else if (picture.kind === "text") {
    const alike = scene.phrases.filter((it) => agree(bearings, it) && (!picture.boxed || isBoxed(scene, it)));
    for (const phrase of alike)
      spots.push({ ...textSpot(phrase), renamed: bare(await textOf(scene, [phrase])) });
  } else if (picture.kind === "field") {
    for (const box of boxesOf(scene, "field").filter((it) => agree(bearings, it))) {
      const sign = picture.side && labelOn(scene, box, picture.side);
      if (sign) spots.push({ kind: "field", box, sign, renamed: bare(await textOf(scene, [sign])) });
    }
  }
  const named = spots.filter((it) => it.renamed === undefined || /\p{L}{2}/u.test(it.renamed));
  return spots.length === 1 ? named : [];
}
