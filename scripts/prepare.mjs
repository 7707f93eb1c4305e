import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listPackages, ROOT } from "./packages.mjs";

// npm runs this in a clone of its own, to install Flow from git. In a checkout pnpm runs it too, and needs nothing.
if (!existsSync(join(ROOT, "node_modules/.pnpm"))) {
  // npm has installed the root's dependencies, and knows nothing of pnpm's workspace.
  mkdirSync(join(ROOT, "node_modules/@flow"), { recursive: true });
  for (const { dir, manifest } of listPackages()) {
    const link = join(ROOT, "node_modules", manifest.name);
    // npm has linked it to what is about to be built.
    rmSync(link, { force: true });
    symlinkSync(dir, link, "junction");
  }
  const { build } = await import("tsup");
  await build({ config: join(ROOT, "scripts/standalone/tsup.config.ts") });
}
