export { RunError } from "./errors";
export { joinSurfaces } from "./join-surfaces";
export { runOnce } from "./once";
export { InstallError, importOptional } from "./optional";
export type { Ran, ResumeOptions, RunOptions, RunSession, SessionContext } from "./options";
export { loadFootageReader, loadPixelSurface, needsPixels, PixelsError, readFootageLazily } from "./pixels";
export { type Finding, resolvedState, resolveWrite } from "./resolve";
export { continueRun, finishedRun, resumeRun, runWorkflow } from "./run";
export { type RunState, readState } from "./state";
