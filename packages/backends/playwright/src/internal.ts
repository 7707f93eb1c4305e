// For Flow's own packages. Any release may change it.

export { openContext, withLoginOf } from "./context";
export { requireBrowser } from "./find-browser";
export type { FrameOutline, OutlineControl, OutlineLine } from "./outline";
export type { RecorderOptions } from "./recorder";
export { type SharedBrowser, shareBrowser } from "./shared-browser";
