import { inlineBundleForEsbuild } from "../../../scripts/inline-bundle";
import { library, sharedChunks } from "../../../scripts/tsup-base";

// Playwright is loaded with createRequire, which needs import.meta.url in the CommonJS build too.
export default {
  ...library,
  ...sharedChunks,
  entry: ["src/index.ts", "src/internal.ts"],
  shims: true,
  esbuildPlugins: [inlineBundleForEsbuild],
};
