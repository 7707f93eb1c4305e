import { createRequire } from "node:module";
import type { BrowserType } from "playwright-core";

/**
 * Playwright takes a second to load, so only what needs a browser loads it. To `import` it, Node would first search
 * its megabytes of CommonJS for exports.
 */
export const chromium = (): BrowserType => createRequire(import.meta.url)("playwright-core").chromium;
