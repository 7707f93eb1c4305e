import type { Image } from "../image";

export interface OcrReading {
  text: string;
  /** From 0 to 1. It proves nothing: engines read O as 0 with full confidence. */
  confidence: number;
}

/** Reads text from pixels. Give one of your own to replace Tesseract. */
export interface OcrEngine {
  /** Reads one line of dark text on white. */
  readLine(line: Image): Promise<OcrReading>;
  /** Frees the engine's memory. A later `readLine` starts it again. */
  release(): Promise<void>;
}
