// For Flow's own packages. Any release may change it.

export { isMailbox, paramChecker, secretProblems } from "./inputs";
export { DEFAULT_TIMEOUT_MS } from "./options";
