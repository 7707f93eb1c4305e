import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../packages.mjs";
import { gitDependencies, gitLibraries } from "./libraries.mjs";

// Brings the root's manifest up to date with the packages, for an install from git.
const path = join(ROOT, "package.json");
const root = JSON.parse(readFileSync(path, "utf8"));
root.dependencies = Object.fromEntries(
  Object.entries(gitDependencies()).sort(([a], [b]) => (a < b ? -1 : 1)),
);
// In a checkout the links lead nowhere, and pnpm has the workspace.
root.pnpm = {
  overrides: Object.fromEntries(gitLibraries().map(({ manifest }) => [`${root.name}>${manifest.name}`, "-"])),
};
writeFileSync(path, `${JSON.stringify(root, null, 2)}\n`);
