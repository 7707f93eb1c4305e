import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";

const DEFAULT_FILE = "flow.config.json";

/** Completes a verb's options from the configuration file, and makes its network of both. */
export async function configure(command: Command): Promise<void> {
  const { config, proxy, ca, ...flags } = command.opts<{
    config?: string;
    proxy?: string;
    ca?: string[];
    try?: true;
  }>();
  const has = (flag: string) => command.options.some((option) => option.long === flag);
  if (!has("--config") || (has("--try") && !flags.try)) return;
  const path = config ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
  const { network } = path ? await (await import("./config-file")).applyConfigFile(command, path) : {};
  if (!has("--proxy") || (!network && !proxy && !ca)) return;
  const { readNetwork } = await import("@flow/runner/network");
  const settings = {
    ...network,
    ...(proxy && { proxy: { server: proxy } }),
    ...(ca && { ca: ca.map((file) => resolve(file)) }),
  };
  command.setOptionValue("network", readNetwork(settings, dirname(path ?? ".")));
}
