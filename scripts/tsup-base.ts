import type { Options } from "tsup";

/** How every published package is built. */
export const library = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  // Declarations take three quarters of a build, and neither the tests nor the demo read them.
  dts: process.env.FLOW_DECLARATIONS !== "0",
  clean: true,
} satisfies Options;

/**
 * Entries share their modules in CommonJS too. Without `treeshake`, tsup would then turn each `import()` into a
 * `require`, with which Node before 20.19 cannot load an ES module.
 */
export const sharedChunks = { splitting: true, treeshake: true } satisfies Options;

/** How examples and benchmarks are built: they run here and are never published. */
export const program = { format: ["esm"], target: "node20", clean: true } satisfies Options;
