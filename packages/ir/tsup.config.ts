import { library, sharedChunks } from "../../scripts/tsup-base";

export default {
  ...library,
  ...sharedChunks,
  entry: ["src/index.ts", "src/files.ts", "src/text.ts"],
  // An ES module, which Node before 20.19 cannot require.
  noExternal: [/^stubborn-/],
};
