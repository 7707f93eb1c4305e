import { library, sharedChunks } from "../../scripts/tsup-base";

export default {
  ...library,
  ...sharedChunks,
  entry: {
    index: "src/index.ts",
    internal: "src/internal.ts",
    write: "src/write/index.ts",
    testing: "src/testing/index.ts",
    conformance: "src/testing/conformance.ts",
  },
};
