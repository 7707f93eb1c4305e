// For Flow's own packages. Any release may change it.

export { readJsonFile, requireEmptyFolder, writePatches } from "../json-file";
export { replaceFile, replaceFileSync } from "../replace-file";
export { readVariable } from "../variable";
