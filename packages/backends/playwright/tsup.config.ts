import { inlineBundleForEsbuild } from "../../../scripts/inline-bundle";
import { library } from "../../../scripts/tsup-base";

// Playwright is loaded with createRequire, which needs import.meta.url in the CommonJS build too.
export default { ...library, shims: true, esbuildPlugins: [inlineBundleForEsbuild] };
