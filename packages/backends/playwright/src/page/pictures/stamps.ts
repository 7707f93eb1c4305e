import type { RecordedControl } from "@flow/ir/internal";
import { closest, queryAll } from "../dom";
import { elementOf } from "../refs";
import { tellCamera } from "./notes";
import { sketchOf } from "./sketch";

/** A smaller canvas is a sparkline or an icon. */
const MIN_CANVAS = { width: 120, height: 60 };

let stamp: { id: number; scrolls: Map<Element, string>; size: string } | undefined;
let last: RecordedControl | undefined;
const observer = new MutationObserver(() => {
  stamp = undefined;
});

const scrollOf = (element: Element) => `${element.scrollLeft} ${element.scrollTop}`;
const windowSize = () => `${innerWidth} ${innerHeight}`;

export function isWorkable(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return element.localName === "canvas" && width >= MIN_CANVAS.width && height >= MIN_CANVAS.height;
}

/** The screenshot that shows the control where it now is: no text has changed since, and nothing around it has scrolled. */
function stampFor(control: Element): number | undefined {
  const now = stamp;
  if (!now || observer.takeRecords().length > 0 || now.size !== windowSize()) return undefined;
  return closest(control, (it) => scrollOf(it) !== (now.scrolls.get(it) ?? "0 0")) ? undefined : now.id;
}

/** Tells the camera, if there is one, what to cut out for this step's target. */
export function sketchTarget(target: RecordedControl | undefined): void {
  const control = window.__flowCamera && target && elementOf(target.node);
  if (!control || !target) return;
  last = target;
  tellCamera({ sketch: sketchOf(control, target), node: target.node, stamp: stampFor(control) });
}

export function offerPictures(): void {
  const value: Window["__flowPictures"] = {
    stamp(id) {
      if (window.__flowFilms === "everything") return true;
      observer.disconnect();
      observer.observe(document, { childList: true, characterData: true, subtree: true });
      const scrolled = queryAll("*").filter((it) => it.scrollTop !== 0 || it.scrollLeft !== 0);
      stamp = { id, size: windowSize(), scrolls: new Map(scrolled.map((it) => [it, scrollOf(it)])) };
      return queryAll("canvas").some(isWorkable);
    },
    sketch(node) {
      const control = elementOf(node);
      return control && last?.node === node ? sketchOf(control, last) : undefined;
    },
  };
  Object.defineProperty(window, "__flowPictures", { value });
}
