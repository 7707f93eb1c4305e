export type { Box } from "./box";
export type { WantedKey } from "./identity/records";
export { type Image, type ImageInput, VisionError } from "./image";
export type { OcrEngine } from "./ocr/engine";
export { tesseractEngine } from "./ocr/tesseract";
export { readFootage } from "./recording/read-footage";
export { pixelSurface } from "./surface/pixel-surface";
export { createVision, type RowVerdict, type Vision } from "./vision";
