import type { Gesture, Picture } from "@flow/ir/internal";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A picture without its crops, in the frame's own units. */
export interface Sketch {
  picture: Picture;
  /** Where to cut each thing that `cropsOf` lists for the picture, or null where nothing may be cut. */
  cuts: (Rect | null)[];
}

/** What the page tells the camera, just before it reports the step that this is about. */
export type Note =
  /** `stamp` names the screenshot that still shows the page as it is, if one does. */
  { sketch: Sketch; node: string; stamp?: number } | { gesture: Gesture; canvas?: Rect };

declare global {
  interface Window {
    __flowCamera?: (note: string) => Promise<void>;
    /** Where input counts as gestures, for pixels to explain. */
    __flowFilms?: "canvas" | "everything";
    __flowPictures?: {
      /** A screenshot is about to be taken. Says whether the page has a canvas that could be worked in. */
      stamp(id: number): boolean;
      sketch(node: string): Sketch | undefined;
    };
  }
}

export function tellCamera(note: Note): void {
  window.__flowCamera?.(JSON.stringify(note)).catch(() => {
    // The recording has ended, and the page lives on.
  });
}
