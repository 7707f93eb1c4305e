import { dirname, resolve } from "node:path";
import { readJsonFile } from "@flow/ir/files";
import { NetworkSettings, reveal, Secret } from "@flow/runner/network";
import type { Command } from "commander";
import { z } from "zod";
import { UsageError } from "./terminal";

const some = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item)]);
const Texts = some(z.string());

/** The flags that say where and how a workflow runs. Those that approve a write, or name one run, stay on its line. */
export const Flags = z
  .strictObject({
    url: Secret,
    oracle: some(Secret),
    scope: z.string(),
    storageState: z.string(),
    override: z.string(),
    cdp: z.string(),
    headed: z.boolean(),
    pixels: z.boolean(),
    timeout: z.number(),
    idFormat: Texts,
    allowOrigin: Texts,
    moveOrigin: z.record(z.string(), z.string()),
    allowAction: Texts,
    redact: Texts,
    screenshots: z.string(),
    signKey: z.string(),
    locale: z.string(),
    timeZone: z.string(),
  })
  .partial();

const ConfigFile = Flags.extend({ $schema: z.string().optional(), network: NetworkSettings.optional() });

const PATHS = ["storageState", "override", "signKey"];

/** A value as the command line would give it, with its paths counted from `dir`. */
function argumentsOf(name: string, value: unknown, dir: string): string[] {
  if (name === "moveOrigin") return Object.entries(value ?? {}).map((pair) => pair.join("="));
  return [value].flat().map((item) => {
    const text = typeof item === "number" ? String(item) : reveal(Secret.parse(item));
    if (PATHS.includes(name)) return resolve(dir, text);
    if (name !== "oracle" || text === "read-back" || text.includes("://")) return text;
    const [, kind = "", path = ""] = /^(sqlite:|files:)?(.*)$/s.exec(text) ?? [];
    return kind + resolve(dir, path);
  });
}

/** Reads flags from a file as the command reads its own. One that the command does not have is left out. */
export function parseFlags(command: Command, flags: object, path: string): Record<string, unknown> {
  const parsed = Object.entries(flags).flatMap(([name, value]) => {
    const option = command.options.find((it) => it.attributeName() === name);
    if (!option) return [];
    if (typeof value === "boolean") return [[name, value]];
    try {
      const read = (earlier: unknown, text: string) =>
        option.parseArg ? option.parseArg(text, earlier) : text;
      return [[name, argumentsOf(name, value, dirname(path)).reduce(read, undefined)]];
    } catch (error) {
      throw new UsageError(
        `In ${path}, "${name}" is not valid. ${error instanceof Error ? error.message : error}`,
      );
    }
  });
  return Object.fromEntries(parsed);
}

/** Gives a command the file's flags, where its line has not. Returns the rest of the file. */
export async function applyConfigFile(command: Command, path: string) {
  const { data, error } = ConfigFile.safeParse(await readJsonFile(path, "configuration"));
  if (error) throw new UsageError(`${path} is not valid.\n${z.prettifyError(error)}`);
  const { network, ...flags } = data;
  // In `flow compile`, which has no oracle, --scope would change the bundle.
  if (!command.options.some((option) => option.long === "--oracle")) delete flags.scope;
  const open = Object.entries(flags).filter(([name]) => command.getOptionValueSource(name) !== "cli");
  for (const [name, value] of Object.entries(parseFlags(command, Object.fromEntries(open), path)))
    command.setOptionValueWithSource(name, value, "config");
  return { network };
}
