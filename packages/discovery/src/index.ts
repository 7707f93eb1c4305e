export { DiscoveryError } from "./error";
export { type ImportOptions, importRecording } from "./import/play";
export { type RecorderFile, readRecorderFile } from "./import/recorder-file";
export { discoveryFolders } from "./save";
export type { Discovery, Reply, SessionOptions } from "./session/options";
export { openSession, type Session } from "./session/session";
export { GUIDANCE, TOOLS } from "./tools";
