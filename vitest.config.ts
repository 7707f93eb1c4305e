import { defineConfig } from "vitest/config";
import { inlineBundleForVite } from "./scripts/inline-bundle.ts";

const ALL = "{packages,examples,benchmarks,scripts}/**/*.test.ts";
/** These replace modules or the environment, or keep a browser in a module. All others share a process, which then loads each module once. */
const APART = [
  "packages/cli/src/mcp/server.test.ts",
  "packages/effect-verifier/src/open.test.ts",
  "scripts/debian.test.ts",
  "packages/{discovery,operator,vision}/src/**/*.test.ts",
];

export default defineConfig({
  plugins: [inlineBundleForVite],
  // Workspace imports resolve to source, so that a test never runs against a stale build.
  ssr: { resolve: { conditions: ["@flow/source", "node"] } },
  test: {
    testTimeout: 180_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    maxConcurrency: 3,
    projects: [
      {
        extends: true,
        test: { name: "shared", include: [ALL], exclude: [...APART, "**/node_modules/**"], isolate: false },
      },
      { extends: true, test: { name: "apart", include: APART } },
    ],
  },
});
