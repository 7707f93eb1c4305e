export type { Network } from "./context";
export { BrowserError, findBrowser } from "./find-browser";
export { BROWSER_FLAGS } from "./flags";
export { holdRequests } from "./hold";
export { DemonstrationError, demonstrate, type RecordOptions, record, recordOn } from "./record";
export { type Recorder, startRecorder } from "./recorder";
export { openScreen, pageScreen } from "./screen";
export { launchBrowser, type SessionOptions } from "./session";
export { type BrowserSurface, openSurface, pageSurface, type SurfaceOptions } from "./surface";
