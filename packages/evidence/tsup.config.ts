import { readFileSync } from "node:fs";
import { inlineBundleForEsbuild } from "../../scripts/inline-bundle";
import { library } from "../../scripts/tsup-base";

export default {
  ...library,
  entry: ["src/index.ts", "src/page.ts"],
  // One file loads faster than several, and every run loads this.
  splitting: false,
  // Of hono's 2 MB only the template tag is used, so that is built in, with its licence.
  banner: { js: `/*! Holds a part of hono.\n\n${readFileSync("node_modules/hono/LICENSE", "utf8")}*/` },
  esbuildPlugins: [inlineBundleForEsbuild],
};
