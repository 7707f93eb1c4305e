import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";

/** A package imports only from the rows above its own. Every backend stands in one row. */
const ROWS = [
  ["locale", "ui"],
  ["ir", "volatility"],
  ["identity", "sheets"],
  ["vision", "effect-verifier", "backends", "evidence"],
  ["compiler", "replayer", "operator"],
  ["runner", "discovery"],
  ["mend", "temporal", "mcp"],
  ["studio", "service"],
  ["cli"],
];
/** These are handed their browser, database and disk, and so never reach for one. */
const PURE = ["locale", "volatility", "identity", "compiler", "replayer"];
const OUTSIDE_WORLD =
  /^(node:(fs|child_process|net|https?)|playwright|libsql|@flow\/(backend-|vision|ir\/(internal\/)?files))/;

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

/** Each chain of files that leads back to its first, by imports of types too. */
function circlesIn(imports) {
  const next = new Map();
  for (const { file, specifier } of imports.filter((it) => it.specifier.startsWith("."))) {
    const base = resolve(dirname(file), specifier);
    const target = [`${base}.ts`, `${base}.tsx`, join(base, "index.ts")].find((it) =>
      imports.some(({ file }) => file === it),
    );
    if (target) next.set(file, [...(next.get(file) ?? []), target]);
  }
  const done = new Set();
  function from(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file]];
    if (done.has(file)) return [];
    done.add(file);
    return (next.get(file) ?? []).flatMap((it) => from(it, [...path, file]));
  }
  const circles = [...next.keys()].flatMap((file) => from(file, []));
  return circles.map((circle) => circle.map((file) => relative(root, file)).join(" → "));
}

test("a circle of imports is found", () => {
  const imports = ["ab", "bc", "ca"].map(([from, to]) => ({
    file: join(root, `${from}.ts`),
    specifier: `./${to}`,
  }));
  expect(circlesIn(imports)).toEqual(["a.ts → b.ts → c.ts → a.ts"]);
});

test("the packages and their imports are found", () => {
  const cli = packages.find((it) => it.folder === "cli");
  expect(cli.imports.map((it) => it.specifier)).toContain("@flow/runner/batch");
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

  test("has no circle of imports", () => {
    expect(circlesIn(imports)).toEqual([]);
  });

  if (PURE.includes(folder)) {
    test("imports no browser, database or disk", () => {
      expect(imports.filter(({ specifier }) => OUTSIDE_WORLD.test(specifier))).toEqual([]);
    });
  }
});
