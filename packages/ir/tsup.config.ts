import { library, sharedChunks } from "../../scripts/tsup-base";

export default {
  ...library,
  ...sharedChunks,
  entry: {
    index: "src/index.ts",
    files: "src/files.ts",
    internal: "src/internal/index.ts",
    "internal/files": "src/internal/files.ts",
    "internal/text": "src/text.ts",
  },
  // An ES module, which Node before 20.19 cannot require.
  noExternal: [/^stubborn-/],
};
