import { kindOf } from "@flow/identity";
import type { Appearance } from "@flow/ir";
import { DRAWN_PLACE, type Picture, type RecordedControl } from "@flow/ir/internal";
import { area, around, type Box, centre, grow, holds, least, overlapX, overlapY } from "../box";
import { bare, phrasesReading } from "../captions";
import { cropOf } from "../crops";
import { readSurely } from "../identity/read-surely";
import { isListed } from "../layout/lists";
import type { Phrase } from "../layout/phrases";
import { type Scene, textOf } from "../scene";
import { contentOf } from "../surface/fields";
import { isBoxed, labelsOf, type Side } from "../surface/labels";
import { locate } from "../surface/locate";
import { recordAt } from "./record-at";
import { standsApart } from "./table-at";

const LANDMARKS = 2;
/** How many of the nearest phrases are read in search of them. */
const LANDMARK_TRIES = 12;
/** In text heights: how far beside a caption a click still means it, and the largest panel that is a button. */
const NEAR = 0.6;
const BUTTON_HEIGHT = 6;
/** A field's text leaves at least this share of it free, where a button's fills it. */
const ROOM = 0.4;

const rounded = (value: number) => Math.round(value * 100) / 100;
const boxOf = ({ x, y, width, height }: Box): Picture["box"] => [x, y, width, height];

/** The nearest words that stand once on the screen, outside every list and field. */
async function landmarksOf(scene: Scene, box: Box, own?: Box): Promise<Picture["landmarks"]> {
  const fields = scene.controls.filter((it) => it.kind === "field" && it.phrases.length <= 3);
  const nearest = scene.lines
    .flatMap((line) => (isListed(scene.lines, line) ? [] : line.phrases))
    .filter((it) => it.marks.length > 2 && ![box, own ?? box, ...fields].some((other) => holds(other, it)))
    .map((it) => ({
      it,
      away: Math.hypot(Math.min(0, overlapX(it, box)), 2 * Math.min(0, overlapY(it, box))),
    }))
    .sort((a, b) => a.away - b.away);
  const landmarks: NonNullable<Picture["landmarks"]> = [];
  for (const { it } of nearest.slice(0, LANDMARK_TRIES)) {
    const text = bare(await textOf(scene, [it]));
    if (!/^\p{L}{3}[\p{L} ]*$/u.test(text) || (await phrasesReading(scene, text)).length !== 1) continue;
    const [right, below] = [box.x - it.x, centre(box).y - centre(it).y];
    landmarks.push({
      text,
      right: rounded(right / it.width),
      below: rounded(below / it.width),
    });
    if (landmarks.length === LANDMARKS) break;
  }
  return landmarks;
}

export function recordedControlOf(
  scene: Scene,
  box: Box,
  sight: Appearance,
  look: Pick<Picture, "kind"> & Partial<Picture>,
) {
  const picture: Picture = { drawn: true, box: boxOf(box), textHeight: scene.textHeight, ...look };
  const node = `${DRAWN_PLACE}.${look.kind} ${sight.name} ${Math.round(box.x / 8)} ${Math.round(box.y / 8)}`;
  return { node, sight, siblings: [], lookalikes: [], picture } satisfies RecordedControl;
}

/** Adds the landmarks, and the controls that look just the same. */
async function placed(
  scene: Scene,
  box: Box,
  recordedControl: ReturnType<typeof recordedControlOf>,
  label?: Box,
): Promise<RecordedControl> {
  const { sight, picture } = recordedControl;
  const alike = await locate(scene, { window: 0, role: sight.role, caption: sight.name, picture });
  // One of many is in a list that was not recognised, and landmarks would choose its record by position.
  const landmarks = alike.length > 2 ? undefined : await landmarksOf(scene, box, label);
  return {
    ...recordedControl,
    lookalikes: alike.length > 1 ? [sight] : [],
    picture: { ...picture, landmarks },
  };
}

/** A field or a toggle, by its label. `inside` says that the text in it is a placeholder. */
export async function labelledControl(scene: Scene, box: Box, role: string, inside = false) {
  const kind = role === "checkbox" ? "toggle" : "field";
  const usable = ({ side }: { side: Side }) => inside || side !== "inside";
  for (const { side, phrase } of labelsOf(scene, box, kind).filter(usable)) {
    const name = await captionOf(scene, phrase);
    if (!name) continue;
    const png = await cropOf(scene.image, phrase);
    return placed(scene, box, recordedControlOf(scene, box, { role, name }, { kind, side, png }), phrase);
  }
  return undefined;
}

export function fieldAt(scene: Scene, point: Box) {
  return least(
    scene.controls.filter((it) => it.kind !== "toggle" && holds(grow(it, 2), point)),
    area,
  );
}

/** The phrase under the point, or the caption of the button under it. */
function phraseAt(scene: Scene, point: Box): Phrase | undefined {
  const button = least(
    scene.panels.filter((it) => holds(it, point) && it.height <= BUTTON_HEIGHT * scene.textHeight),
    area,
  );
  const within = button ? scene.phrases.filter((it) => holds(button, it)) : [];
  const own = within.length <= 2 && button && standsApart(scene, button) ? within : [];
  const near = scene.phrases.filter((it) => holds(grow(it, NEAR * scene.textHeight), point));
  return (
    least(own, (it) => -it.width) ??
    least(near, (it) => Math.hypot(centre(it).x - point.x, centre(it).y - point.y))
  );
}

/** What a phrase says, unless it is an icon, which reads as another scrap at each size. */
async function captionOf(scene: Scene, phrase: Phrase): Promise<string | undefined> {
  const { text, proven } = await readSurely(scene, [phrase]);
  const worded = phrase.marks.length > 1 || phrase.width > 1.5 * phrase.height;
  return worded && (proven ? /[\p{L}\p{N}]{2}/u : /[\p{L}\p{N}]{4}/u).test(text) ? bare(text) : undefined;
}

/** Namesakes repeat a text too, but a name has a second capital and a code has a digit. */
function isAction(caption: string, repeated: boolean, button: boolean): boolean {
  if (/\d/.test(caption)) return false;
  return button || kindOf({ text: caption }) === "changing" || (repeated && !/\s\p{Lu}/u.test(caption));
}

/** What a person means by pointing there, and the evidence by which a later screen can find it. */
export async function recordedControlAt(scene: Scene, point: Box, toggle?: Box): Promise<RecordedControl> {
  const phrase = phraseAt(scene, point);
  const name = phrase && (await captionOf(scene, phrase));
  const drawing = phrase && { png: await cropOf(scene.image, phrase) };
  const found = await recordAt(scene, point, phrase);
  if (found) {
    const { record, row } = found;
    const within = (...parts: [Box, Appearance, Parameters<typeof recordedControlOf>[3]]) => {
      const [box, sight, look] = parts;
      return { ...recordedControlOf(scene, box, sight, { ...look, row }), record };
    };
    if (toggle) return within(toggle, { role: "checkbox" }, { kind: "toggle" });
    if (
      phrase &&
      name &&
      isAction(name, found.repeated, record.neighbours.length === 0 && isBoxed(scene, phrase))
    )
      return within(phrase, { role: "button", name }, { kind: "text", ...drawing });
    if (phrase && !name && !found.text)
      return within(phrase, { role: "button" }, { kind: "icon", ...drawing });
    return within(point, { role: "gridcell" }, { kind: "cell" });
  }

  const field = toggle ? undefined : fieldAt(scene, point);
  const content = field ? contentOf(scene, field).filter((it) => it.width > 1.5 * it.height) : [];
  const roomy =
    field?.kind === "field" &&
    standsApart(scene, field) &&
    (content.length === 0 || (content.length === 1 && around(content).width < (1 - ROOM) * field.width));
  const labelled = toggle
    ? await labelledControl(scene, toggle, "checkbox")
    : roomy && (await labelledControl(scene, field, "textbox"));
  if (labelled) return labelled;
  if (!phrase)
    return placed(scene, point, recordedControlOf(scene, point, { role: "generic" }, { kind: "spot" }));
  if (!name)
    return placed(
      scene,
      phrase,
      recordedControlOf(scene, phrase, { role: "button" }, { kind: "icon", ...drawing }),
    );
  const boxed = isBoxed(scene, phrase) || undefined;
  const along = boxed
    ? undefined
    : Math.min(0.95, Math.max(0.05, Math.round((100 * (point.x - phrase.x)) / phrase.width) / 100));
  const sight = { role: boxed ? "button" : "generic", name };
  return placed(
    scene,
    phrase,
    recordedControlOf(scene, phrase, sight, { kind: "text", ...drawing, boxed, along }),
  );
}
