import { library, sharedChunks } from "../../scripts/tsup-base";

export default {
  ...library,
  entry: {
    index: "src/index.ts",
    batch: "src/batch/index.ts",
    internal: "src/internal/index.ts",
    "internal/batch": "src/internal/batch.ts",
    network: "src/network/index.ts",
    rules: "src/rules.ts",
    sheet: "src/sheet/index.ts",
  },
  // The subpaths share one lock and one error class.
  ...sharedChunks,
};
