import { inlineBundleForEsbuild } from "../../scripts/inline-bundle";
import { library, sharedChunks } from "../../scripts/tsup-base";

export default {
  ...library,
  ...sharedChunks,
  entry: { index: "src/index.ts", settings: "src/settings.ts" },
  esbuildPlugins: [inlineBundleForEsbuild],
};
