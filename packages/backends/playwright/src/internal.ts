// For Flow's own packages. Any release may change it.

export { openContext, withLoginOf } from "./context";
export type { FrameOutline, OutlineControl, OutlineLine } from "./outline";
export type { RecorderOptions } from "./recorder";
export { requireBrowser } from "./session";
export { type SharedBrowser, shareBrowser } from "./shared-browser";
