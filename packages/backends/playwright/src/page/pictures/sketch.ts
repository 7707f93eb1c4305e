import type { Picture, RecordedControl } from "@flow/ir/internal";
import { bare, isChooser, nearbyLabel } from "../names";
import { recordOf } from "../records/record-of";
import { controlRole, facesOf, familyOf, isField, labelsOf } from "../roles";
import { optionsOf } from "../values";
import { glyphsFrom } from "./glyphs";
import { landmarksOf, wordsAround } from "./landmarks";
import type { Rect, Sketch } from "./notes";
import { sketchRow } from "./row";
import { areLevel, CAPITAL, cutOf, isWorded, textsOf } from "./texts";

/** The widest gap between two words of one line, in heights of a capital. */
const SPACE = 1.3;
/** A larger drawing, in heights of a capital, is a picture that may show anything. */
const MAX_ICON = 10;
const MAX_OPTIONS = 300;

type Look = Partial<Picture> & Pick<Picture, "kind"> & { rect?: DOMRect; cut?: Rect | null };

/** What a screenshot shows of a control, worked out from the page's layout. It takes no OCR. */
export function sketchOf(control: Element, recordedControl: RecordedControl): Sketch {
  const unit =
    CAPITAL *
    Number.parseFloat(getComputedStyle(document.body).fontSize) *
    (document.body.currentCSSZoom ?? 1);
  const face = (facesOf(control)[0] ?? control).getBoundingClientRect();
  const {
    rect = face,
    cut = null,
    ...look
  } = isField(control) || isChooser(control) ? fieldLook(control, face) : pressedLook(control, face, unit);
  const home = recordedControl.record && recordOf(control);
  const listed = home && sketchRow(home.element, control, recordedControl, unit);
  const glyphs = glyphsFrom([home?.element ?? [], document.body].flat());
  const named = look.caption === (recordedControl.sight.name ?? recordedControl.sight.label);
  return {
    picture: {
      ...look,
      caption: named ? undefined : look.caption,
      box: [rect.x, rect.y, rect.width, rect.height],
      textHeight: unit,
      landmarks: listed ? undefined : landmarksOf(control, rect),
      row: listed?.row,
      glyphs: glyphs.map(({ char }) => ({ char, png: "" })),
    },
    cuts: [cut, ...(listed?.cuts ?? []), ...glyphs.map((it) => it.cut)],
  };
}

function fieldLook(control: Element, face: DOMRect): Look {
  const kind = familyOf(controlRole(control) ?? "") === "toggled" ? "toggle" : "field";
  const many = control instanceof HTMLSelectElement && control.length <= MAX_OPTIONS;
  const options = many ? optionsOf(control.options) : undefined;
  const label = labelsOf(control).flatMap(textsOf).find(isWorded);
  if (!label) {
    const placeholder = control.getAttribute("placeholder");
    if (placeholder) return { kind, side: "inside", caption: bare(placeholder) };
    return { kind, options, caption: nearbyLabel(control) || undefined };
  }
  const { rect } = label;
  const beside = rect.top < face.bottom && rect.bottom > face.top + 2;
  const side = !beside
    ? "above"
    : rect.right <= face.left + 1
      ? "left"
      : rect.left >= face.right - 1 || kind === "toggle"
        ? "right"
        : "inside";
  return {
    kind,
    options,
    side,
    caption: bare(label.text),
    cut: label.wraps ? null : cutOf(rect, label.element),
  };
}

function pressedLook(control: Element, face: DOMRect, unit: number): Look {
  if (control instanceof HTMLInputElement && control.type !== "image")
    return { kind: "text", caption: bare(control.value) || undefined, boxed: hasBox(control) };
  const texts = textsOf(control).filter(isWorded);
  const [first] = texts;
  if (!first) {
    const drawing = control.querySelector("svg,img,i") ?? control;
    const rect = drawing.getBoundingClientRect();
    const small = Math.max(face.width, face.height) <= MAX_ICON * unit || drawing !== control;
    return { kind: "icon", rect, cut: small && rect.height <= MAX_ICON * unit ? cutOf(rect, control) : null };
  }
  const line = texts.filter(
    (it, at) =>
      areLevel(it.rect, first.rect) && it.rect.left - (texts[at - 1] ?? it).rect.right < SPACE * unit,
  );
  const boxed = hasBox(control);
  return {
    kind: "text",
    rect: first.rect,
    caption: bare(line.map((it) => it.text).join(" ")),
    boxed,
    between: boxed ? undefined : wordsAround(first, control, SPACE * unit),
    cut: line.length > 1 || first.wraps ? null : cutOf(first.rect, control),
  };
}

/** A border all round, or a fill that is clearly not the page's. */
function hasBox(control: Element): true | undefined {
  const style = getComputedStyle(control);
  const isPainted = (colour: string) => !/^rgba\(.*, 0(\.[0-2]\d*)?\)$/.test(colour);
  const bordered =
    [style.borderLeftWidth, style.borderTopWidth].every((it) => Number.parseFloat(it) > 0) &&
    isPainted(style.borderLeftColor);
  const filled = isPainted(style.backgroundColor) && style.color !== getComputedStyle(document.body).color;
  return (
    (controlRole(control) !== undefined &&
      style.display !== "inline" &&
      (bordered || filled) &&
      !control.matches("tr,li,[role=row]")) ||
    undefined
  );
}
