import { serveMcp } from "@flow/mcp";
import type { Loaded } from "@flow/runner/internal";
import { loadWorkflow } from "../bundle";
import { configOf, type RunFlags } from "../settings";
import { interruptible, tell } from "../terminal";

interface Options extends RunFlags {
  dir: string;
  secretOrigin?: Record<string, string>;
}

export async function mcpCommand(bundles: readonly string[], flags: Options): Promise<number> {
  const { dir, yes, override, secretOrigin: secretOrigins } = flags;
  const loaded: Loaded[] = [];
  for (const bundle of bundles)
    loaded.push({ workflow: await loadWorkflow(bundle, override), bundle, override });
  const onError = (message: string) => tell(`MCP: ${message}`);
  await interruptible((signal) =>
    serveMcp(loaded, { ...configOf(flags), dir, yes, secretOrigins, onError, signal }),
  );
  return 0;
}
