import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import type { Options } from "tsup";
import { inlineBundleForEsbuild } from "../inline-bundle";
import { closureOf, listPackages, SOURCE } from "../packages.mjs";
import { gitLibraries } from "./libraries.mjs";

const installed = closureOf("@flow/cli").others;

/** For each of Flow's packages, what it needs beyond the root's dependencies, with the ranges. */
const extras = Object.fromEntries(
  listPackages().map(({ manifest: { name } }) => [
    name,
    Object.entries(closureOf(name).others).filter(([needed]) => !(needed in installed)),
  ]),
);

const replaceOptional: Plugin = {
  name: "replace-optional",
  setup(hooks) {
    hooks.onResolve({ filter: /\/optional$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === resolve("packages/runner/src/optional")
        ? { path: resolve("scripts/standalone/optional.ts") }
        : undefined,
    );
  },
};

const libraries = gitLibraries();

/** The command and the libraries, with all of Flow's own code and no one else's: what an install from git gets. */
export default {
  entry: {
    bin: "packages/cli/src/bin.ts",
    ...Object.fromEntries(
      libraries.flatMap(({ folder, files }) => files.map((it) => [`${folder}/${it.file}`, it.source])),
    ),
  },
  format: ["esm"],
  target: "node20",
  clean: true,
  skipNodeModulesBundle: true,
  noExternal: [/^@flow\//],
  define: { EXTRAS: JSON.stringify(extras) },
  esbuildPlugins: [inlineBundleForEsbuild, replaceOptional],
  esbuildOptions(options) {
    options.conditions = [SOURCE];
  },
  async onSuccess() {
    for (const { folder, manifest } of libraries)
      writeFileSync(`dist/${folder}/package.json`, JSON.stringify(manifest));
  },
} satisfies Options;
