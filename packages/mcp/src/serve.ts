import { resolve } from "node:path";
import { createRuntime, RunError } from "@flow/runner";
import { type Loaded, withOracle } from "@flow/runner/internal";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { serve } from "./server";
import type { McpOptions, ServedTool } from "./tool";
import { workflowTool } from "./workflow-tool";

const INSTRUCTIONS =
  "Each tool runs one recorded task in a real application. Read the status of each result. After needs-review, never call the tool again for the same thing: tell the user.";

/** Serves bundles as tools over stdio, until the client leaves or `signal` aborts. With none, it serves the tools that make one. */
export async function serveMcp(
  bundles: readonly (string | Loaded)[],
  options: McpOptions = {},
): Promise<void> {
  const { dir = ".", signal, onError, headed, cdp, open, secrets } = options;
  // A wrong oracle is found now, and not by the agent's first call.
  await withOracle(options, async () => {});
  // The tools give the other settings with each call, since one that was just demonstrated has its own.
  const runtime = createRuntime({
    headed,
    cdp,
    open,
    secrets,
    network: options.network,
    keepSignIns: options.keepSignIns,
    runs: resolve(dir, "runs"),
  });
  const tools = new Map<string, ServedTool>();
  for (const source of bundles) {
    const loaded = typeof source === "string" ? await runtime.load(source) : source;
    const tool = workflowTool(runtime, loaded, options);
    const { name } = tool.definition;
    if (tools.has(name))
      throw new RunError(
        `Two bundles are named ${name}. Compile ${loaded.bundle ?? "one"} with another --name.`,
      );
    tools.set(name, tool);
  }

  const left = new Promise<unknown>((resolve) => {
    process.stdin.once("close", resolve).once("end", resolve);
    process.stdout.on("error", resolve);
    signal?.addEventListener("abort", resolve);
  });
  const discovery =
    bundles.length > 0
      ? undefined
      : await (await import("./discovery-tools")).addDiscoveryTools(runtime, tools, options);
  const instructions = discovery ? `${discovery.guidance}\n${INSTRUCTIONS}` : INSTRUCTIONS;
  try {
    const close = await serve(tools, { instructions, dir, onError }, new StdioServerTransport());
    await left;
    await close();
  } finally {
    await Promise.all([discovery?.close(), runtime.close()]);
  }
}
