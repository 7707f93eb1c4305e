export { type Control, showsRecord, toCandidates } from "./candidates";
export { inputProblems, isMailbox, paramChecker, secretProblems } from "./inputs";
export type { Approval, Guardrails, Params, ReplayOptions } from "./options";
export { DEFAULT_TIMEOUT_MS } from "./options";
export { replay } from "./replay";
