import { inlineBundleForEsbuild } from "../../scripts/inline-bundle";
import { library } from "../../scripts/tsup-base";

export default { ...library, esbuildPlugins: [inlineBundleForEsbuild] };
