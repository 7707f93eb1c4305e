// For Flow's own packages. Any release may change it.

export { importOptional } from "../optional";
export { bundleName, maskingOf } from "../runtime/authoring";
export { environmentSecret, environmentSecrets } from "../runtime/inputs";
export { withOracle } from "../runtime/oracle";
export type { Loaded } from "../runtime/settings";
export { requireStorageState } from "../runtime/surface";
