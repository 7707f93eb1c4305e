import { type Box, centre, holds } from "../box";
import type { Image } from "../image";
import { cardsOf } from "./cards";
import { findMarks } from "./marks";
import { isSpinner } from "./ornaments";
import { groupPhrases, type Phrase } from "./phrases";
import { linesOf, type Row, rowsOf } from "./rows";

/** Sizes of controls, in text heights. */
const TOGGLE = { least: 0.7, most: 2.4 };
const CONTROL = { least: 1.3, most: 5.5, narrowest: 2 };
const TALLEST_FIELD = 24;

export interface Control extends Box {
  /** A "button" has one phrase in its middle. Nothing in a still picture says that it can be pressed. */
  kind: "button" | "field" | "toggle";
  phrases: Phrase[];
}

/** The structure of a screenshot. No text has been read yet. */
export interface Layout {
  image: Image;
  /** The height of ordinary capitals. It follows zoom, device scale and font size alike. */
  textHeight: number;
  phrases: Phrase[];
  panels: Box[];
  rules: Box[];
  lines: Row[];
  rows: Row[];
  controls: Control[];
}

function kindOf(box: Box, phrases: readonly Phrase[], textHeight: number): Control["kind"] | undefined {
  const [width, height] = [box.width / textHeight, box.height / textHeight];
  if (height >= TOGGLE.least && height <= TOGGLE.most && Math.abs(width / height - 1) < 0.2) return "toggle";
  if (height < CONTROL.least || width < CONTROL.narrowest || height > TALLEST_FIELD) return undefined;
  const [first] = phrases;
  const centred = first && Math.abs(centre(first).x - centre(box).x) <= 1.2 * textHeight;
  if (centred && phrases.length === 1 && height <= CONTROL.most) return "button";
  return "field";
}

export function layoutOf(image: Image): Layout {
  const { marks, panels, rules, textHeight } = findMarks(image);
  const phrases = groupPhrases(image, marks, textHeight);
  const lines = linesOf(phrases);
  // Spin buttons may have a ground of their own, which is a part of their field and no checkbox.
  const spinners = panels.filter(
    (panel, index) =>
      panel.width <= TOGGLE.most * textHeight &&
      isSpinner(
        image,
        marks.filter((it) => it.panel === index),
      ),
  );
  const controls = panels.flatMap((panel, index): Control[] => {
    if (spinners.includes(panel)) return [];
    const own = phrases.filter((phrase) => phrase.panel === index);
    const kind = kindOf(panel, own, textHeight);
    const nests = () =>
      panels.some(
        (it) =>
          it.width < panel.width &&
          it.height < panel.height &&
          it.height > 1.3 * textHeight &&
          holds(panel, it) &&
          !spinners.includes(it),
      );
    return kind && panel.width < image.width && !nests() ? [{ ...panel, kind, phrases: own }] : [];
  });
  const cards = cardsOf(panels, phrases, textHeight);
  const loose =
    cards.length === 0
      ? lines
      : linesOf(phrases.filter((it) => !cards.some((card) => card.phrases.includes(it))));
  return {
    image,
    rules,
    textHeight,
    phrases,
    panels,
    lines,
    rows: [...cards, ...rowsOf(loose, [...rules, ...panels], textHeight)].sort((a, b) => a.y - b.y),
    controls,
  };
}
