import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { loadWorkflow } from "../bundle";
import { serve } from "../mcp/server";
import type { ServedTool, ServerFlags } from "../mcp/tool";
import { workflowTool } from "../mcp/workflow-tool";
import { readsBack, withOracle } from "../oracle";
import { interruptible, UsageError } from "../terminal";

const INSTRUCTIONS =
  "Each tool runs one recorded task in a real application. Read the status of each result. After needs-review, never call the tool again for the same thing: tell the user.";

export async function mcpCommand(bundles: readonly string[], flags: ServerFlags): Promise<number> {
  // A wrong oracle is found now, and not by the agent's first call.
  if (!readsBack(flags.oracle)) await withOracle(flags.oracle, async () => {});
  const tools = new Map<string, ServedTool>();
  for (const bundle of bundles) {
    const tool = workflowTool(await loadWorkflow(bundle, flags.override), bundle, flags);
    const { name } = tool.definition;
    if (tools.has(name))
      throw new UsageError(`Two bundles are named ${name}. Compile ${bundle} with another --name.`);
    tools.set(name, tool);
  }
  await interruptible(async (signal) => {
    async function serveUntilLeft(instructions: string): Promise<void> {
      const left = new Promise<unknown>((resolve) => {
        process.stdin.once("close", resolve).once("end", resolve);
        process.stdout.on("error", resolve);
        signal.addEventListener("abort", resolve);
      });
      const close = await serve(tools, { instructions, dir: flags.dir }, new StdioServerTransport());
      await left;
      await close();
    }
    if (bundles.length > 0) return serveUntilLeft(INSTRUCTIONS);
    const discovery = await (await import("../mcp/discovery-tools")).addDiscoveryTools(tools, flags);
    return serveUntilLeft(`${discovery.guidance}\n${INSTRUCTIONS}`).finally(discovery.close);
  });
  return 0;
}
