import { dirname, resolve } from "node:path";
import { readJsonFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { NetworkSettings, reveal, Secret } from "@flow/runner/network";
import { ServiceSettings } from "@flow/service/settings";
import type { Command } from "commander";
import { z } from "zod";
import { UsageError } from "./terminal";

const some = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item)]);
const Texts = some(z.string());

/** The flags that say where and how a workflow runs. Those that approve a write, or name one run, stay on its line. */
const Flags = z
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

const [text, number] = [z.string().optional(), z.number().optional()];

/** The further flags of `flow serve` and `flow worker`, and what only a file can say. */
const Serve = ServiceSettings.extend({
  ...{ data: text, host: text, publicUrl: text, temporal: text, namespace: text, taskQueue: text },
  ...{ port: number, concurrency: number, maxQueued: number, drain: number, escalateTimeout: number },
  retention: number.or(text),
  escalate: z.boolean().optional(),
  trust: Texts.optional(),
  /** By the name of a bundle's folder, the flags in which its runs differ. */
  workflows: z.record(z.string(), Flags.omit({ cdp: true, headed: true, signKey: true })).optional(),
});

const ConfigFile = Flags.extend({
  $schema: text,
  network: NetworkSettings.optional(),
  serve: Serve.optional(),
});

const PATHS = ["storageState", "override", "signKey", "data", "trust"];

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
function parseFlags(command: Command, flags: object, path: string): Record<string, unknown> {
  const parsed = Object.entries(flags).flatMap(([name, value]) => {
    const option = command.options.find((it) => it.attributeName() === name);
    if (!option) return [];
    if (typeof value === "boolean") return [[name, value]];
    try {
      const read = (earlier: unknown, text: string) =>
        option.parseArg ? option.parseArg(text, earlier) : text;
      return [[name, argumentsOf(name, value, dirname(path)).reduce(read, undefined)]];
    } catch (error) {
      throw new UsageError(`In ${path}, "${name}" is not valid. ${messageOf(error)}`);
    }
  });
  return Object.fromEntries(parsed);
}

/** Gives a command the file's flags, where its line has not. Returns the rest of the file. */
export async function applyConfigFile(command: Command, path: string) {
  const { data, error } = ConfigFile.safeParse(await readJsonFile(path, "configuration"));
  if (error) throw new UsageError(`${path} is not valid.\n${z.prettifyError(error)}`);
  const { network, serve = {}, ...general } = data;
  const { tokens, schedules, webhooks, workflows = {}, ...serving } = serve;
  const serves = command.options.some((option) => option.long === "--temporal");
  const flags = serves ? { ...general, ...serving } : general;
  // In `flow compile`, which has no oracle, --scope would change the bundle.
  if (!command.options.some((option) => option.long === "--oracle")) delete flags.scope;
  const open = Object.entries(flags).filter(([name]) => command.getOptionValueSource(name) !== "cli");
  for (const [name, value] of Object.entries(parseFlags(command, Object.fromEntries(open), path)))
    command.setOptionValueWithSource(name, value, "config");
  if (serves) {
    const own = Object.entries(workflows).map(([name, it]) => [name, parseFlags(command, it, path)]);
    command
      .setOptionValue("settings", { tokens, schedules, webhooks })
      .setOptionValue("workflows", Object.fromEntries(own));
  }
  return { network };
}
