import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { messageOf } from "@flow/ir/internal/text";
import type { Worker } from "tesseract.js";
import { VisionError } from "../image";
import type { OcrEngine } from "./engine";

export interface TesseractOptions {
  /** A Tesseract language code. The data of any but "eng" is installed as `@tesseract.js-data/<code>`. */
  language?: string;
  /** The folder that holds `<code>.traineddata.gz`, instead of that package. */
  dataDir?: string;
}

/** Trained data begins with the number of its parts, of which there are a few dozen. */
const MAX_PARTS = 100;

function packagedData(language: string): string {
  const name = `@tesseract.js-data/${language}`;
  try {
    return join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), "4.0.0_best_int");
  } catch {
    throw new VisionError(
      `The language data for "${language}" is missing. Install ${name}, or pass dataDir.`,
    );
  }
}

async function start({ language = "eng", dataDir }: TesseractOptions): Promise<Worker> {
  if (!/^[a-z_]{3,20}$/.test(language))
    throw new VisionError(`"${language}" is not a language code, such as "deu".`);
  const langPath = dataDir ?? packagedData(language);
  const file = join(langPath, `${language}.traineddata.gz`);
  const unusable = (cause: unknown) =>
    new VisionError(`The language data ${file} cannot be used: ${messageOf(cause)}`);
  // Tesseract never settles when its data is bad, and gives no handle by which to end its thread.
  const data = await readFile(file)
    .then((bytes) => promisify(gunzip)(bytes))
    .catch((error) => Promise.reject(unusable(error)));
  if (data.length < 4 || data.readUInt32LE(0) > MAX_PARTS) throw unusable("it is not trained data");
  const { createWorker, OEM, PSM } = (await import("tesseract.js")).default;
  const worker = await new Promise<Worker>((resolve, reject) => {
    const errorHandler = (error: unknown) => reject(unusable(error));
    createWorker(
      language,
      OEM.LSTM_ONLY,
      { langPath, cacheMethod: "none", errorHandler },
      DICTIONARIES_OFF,
    ).then(resolve, errorHandler);
  });
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_LINE,
    user_defined_dpi: "300",
    tessedit_do_invert: "0",
    debug_file: "/dev/null",
  });
  return worker;
}

/** A dictionary pulls a rare name towards a common one, which is just the mistake to avoid. */
const DICTIONARIES_OFF = { load_system_dawg: "0", load_freq_dawg: "0" };

/** Tesseract in a worker thread, started by the first line. It reads its data from disk and never from a network. */
export function tesseractEngine(options: TesseractOptions = {}): OcrEngine {
  let started: Promise<Worker> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  return {
    readLine({ width, height, data }) {
      const reading = queue.then(async () => {
        started ??= start(options);
        const pgm = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
        const result = await (await started).recognize(pgm).catch((error) => {
          throw new VisionError(`Tesseract could not read a ${width}×${height} line: ${error}`);
        });
        return { text: result.data.text.trim(), confidence: result.data.confidence / 100 };
      });
      queue = reading.catch(() => undefined);
      return reading;
    },
    async release() {
      // Ending the thread in the middle of a line would leave that line's promise open for ever.
      queue = queue.then(async () => {
        const worker = await started?.catch(() => undefined);
        started = undefined;
        await worker?.terminate();
      });
      await queue;
    },
  };
}
