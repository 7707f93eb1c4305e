import { setTimeout as sleep } from "node:timers/promises";
import type { Screen, ScreenPoint } from "@flow/ir";
import { type Box, centre } from "../box";
import { decodeImage, type Image, samePixels } from "../image";
import type { Scene } from "../scene";
import type { Vision } from "../vision";

/** Between two screenshots, so that waiting leaves the application some of the processor. */
const PAUSE_MS = 15;
/** A picture that is still moving after this long is an animation, and is taken as it is. */
const RESTLESS_MS = 600;
/** Text that was recorded this much larger than it shows now was on a denser display. */
const DENSER = 1.4;

/** Whether two frames differ by more than a blinking caret. */
export function differs(a: Image, b: Image, caret: number): boolean {
  if (a.width !== b.width || a.height !== b.height) return true;
  let [left, right] = [Infinity, -Infinity];
  for (let from = 0; from < a.data.length; from += a.width) {
    const [one, other] = [a.data.subarray(from, from + a.width), b.data.subarray(from, from + a.width)];
    if (Buffer.compare(one, other) === 0) continue;
    left = Math.min(
      left,
      one.findIndex((value, x) => value !== other[x]),
    );
    right = Math.max(
      right,
      one.findLastIndex((value, x) => value !== other[x]),
    );
    if (right - left >= caret) return true;
  }
  return false;
}

/** The screen's frames, each decoded and laid out once. It alone knows screenshot pixels from input coordinates. */
export class Eyes {
  #last: { bytes: Uint8Array; image: Image } | undefined;
  #scene: Scene | undefined;
  #seen: Image | undefined;
  #pixelsPerUnit = 1;
  /** At a device scale of 3 a frame has nine times the pixels, and takes as much longer to get and to lay out. */
  #coarse = true;

  constructor(
    private readonly screen: Screen,
    private readonly vision: Vision,
  ) {}

  async frame(): Promise<Image> {
    const { image: bytes, inputWidth } = await this.screen.screenshot({ coarse: this.#coarse });
    if (!this.#last || Buffer.compare(this.#last.bytes, bytes) !== 0)
      this.#last = { bytes, image: await decodeImage(bytes) };
    this.#pixelsPerUnit = this.#last.image.width / inputWidth;
    return this.#last.image;
  }

  /** Crops that were recorded on a dense display match pixel for pixel only on whole frames. Call it before any is kept. */
  async suit(recordedTextHeight: number): Promise<void> {
    this.#coarse = recordedTextHeight < DENSER * (await this.look()).textHeight;
  }

  /** The screen as it was last laid out. */
  get scene(): Scene | undefined {
    return this.#scene;
  }

  async look(): Promise<Scene> {
    const image = await this.frame();
    this.#seen = image;
    if (!this.#scene || !samePixels(this.#scene.image, image)) this.#scene = await this.vision.scene(image);
    return this.#scene;
  }

  /** Whether the screen comes to differ from how it was last seen. */
  async changes(timeoutMs: number): Promise<boolean> {
    const deadline = Date.now() + timeoutMs;
    for (;;) {
      const image = await this.frame();
      const before = this.#seen;
      if (!before || differs(before, image, Math.ceil(2 * this.#pixelsPerUnit))) {
        this.#seen = image;
        return true;
      }
      if (Date.now() >= deadline) return false;
      await sleep(PAUSE_MS);
    }
  }

  /** Waits until two frames in a row are alike. */
  async rest(): Promise<void> {
    const deadline = Date.now() + RESTLESS_MS;
    while ((await this.changes(0)) && Date.now() < deadline) await sleep(PAUSE_MS);
  }

  pointIn(box: Box, at?: readonly [number, number]): ScreenPoint {
    const { x, y } = at ? { x: box.x + at[0] * box.width, y: box.y + at[1] * box.height } : centre(box);
    return { x: this.toUnits(x), y: this.toUnits(y) };
  }

  toUnits(pixels: number): number {
    return pixels / this.#pixelsPerUnit;
  }
}
