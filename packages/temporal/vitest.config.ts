import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  ...base,
  test: { include: ["test/*.temporal.ts"], testTimeout: 180_000, bail: 1 },
});
