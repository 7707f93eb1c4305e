import type { Screen } from "@flow/ir";
import { type Box, bottom, centre, grow, holds, right } from "../box";
import type { Scene } from "../scene";
import type { Eyes } from "./eyes";
import { shiftBetween } from "./shift";

/** The share of the screen that one turn of the wheel moves. The rest overlaps, so that no row is only ever seen cut. */
const STRIDE = 0.65;
/** A picture that has not begun to move after so long, and so many frames, is at its end. */
const START = { ms: 200, frames: 3 };
/** The tallest field, in text heights, that the wheel would scroll or change instead of the page. */
const FIELD = 14;

/** A point of the box that is in no field, since the wheel changes the value of a desktop's select. */
function wheelPoint(scene: Scene, over: Box): Box {
  const fields = scene.controls.filter((it) => it.height < FIELD * scene.textHeight && it.phrases.length < 3);
  const { x, y } = centre(over);
  const points = [x, over.x + 2, right(over) - 2].flatMap((across) =>
    [y, (over.y + y) / 2, (bottom(over) + y) / 2].map((down) => ({
      x: across,
      y: down,
      width: 0,
      height: 0,
    })),
  );
  return points.find((point) => !fields.some((it) => holds(grow(it, 2), point))) ?? over;
}

/** Turns the wheel over a box. Resolves to the pixels moved: 0 at the end, and undefined when the two pictures share too little. */
export async function scroll(
  screen: Screen,
  eyes: Eyes,
  over: Box,
  direction: 1 | -1,
  distance?: number,
): Promise<number | undefined> {
  const before = await eyes.look();
  const stride =
    distance ?? STRIDE * Math.min(Math.max(over.height, 0.25 * before.image.height), before.image.height);
  await screen.scroll(eyes.pointIn(wheelPoint(before, over)), direction * Math.round(eyes.toUnits(stride)));
  const deadline = Date.now() + START.ms;
  // The pointer's own arrival may light up a row before anything moves.
  for (let frames = 0; frames < START.frames || Date.now() < deadline; frames++) {
    if (!(await eyes.changes(0))) continue;
    await eyes.rest();
    const shift = shiftBetween(before, await eyes.look(), direction);
    if (shift !== 0) return shift;
  }
  return 0;
}
