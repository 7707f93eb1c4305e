export { surfaceChecks } from "./conformance";
export type { Screen } from "./screen";
export { type Script, type ScriptedPage, type ScriptedSurface, scriptedSurface } from "./scripted-surface";
export { virtualClock } from "./virtual-clock";
