export type { DriftSignal } from "./folder/drift";
export { type Problem, RunHeader } from "./folder/formats";
export { describeProblem, type Verification, verifyRunFolder } from "./folder/manifest";
export { type RunRecord, readRunFolder } from "./folder/read";
export { type Finished, openRunFolder, type RunFolder, type RunFolderOptions } from "./folder/run-folder";
export { createRedactor, type Redactor } from "./redact/redactor";
export { signatureProblem, signBundle } from "./signing/bundle";
export { readKey, writeKeyPair } from "./signing/keys";
