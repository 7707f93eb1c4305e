import { around, type Box, holds, least } from "../box";
import { crop, digest } from "../image";
import type { Scene } from "../scene";

/** The share of the phrases that stay where they were when only a row lights up under the pointer. */
const STILL = 0.7;
/** The tallest line, in text heights. */
const LINE = 2;

const lookOf = ({ image, phrases }: Scene) =>
  phrases.map((it) => ({ ...it, look: `${it.x} ${digest(crop(image, it))}` }));

/**
 * How far the content moved up between two scenes, or undefined when they share too little.
 * Lists repeat names and dates, so one phrase in a new place proves nothing: its neighbours must have come along.
 */
export function shiftBetween(before: Scene, after: Scene, direction: 1 | -1): number | undefined {
  const [from, to] = [lookOf(before), lookOf(after)];
  const placed = new Map(to.map((it) => [`${it.x} ${it.y}`, it]));
  const at = ({ x, y }: Box, shift: number) => placed.get(`${x} ${y - shift}`);
  const places = new Map<string, number[]>();
  for (const { look, y } of to) places.set(look, [...(places.get(look) ?? []), y]);
  const gone = from.filter((it) => at(it, 0)?.look !== it.look);
  const stayed = from.filter((it) => !gone.includes(it));
  // On a screen with few phrases, one row that lights up is a large share of them.
  const isOneLine = around(gone).height <= LINE * before.textHeight && stayed.length >= gone.length;
  const still = stayed.length >= STILL * from.length || isOneLine;

  /** The phrases that came so far, each weighed by its rarity, less those that speak against it. */
  function leadOf(shift: number): number {
    const came = gone.filter((it) => at(it, shift)?.look === it.look);
    if (still && came.some((it) => 2 * it.height > around(came).height)) return 0;
    const { y, height } = around(came.flatMap((it) => [it, { ...it, y: it.y - shift }]));
    const swept = { ...around(gone), y, height };
    // A column that moves by part of a pixel draws the same text otherwise, but no wider.
    const replaced = gone.filter((it) => Math.abs((at(it, shift) ?? it).width - it.width) > 1);
    const left = stayed.filter((it) => holds(swept, it) && places.get(it.look)?.length === 1);
    const support = came.reduce((sum, it) => sum + 1 / (places.get(it.look)?.length ?? 1), 0);
    return support - (replaced.length + left.length) / 2;
  }

  const shifts = gone.flatMap(({ look, y }) => (places.get(look) ?? []).map((now) => y - now));
  const best = least(
    [...new Set(shifts)].filter((it) => it * direction > 0),
    (it) => -leadOf(it),
  );
  if (best !== undefined && leadOf(best) >= 1) return best;
  return still ? 0 : undefined;
}
