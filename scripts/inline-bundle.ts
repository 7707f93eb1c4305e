import { dirname, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

/**
 * `import source from "./entry?bundle"` gives that module and its imports as the text of one script.
 * Code that runs in a page thus stays ordinary typed modules. The same rule serves tsup and vitest.
 * `"./sheet.css?bundle"` gives a style sheet in the same way.
 */
const SUFFIX = /\?bundle$/;

export const entryOf = (specifier: string, importer: string) =>
  resolve(dirname(importer), specifier.replace(SUFFIX, specifier.includes(".css?") ? "" : ".ts"));

async function moduleText(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "chrome110",
    conditions: ["@flow/source"],
  });
  return `export default ${JSON.stringify(outputFiles.map((file) => file.text).join(""))};`;
}

export const inlineBundleForEsbuild: Plugin = {
  name: "inline-bundle",
  setup(hooks) {
    hooks.onResolve({ filter: SUFFIX }, ({ path, importer }) => ({
      path,
      namespace: "bundle",
      pluginData: importer,
    }));
    hooks.onLoad({ filter: SUFFIX, namespace: "bundle" }, async ({ path, pluginData }) => ({
      contents: await moduleText(entryOf(path, pluginData)),
    }));
  },
};

const VIRTUAL = "\0bundle:";

export const inlineBundleForVite = {
  name: "inline-bundle",
  enforce: "pre" as const,
  resolveId: (specifier: string, importer = "") =>
    SUFFIX.test(specifier) ? `${VIRTUAL}${entryOf(specifier, importer)}.js` : undefined,
  load: (id: string) =>
    id.startsWith(VIRTUAL) ? moduleText(id.slice(VIRTUAL.length, -".js".length)) : undefined,
};
