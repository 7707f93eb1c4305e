export { surfaceChecks } from "./conformance";
export type { Screen, ScriptedControl } from "./screen";
export { type Script, type ScriptedPage, type ScriptedSurface, scriptedSurface } from "./scripted-surface";
export { type VirtualClock, virtualClock } from "./virtual-clock";
