import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { entryOf } from "./inline-bundle";
import { closureOf, listPackages, ROOT, SOURCE } from "./packages.mjs";
import { gitDependencies } from "./standalone/libraries.mjs";

test("the root is as `npm run sync` writes it, for an install from git", () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(dependencies).toEqual(gitDependencies());
  expect(dependencies["@flow/runner"]).toBe("file:dist/runner");
});

test("the root installs all that the pages bundle, since an install from git builds them with nothing else", async () => {
  const entryPoints = listPackages().flatMap(({ dir }) =>
    readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => join(dir, "src", file))
      .flatMap((path) =>
        [...readFileSync(path, "utf8").matchAll(/from "(\..+\?bundle)"/g)].map(([, it]) => entryOf(it, path)),
      ),
  );
  const options = { conditions: [SOURCE], bundle: true, metafile: true, write: false, outdir: "unused" };
  const { metafile } = await build({ ...options, entryPoints });
  const bundled = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(bundled).toContain("preact");
  expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(
    expect.arrayContaining([...new Set(bundled)]),
  );
});

test.for(["surface-entry", "recording/recorder-entry"])(
  "%s, which each page of an application must run, stays small",
  async (entry) => {
    const { outputFiles } = await build({
      entryPoints: [join(ROOT, `packages/backends/playwright/src/page/${entry}.ts`)],
      conditions: [SOURCE],
      bundle: true,
      minify: true,
      write: false,
    });
    // One value from a module of schemas brings in zod, which is 450 kB, and 8 ms for every document.
    expect(outputFiles[0].contents.length).toBeLessThan(200_000);
  },
);

test("who embeds the runtime installs no sheets, MCP server or command", () => {
  const names = closureOf("@flow/runner").own.map(({ manifest }) => manifest.name);
  expect(names).toContain("@flow/replayer");
  expect(names.filter((it) => /sheets|mcp|cli|operator/.test(it))).toEqual([]);
});

test("the command depends on no OpenCV, OCR engine, Temporal or model SDK", () => {
  const heavy = (name) =>
    Object.keys(closureOf(name).others).filter((it) => /opencv|tesseract|^sharp|temporal|^@?ai\b/.test(it));
  expect(heavy("@flow/cli")).toEqual([]);
  expect(heavy("@flow/vision")).toContain("@techstark/opencv-js");
});

test.for([
  { name: "volatility", from: ["locale", "volatility"], call: 'classify("3 min ago").volatile', gives: true },
  {
    name: "identity",
    from: ["identity", "locale", "volatility"],
    call: 'compareIdentity("Jane Sample", "Janet Sample").verdict',
    gives: "mismatch",
  },
])(
  "$name bundles for a browser, and pulls in nothing else",
  async ({ name, from, call, gives }, { annotate }) => {
    const { outputFiles, metafile } = await build({
      absWorkingDir: join(ROOT, "packages"),
      entryPoints: [`${name}/src/index.ts`],
      conditions: [SOURCE],
      platform: "browser",
      globalName: "flow",
      charset: "utf8",
      bundle: true,
      minify: true,
      metafile: true,
      write: false,
    });
    const folders = new Set(Object.keys(metafile.inputs).map((path) => path.split("/src/")[0]));
    expect([...folders].sort()).toEqual(from);

    const [{ text, contents }] = outputFiles;
    expect(runInNewContext(`${text}; flow.${call}`), "without Node's globals").toBe(gives);
    await annotate(`${contents.length} bytes minified, ${gzipSync(contents).length} gzipped`);
  },
);

test.for([
  { imports: "parseNumber, parseDate", holds: [], bytes: 8000 },
  { imports: "messageWords", holds: ["messages"], bytes: 10_000 },
])(
  "who imports $imports of @flow/locale gets no other words",
  async ({ imports, holds, bytes }, { annotate }) => {
    const { outputFiles, metafile } = await build({
      stdin: {
        contents: `export { ${imports} } from "./locale/src/index.ts"`,
        resolveDir: join(ROOT, "packages"),
      },
      format: "esm",
      charset: "utf8",
      bundle: true,
      minify: true,
      metafile: true,
      write: false,
    });
    const [{ inputs }] = Object.values(metafile.outputs);
    expect(Object.keys(inputs).flatMap((path) => /words\/(\w+)/.exec(path)?.[1] ?? [])).toEqual(holds);
    const [{ contents }] = outputFiles;
    expect(contents.length).toBeLessThan(bytes);
    await annotate(`${contents.length} bytes minified, ${gzipSync(contents).length} gzipped`);
  },
);
