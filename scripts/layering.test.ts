import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";

/** A package imports only from the rows above its own. Every backend stands in one row. */
const ROWS = [
  ["locale", "ir"],
  ["volatility"],
  ["identity"],
  ["vision", "effect-verifier", "backends", "evidence"],
  ["compiler", "replayer"],
  ["runner", "operator", "discovery"],
  ["temporal"],
  ["cli"],
];
/** These are handed their browser, database and disk, and so never reach for one. */
const PURE = ["locale", "volatility", "identity", "compiler", "replayer"];
const OUTSIDE_WORLD =
  /^(node:(fs|child_process|net|https?)|playwright|libsql|@flow\/(backend-|vision|ir\/files))/;

const root = fileURLToPath(new URL("../packages", import.meta.url));
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder.split("/")[0]));
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

const packages = [...readdirSync(root), ...readdirSync(join(root, "backends")).map((it) => `backends/${it}`)]
  .filter((folder) => existsSync(join(root, folder, "package.json")))
  .map((folder) => {
    const manifest = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const needs = {
      ...manifest.dependencies,
      ...manifest.peerDependencies,
      ...manifest.optionalDependencies,
    };
    return { folder, name: manifest.name, needs: Object.keys(needs), imports: importsOf(folder) };
  });

/** Static, dynamic and type-only imports of what the package ships. Its tests may use any package. */
function importsOf(folder) {
  return readdirSync(join(root, folder, "src"), { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => join(root, folder, "src", name))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(file, "utf8"), true, true)
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    );
}

test("the packages and their imports are found", () => {
  const cli = packages.find((it) => it.folder === "cli");
  expect(cli.imports.map((it) => it.specifier)).toContain("@flow/effect-verifier/open");
  expect(packages.map((it) => it.name)).toContain("@flow/backend-playwright");
});

describe.for(packages)("$folder", ({ folder, needs, imports }) => {
  test("depends only on the rows above its own", () => {
    expect(rowOf(folder), "its row").toBeGreaterThanOrEqual(0);
    const above = packages.filter((it) => rowOf(it.folder) < rowOf(folder)).map((it) => it.name);
    expect(needs.filter((name) => name.startsWith("@flow/") && !above.includes(name))).toEqual([]);
  });

  test("imports only its own files and the packages that it depends on", () => {
    const strays = imports.filter(({ file, specifier }) =>
      specifier.startsWith(".")
        ? relative(join(root, folder), resolve(dirname(file), specifier)).startsWith("..")
        : specifier.startsWith("@flow/") && !needs.includes(packageOf(specifier)),
    );
    expect(strays).toEqual([]);
  });

  if (PURE.includes(folder)) {
    test("imports no browser, database or disk", () => {
      expect(imports.filter(({ specifier }) => OUTSIDE_WORLD.test(specifier))).toEqual([]);
    });
  }
});
