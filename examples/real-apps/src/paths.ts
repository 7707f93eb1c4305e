import { fileURLToPath } from "node:url";
import type { AppName } from "./recipes";

// This module runs from src/ or from dist/. Both are one folder below the package.
const inPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const seedFile = (name: string) => inPackage(`seeds/${name}`);

/** A demonstration, for `flow record --script`. An application with several has a folder of them. */
export const demoPath = (name: AppName | `${AppName}/${string}`) => inPackage(`demos/${name}.mjs`);

export const cacheFolder = inPackage("node_modules/.cache/seeded");

/** Where an application that Debian does not install is kept. */
export const homeOf = (name: string) => inPackage(`node_modules/.cache/fetched/${name}`);
