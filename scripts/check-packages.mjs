import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { pack } from "./pack.mjs";
import { listPackages } from "./packages.mjs";
import { fail, putPnpmOnPath, say } from "./setup.mjs";

/** @import { Package } from "./packages.mjs" */
/** @typedef {ReturnType<typeof createPackageFromTarballData>} Packed */

/** Node 20 before 20.19 cannot require an ES module. This makes a later one refuse too. */
const AS_EARLY_NODE = ["--no-experimental-require-module"].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

/** @param {Packed} packed */
function lacks(packed) {
  const path = (/** @type {string} */ file) => `/node_modules/${packed.packageName}/${file}`;
  const manifest = JSON.parse(packed.readFile(path("package.json")));
  const fields = ["description", "license", "engines", "sideEffects"].filter((it) => !(it in manifest));
  const files = ["README.md", "LICENSE"].filter((it) => !packed.fileExists(path(it)));
  return [...fields, ...files].map((what) => `it has no ${what}`);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function publintProblems(bytes) {
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  return messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);
}

/**
 * @param {Package} which
 * @param {Packed} packed
 */
async function typeProblems({ entries }, packed) {
  if (entries.length === 0) return [];
  const analysis = await checkPackage(packed);
  if (!analysis.types) return ["arethetypeswrong: it has no types"];
  // TypeScript's "node10" resolution knows no `exports`, and so no subpath.
  return analysis.problems
    .filter((problem) => !("resolutionKind" in problem && problem.resolutionKind === "node10"))
    .map((problem) => `arethetypeswrong: ${JSON.stringify(problem)}`);
}

/**
 * The workspace has a package's development dependencies too, and a user has not.
 * @param {Package} which
 * @param {Packed} packed
 */
function undeclaredTypes({ manifest }, packed) {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const names = packed
    .listFiles()
    .filter((file) => file.endsWith(".d.ts"))
    .flatMap((file) => ts.preProcessFile(packed.readFile(file)).importedFiles)
    .flatMap(({ fileName }) =>
      isBuiltin(fileName) ? [] : (/^(@[^/]+\/)?\w[^/]*/.exec(fileName)?.[0] ?? []),
    );
  return [...new Set(names)]
    .filter((name) => !(name in declared))
    .map((name) => `its types import ${name}, on which it does not depend`);
}

/**
 * What the CommonJS files require, also lazily: a bundler may have made that of an `import()`.
 * @param {Packed} packed
 */
function requiredBy(packed) {
  const files = packed.listFiles().filter((file) => file.endsWith(".cjs"));
  const calls = files.flatMap((file) => [
    ...packed.readFile(file).matchAll(/\brequire\(["']([^."'][^"']*)["']\)/g),
  ]);
  return [...new Set(calls.map(([, specifier]) => specifier))];
}

/**
 * @param {Package} which
 * @param {Packed} packed
 */
function loadProblems({ dir, entries }, packed) {
  const script = `(async () => {
    for (const specifier of ${JSON.stringify(requiredBy(packed))}) require(specifier);
    for (const entry of process.argv.slice(1)) {
      const names = [require(entry), await import(entry)].map((it) => Object.keys(it).sort());
      require("node:assert").deepStrictEqual(...names);
    }
  })()`;
  const args = [...AS_EARLY_NODE, "--eval", script, ...entries.map((it) => it.specifier)];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: dir, encoding: "utf8" });
  return status === 0 ? [] : [`it does not load alike by require and by import:\n${stderr}`];
}

putPnpmOnPath();
const packages = listPackages();
const folder = await mkdtemp(join(tmpdir(), "flow-packages-"));
const problems = [];
try {
  for (const which of packages) {
    const bytes = new Uint8Array(await readFile(await pack(which, folder)));
    const packed = createPackageFromTarballData(bytes);
    const found = [
      ...lacks(packed),
      ...(await publintProblems(bytes)),
      ...(await typeProblems(which, packed)),
      ...undeclaredTypes(which, packed),
      ...loadProblems(which, packed),
    ];
    problems.push(...found.map((problem) => `${which.manifest.name}: ${problem}`));
  }
} finally {
  await rm(folder, { recursive: true });
}
if (problems.length > 0) fail(problems.join("\n"));
say(`All ${packages.length} packages are fit to publish.`);
