import { setTimeout as sleep } from "node:timers/promises";
import type { ScreenPoint, Screenshot } from "@flow/ir";
import { inlinePng, type RecordedControl, type RecordedStep } from "@flow/ir/internal";
import type { Frame, Page } from "playwright-core";
import type { Layout } from "../page/recording/messages";

export type Hides = (shown: { text: string; label?: string }) => boolean;

/** A frame that is waiting for its next document answers only once it has that. */
const ANSWER_MS = 1000;
const MASK = 0x80;

/** Where a frame's content begins in its window. */
export async function originIn(page: Page, frame: Frame): Promise<ScreenPoint | undefined> {
  if (frame === page.mainFrame()) return { x: 0, y: 0 };
  if (frame.page() !== page) return undefined;
  const element = await frame.frameElement();
  const [box, border] = await Promise.all([
    element.boundingBox(),
    element.evaluate((it) =>
      it instanceof Element ? { x: it.clientLeft, y: it.clientTop } : { x: 0, y: 0 },
    ),
  ]);
  return box ? { x: box.x + border.x, y: box.y + border.y } : undefined;
}

/** Where every text of the window stands. Nothing if any frame that shows does not say. */
export function layoutOf(page: Page): Promise<Layout | undefined> {
  const frames = page.frames().map(async (frame) => {
    const origin = await originIn(page, frame);
    if (!origin) return [];
    const layout = await frame.evaluate(() => window.__flowRecorder?.layout());
    if (!layout) throw new Error("The frame is not recorded.");
    return layout.map(({ box: [x = 0, y = 0, ...size], ...it }) => ({
      ...it,
      box: [x + origin.x, y + origin.y, ...size],
    }));
  });
  const late = sleep(ANSWER_MS, undefined, { ref: false });
  return Promise.race([
    Promise.all(frames).then(
      (it) => it.flat(),
      () => undefined,
    ),
    late,
  ]);
}

/** The control at a point of the window, which is given as shares of its width and height. */
export async function controlAt(page: Page, point: ScreenPoint): Promise<RecordedControl | undefined> {
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight] as const);
  for (const frame of page.frames()) {
    const origin = await originIn(page, frame);
    const at = origin && ([point.x * width - origin.x, point.y * height - origin.y] as const);
    const control = at && (await frame.evaluate(([x, y]) => window.__flowRecorder?.controlAtPoint(x, y), at));
    if (control) return control;
  }
  return undefined;
}

/** A screenshot with its sensitive texts painted over. `target` is in its pixels. */
export async function maskedShot(
  shot: Screenshot,
  layout: Layout,
  hides: Hides,
  target?: readonly number[],
): Promise<RecordedStep["shot"]> {
  const hidden = layout.filter(({ text, label }) => text === undefined || hides({ text, label }));
  let bytes: Buffer = Buffer.from(shot.image);
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (hidden.length > 0) {
    const { PNG } = await import("pngjs");
    const image = PNG.sync.read(bytes);
    const scale = width / shot.inputWidth;
    const within = (value: number, most: number) => Math.min(most, Math.max(0, Math.round(value * scale)));
    for (const {
      box: [x = 0, y = 0, across = 0, down = 0],
    } of hidden)
      for (let row = within(y - 1, height); row < within(y + down + 1, height); row++)
        image.data.fill(
          MASK,
          (row * width + within(x - 1, width)) * 4,
          (row * width + within(x + across + 1, width)) * 4,
        );
    for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 0xff;
    bytes = PNG.sync.write(image, { filterType: 0, deflateLevel: 3, deflateStrategy: 0 });
  }
  const [x = 0, y = 0, across = 0, down = 0] = target ?? [];
  return {
    png: inlinePng(bytes.toString("base64")),
    target: target && [x / width, y / height, across / width, down / height],
  };
}
