export { type Control, showsRecord, toCandidates } from "./candidates";
export { inputProblems } from "./inputs";
export type { Approval, Params, ReplayOptions } from "./options";
export { replay } from "./replay";
