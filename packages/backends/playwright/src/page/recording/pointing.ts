import type { RecordedControl } from "@flow/ir/internal";
import { forget, queryAll } from "../dom";
import { elementOf } from "../refs";
import { isSecret } from "../values";
import { readBlocks } from "../view";
import type { Layout } from "./messages";
import { meantBy, recordedControlOf } from "./recorded-control";

function boxOf(element: Element | undefined): number[] {
  const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
  return [x, y, width, height];
}

/** Where each text of this frame stands, so that a screenshot can be masked afterwards. */
export function layout(): Layout {
  forget();
  const texts = readBlocks("visible").map(({ ref, text, label, cell }) => ({
    text: text.replaceAll("\t", " "),
    label: label ?? cell?.column,
    box: boxOf(elementOf(ref ?? "")),
  }));
  return [
    ...texts,
    ...queryAll("input")
      .filter(isSecret)
      .map((it) => ({ box: boxOf(it) })),
  ];
}

/** The control at a point of this frame. Nothing is done to it. */
export function controlAtPoint(x: number, y: number): RecordedControl | undefined {
  let hit = document.elementFromPoint(x, y);
  for (let inner = hit; inner?.shadowRoot; inner = hit) {
    hit = inner.shadowRoot.elementFromPoint(x, y) ?? inner;
    if (hit === inner) break;
  }
  return hit && !hit.matches("iframe,frame") ? recordedControlOf(meantBy(hit)) : undefined;
}
