import type { Picture } from "@flow/ir/internal";
import { closest, queryAll, within } from "../dom";
import { PART_TITLE } from "../headings";
import { bare } from "../names";
import { labelsOf } from "../roles";
import { areLevel, type Laid, textsOf } from "./texts";

const WORDING = `${PART_TITLE},label,dt,button,a[href]`;
const LANDMARKS = 2;
/** Enough to reach the nearest on any page that is not one long list. */
const MAX_TRIED = 300;

const rounded = (value: number) => Math.round(value * 100) / 100;
const middle = (rect: DOMRect) => rect.y + rect.height / 2;

/** The application's nearest own words that stand once on the page, and where the control is from each. */
export function landmarksOf(control: Element, box: DOMRect): Picture["landmarks"] {
  const own = [control, ...labelsOf(control)];
  const texts = queryAll(WORDING)
    .slice(0, MAX_TRIED)
    .flatMap(textsOf)
    .filter((it, at, all) => all.findIndex((other) => other.node === it.node) === at);
  const away = ({ rect }: Laid) =>
    Math.hypot(
      Math.max(0, rect.left - box.right, box.left - rect.right),
      2 * Math.max(0, rect.top - box.bottom, box.top - rect.bottom),
    );
  // Words in the control's own form move with it. Those of a banner move with the length of a name.
  const form = closest(control, (it) => it.matches("form,dialog"));
  const outside = ({ element }: Laid) => Number(!form || !within(element, form));
  return texts
    .filter(
      (it) =>
        /^\p{L}{3}[\p{L} ]*$/u.test(bare(it.text)) &&
        !it.wraps &&
        it.rect.top >= 0 &&
        it.rect.bottom <= innerHeight,
    )
    .filter((it) => !own.some((element) => within(it.element, element)))
    .filter((it) => texts.every((other) => other === it || bare(other.text) !== bare(it.text)))
    .sort((a, b) => outside(a) - outside(b) || away(a) - away(b))
    .slice(0, LANDMARKS)
    .map(({ text, rect }) => ({
      text: bare(text),
      right: rounded((box.x - rect.x) / rect.width),
      below: rounded((middle(box) - middle(rect)) / rect.width),
    }));
}

/** The words on each side of a caption, where they stand so close that a screenshot shows one line of text. */
export function wordsAround(caption: Laid, control: Element, gap: number): Picture["between"] {
  const block = closest(
    control.parentElement,
    (it) => !/^inline|list-item/.test(getComputedStyle(it).display),
  );
  const level = (block ? textsOf(block) : []).filter(
    (it) => !within(it.element, control) && areLevel(it.rect, caption.rect),
  );
  const touches = (apart: number) => apart > -1 && apart < gap;
  const before = level
    .findLast((it) => touches(caption.rect.left - it.rect.right))
    ?.text.split(" ")
    .at(-1);
  const after = level.find((it) => touches(it.rect.left - caption.rect.right))?.text.split(" ")[0];
  return before === undefined && after === undefined ? undefined : [before ?? "", after ?? ""];
}
