import { inlineBundleForEsbuild } from "../../scripts/inline-bundle";
import { library } from "../../scripts/tsup-base";

export default {
  ...library,
  entry: { index: "src/index.ts", parts: "src/parts/index.ts" },
  esbuildPlugins: [inlineBundleForEsbuild],
};
