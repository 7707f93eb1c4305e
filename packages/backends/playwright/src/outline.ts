/// <reference path="./bundles.d.ts" />
import type { Frames } from "./frames";
import type { OutlineLine, OutlineQuery } from "./page/outline";
import type {} from "./page/outline-entry";
import source from "./page/outline-entry?bundle";
import { originOf } from "./windows";

export type { OutlineControl, OutlineLine } from "./page/outline";

/** What one frame shows. */
export interface FrameOutline {
  name: string;
  origin: string;
  lines: OutlineLine[];
  /** How many lines were left out. */
  more: number;
}

/** Each frame of a window as lines of text and controls. A surface can act on the refs. */
export function outlineOf(frames: Frames, shown: number, query: OutlineQuery): Promise<FrameOutline[]> {
  return Promise.all(
    frames.of(shown).map(async (frame) => {
      // A replay needs no outline, so its script goes only into the frames that are asked for one.
      const ask = () => frame.evaluate((it) => window.__flowOutline?.(it), query);
      const look = async () => (await ask()) ?? frame.evaluate(source).then(ask);
      const { lines = [], more = 0 } = (await frames.bounded(frame, look)) ?? {};
      for (const control of lines.flatMap((line) => line.parts).filter((it) => typeof it !== "string")) {
        control.ref = frames.qualify(frame, control.ref);
        control.origin = originOf(frame);
        if (control.record) control.record.ref = frames.qualify(frame, control.record.ref);
      }
      return { name: frame.name(), origin: originOf(frame), lines, more };
    }),
  );
}
