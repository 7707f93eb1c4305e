export { surfaceChecks } from "./conformance";
export type { Screen } from "./screen";
export { type Script, scriptedSurface } from "./scripted-surface";
export { virtualClock } from "./virtual-clock";
