export { type Problem, RunHeader } from "./folder/formats";
export { describeProblem, verifyRunFolder } from "./folder/manifest";
export { readRunFolder } from "./folder/read";
export { openRunFolder, type RunFolder, type RunFolderOptions } from "./folder/run-folder";
export { createRedactor, type Redactor } from "./redact/redactor";
export { signatureProblem, signBundle } from "./signing/bundle";
export { readKey, writeKeyPair } from "./signing/keys";
