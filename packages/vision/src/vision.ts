import { around, type Box } from "./box";
import { phrasesReading } from "./captions";
import { cropOf } from "./crops";
import { type FindPictureOptions, findPicture, type PictureMatch } from "./find-picture";
import { cellsOf } from "./identity/cells";
import { type RecordOptions, readRecords, type WantedKey } from "./identity/records";
import { crop, decodeImage, type ImageInput, VisionError } from "./image";
import { layoutOf } from "./layout/layout";
import type { OcrEngine } from "./ocr/engine";
import { cachingReader } from "./ocr/reader";
import { tesseractEngine } from "./ocr/tesseract";
import { type Scene, textOf } from "./scene";

export interface VisionOptions {
  /** Defaults to Tesseract with English. */
  ocr?: OcrEngine;
}

/** The rows and controls of a screenshot. */
export interface ScreenParts {
  /** The height of ordinary capitals, in pixels. */
  textHeight: number;
  rows: (Box & { cells: Box[] })[];
  controls: (Box & { kind: "button" | "field" | "toggle" })[];
}

/** Whether one row shows the wanted record. */
export interface RowVerdict extends Box {
  verdict: "match" | "mismatch" | "abstain";
  reason: string;
}

/** Finds pictures and text in screenshots. Its engines load at first use. */
export interface Vision {
  findPicture(screen: ImageInput, picture: ImageInput, options?: FindPictureOptions): Promise<PictureMatch[]>;
  /** Every phrase that reads as the text and as nothing more. */
  findText(screen: ImageInput, text: string): Promise<Box[]>;
  /** The text of a region, or of the whole image: a line break between lines, and a tab between phrases. */
  read(screen: ImageInput, region?: Box): Promise<string>;
  split(screen: ImageInput): Promise<ScreenParts>;
  /** Says of each row whether it is the record that the keys name. */
  identify(screen: ImageInput, keys: readonly WantedKey[], options?: RecordOptions): Promise<RowVerdict[]>;
  /** A region as a crop, which `identify` takes as the `recorded` pixels of a key. */
  crop(screen: ImageInput, region: Box): Promise<string>;
  /** The screenshot laid out, for the surface and the reader of footage. */
  scene(screen: ImageInput): Promise<Scene>;
  /** Ends the OCR engine, which otherwise keeps the process alive. The next call starts it again. */
  release(): Promise<void>;
}

const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

async function holding(screen: ImageInput, region: Box | undefined) {
  const image = await decodeImage(screen);
  if (!region || crop(image, region).data.length > 0) return image;
  throw new VisionError(
    `The region ${JSON.stringify(region)} holds no part of the ${image.width}×${image.height} image.`,
  );
}

/** Loads nothing yet. Each engine starts when it is first needed, and then stays warm. */
export function createVision(options: VisionOptions = {}): Vision {
  const reader = cachingReader(options.ocr ?? tesseractEngine());
  const scene = async (screen: ImageInput): Promise<Scene> => ({
    ...layoutOf(await decodeImage(screen)),
    reader,
    specimens: new Map(),
  });
  return {
    scene,
    release: reader.release,
    findPicture: async (screen, picture, how) =>
      findPicture(await decodeImage(screen), await decodeImage(picture), how),
    findText: async (screen, text) => (await phrasesReading(await scene(screen), text)).map(boxOf),
    crop: async (screen, region) => cropOf(await holding(screen, region), region),
    async read(screen, region) {
      const image = await holding(screen, region);
      const seen = await scene(region ? crop(image, region) : image);
      const lines = [];
      for (const line of seen.lines) {
        const texts = await Promise.all(line.phrases.map((phrase) => textOf(seen, [phrase])));
        lines.push(texts.filter(Boolean).join("\t"));
      }
      return lines.filter(Boolean).join("\n");
    },
    async split(screen) {
      const { textHeight, rows, controls } = await scene(screen);
      return {
        textHeight,
        rows: rows.map((row) => ({ ...boxOf(row), cells: cellsOf(row).map(around) })),
        controls: controls.map((control) => ({ ...boxOf(control), kind: control.kind })),
      };
    },
    async identify(screen, keys, how) {
      const readings = await readRecords(await scene(screen), keys, how);
      return readings.map(({ row, verdict, reason }) => ({ ...boxOf(row), verdict, reason }));
    },
  };
}
