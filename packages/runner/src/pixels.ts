import { everyStep, type Screen, type Surface, type Workflow } from "@flow/ir";
import { base64Of, cropsOf, type FootageReader, picturesOf } from "@flow/ir/internal";
import { importOptional } from "./optional";

/** Pixels are called for, and something that they need is missing. The message says what to do. */
export class PixelsError extends Error {
  override name = "PixelsError";
}

/** OpenCV and Tesseract are a large download, so they are installed and loaded only by those who need them. */
const loadVision = () => importOptional("@flow/vision", "Working from pixels", () => import("@flow/vision"));

/** Whether a step acts on something that only pixels show, such as the inside of a canvas. */
export function needsPixels(workflow: Workflow): boolean {
  return picturesOf(everyStep(workflow)).some((picture) => picture.drawn);
}

/** Makes sure that the workflow can run from pixels, before any browser opens. `formats` are masks of identifiers. */
export async function loadPixelSurface(
  workflow: Workflow,
  options: { formats?: readonly string[] } = {},
): Promise<(screen: Screen) => Surface & { close(): Promise<void> }> {
  const lost = picturesOf(everyStep(workflow))
    .flatMap(cropsOf)
    .find(({ png }) => png !== undefined && base64Of(png) === undefined);
  if (lost)
    throw new PixelsError(
      `The bundle lacks ${lost.png}. Copy its whole folder, or compile the recording again.`,
    );
  const { pixelSurface } = await loadVision();
  return (screen) => pixelSurface(screen, options);
}

/** What a recorder needs to explain gestures. It fails now, and not after the demonstration, if vision is missing. */
export async function loadFootageReader(): Promise<FootageReader> {
  const { createVision, readFootage } = await loadVision();
  return (recording, footage) => {
    const vision = createVision();
    return readFootage(vision, recording, footage).finally(vision.release);
  };
}

/** The same for a demonstration that may never touch a canvas, and then loads nothing. */
export const readFootageLazily: FootageReader = async (recording, footage) =>
  (await loadFootageReader())(recording, footage);
