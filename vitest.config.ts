import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { inlineBundleForVite } from "./scripts/inline-bundle.ts";

const ALL = "{packages,examples,benchmarks,scripts}/**/*.test.ts";
/** These need the whole browser that users have: its network stack, its window, or its being found. */
const WHOLE_BROWSER = [
  "packages/backends/**/*.test.ts",
  "examples/trials/src/{by-hand,channels,doctor,dropped,gallery-windows,readme}.test.ts",
  "examples/clinic/src/browser.test.ts",
];
/** These replace modules or the environment. All others share a process. */
const APART = [
  "packages/mcp/src/server.test.ts",
  "packages/effect-verifier/src/open.test.ts",
  "scripts/debian.test.ts",
];
/** Chromium with no window around its pages, which opens one for less than half the work. */
const SHELL = "/usr/lib/chromium/chromium-headless-shell";
const LEAN = fileURLToPath(new URL("scripts/lean-browser.sh", import.meta.url));
const env = !process.env.FLOW_BROWSER && existsSync(SHELL) ? { FLOW_BROWSER: LEAN } : {};

const project = (name, include, exclude, more) => ({
  extends: true,
  test: { name, include, exclude: [...exclude, "**/node_modules/**"], ...more },
});

export default defineConfig({
  plugins: [inlineBundleForVite],
  // Workspace imports resolve to source, so that a test never runs against a stale build.
  ssr: { resolve: { conditions: ["@flow/source", "node"] } },
  test: {
    testTimeout: 180_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    maxConcurrency: 3,
    setupFiles: ["scripts/plain-stacks.ts"],
    // With every core busy, collecting young objects often and optimising lukewarm code cost more than they save.
    execArgv: ["--interrupt-budget=1000000", "--min-semi-space-size=32", "--max-semi-space-size=32"],
    projects: [
      project("shared", [ALL], [...APART, ...WHOLE_BROWSER], { isolate: false, env }),
      project("whole", WHOLE_BROWSER, [], { isolate: false }),
      project("apart", APART, [], { env }),
    ],
  },
});
