import type { Capture } from "@flow/ir";
import type { CaptureOptions } from "@flow/ir/internal";
import type { Frame } from "playwright-core";
import type { Frames } from "./frames";
import { sessionOf } from "./network/browser-link";

/** Text stays legible, and encoding takes a third of a PNG's time. */
const JPEG_QUALITY = 70;

/** A screenshot with its sensitive text masked. A window in which any frame cannot be masked gives none. */
export async function capture(
  frames: Frames,
  { window, target, hidden, hides }: CaptureOptions,
): Promise<Capture | undefined> {
  const all = frames.of(window);
  const [main] = all;
  if (!main) return undefined;
  const refsIn = (frame: Frame, refs: readonly string[]) =>
    refs.map((ref) => frames.locate(ref)).flatMap((found) => (found?.frame === frame ? [found.ref] : []));

  const masked = await Promise.all(
    all.map(async (frame) => {
      const scene = await frames.ask(frame, "scene", refsIn(frame, target ? [target] : [])[0]);
      const sensitive = scene?.blocks.flatMap(({ ref, text, label, cell }) =>
        ref && hides({ text: text.replaceAll("\t", " "), label: label ?? cell?.column }) ? [ref] : [],
      );
      const done = sensitive && (await frames.ask(frame, "mask", [...sensitive, ...refsIn(frame, hidden)]));
      return done && scene ? { frame, ...scene } : undefined;
    }),
  );
  try {
    if (masked.some((it) => !it)) return undefined;
    const session = await sessionOf(main.page());
    const options = { format: "jpeg", quality: JPEG_QUALITY, optimizeForSpeed: true } as const;
    const shot = await frames.bounded(main, () => session.send("Page.captureScreenshot", options));
    if (!shot) return undefined;
    const aimed = masked.find((it) => it?.box);
    const [width = 1, height = 1] = masked[0]?.size ?? [];
    const offset =
      aimed && aimed.frame !== main ? await (await aimed.frame.frameElement()).boundingBox() : undefined;
    const [x = 0, y = 0, across = 0, down = 0] = aimed?.box ?? [];
    const box = [
      (x + (offset?.x ?? 0)) / width,
      (y + (offset?.y ?? 0)) / height,
      across / width,
      down / height,
    ] as const;
    return { image: Buffer.from(shot.data, "base64"), type: "image/jpeg", target: aimed ? box : undefined };
  } finally {
    await Promise.all(all.map((frame) => frames.ask(frame, "unmask")));
  }
}
