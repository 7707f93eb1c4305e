import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Oracle } from "@flow/ir";
import { z } from "zod";
import { combineOracles } from "./combine";
import { OracleError } from "./oracle-error";
import type { Fetch } from "./oracles/http-client";
import {
  FhirOptions,
  GraphqlOptions,
  parseOptions,
  RestOptions,
  reveal,
  Secret,
} from "./oracles/rest-options";

const MAX_FILE_BYTES = 1 << 20;
const KINDS =
  "An oracle is sqlite:<path>, a postgres://, mysql:// or imaps:// URL, files:<dir>, or a JSON configuration file.";

const Path = z.string().min(1, "the path is empty");
const Configuration = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("sqlite"), path: Path }),
  z.strictObject({ type: z.literal("files"), path: Path, encoding: z.string().optional() }),
  z.strictObject({
    type: z.literal("imap"),
    url: Secret,
    mailboxes: z.array(z.string().min(1)).min(1).optional(),
  }),
  GraphqlOptions.extend({ type: z.literal("graphql") }),
  z.strictObject({ type: z.enum(["postgres", "mysql"]), url: Secret }),
  RestOptions.extend({ type: z.literal("rest") }),
  FhirOptions.extend({ type: z.literal("fhir") }),
]);
type Configuration = z.infer<typeof Configuration>;

async function readConfiguration(path: string): Promise<Configuration> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) {
    // What is no file may be a mistyped address with a password in it.
    const shown = /[@=]|:\/\//.test(path)
      ? "That address is of no known kind."
      : `There is no file ${JSON.stringify(path)}.`;
    throw new OracleError(`${shown} ${KINDS}`);
  }
  const notJson = new OracleError(`${path} is not a readable JSON file of at most 1 MB. ${KINDS}`);
  if (stats.size > MAX_FILE_BYTES) throw notJson;
  // The parser's own message quotes the file, which may hold a credential.
  const json: unknown = await readFile(path)
    .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(() => Promise.reject(notJson));
  const configuration = parseOptions(Configuration, json, `The oracle's configuration in ${path}`);
  return "path" in configuration
    ? { ...configuration, path: resolve(dirname(path), configuration.path) }
    : configuration;
}

async function configurationOf(spec: string): Promise<Configuration> {
  const [, type, path] = /^(sqlite|files):(.*)$/s.exec(spec) ?? [];
  if (type) return parseOptions(Configuration, { type, path }, `The oracle ${JSON.stringify(spec)}`);
  if (/^postgres(ql)?:\/\//.test(spec)) return { type: "postgres", url: spec };
  if (/^(mysql|mariadb):\/\//.test(spec)) return { type: "mysql", url: spec };
  if (/^imaps?:\/\//.test(spec)) return { type: "imap", url: spec };
  return readConfiguration(spec);
}

/** Opens the oracles that `--oracle` names as one, loading only their drivers. A server is not contacted until it is read. */
export async function openOracle(specs: string | readonly string[], fetch?: Fetch): Promise<Oracle> {
  const oracles: Oracle[] = [];
  // None holds anything that needs closing before its first look.
  for (const spec of new Set([specs].flat())) oracles.push(await openOne(spec, fetch));
  return combineOracles(oracles);
}

async function openOne(spec: string, fetch?: Fetch): Promise<Oracle> {
  const configuration = await configurationOf(spec);
  switch (configuration.type) {
    case "sqlite":
      return (await import("./sqlite")).sqliteOracle(configuration.path);
    case "files":
      return (await import("./files")).filesOracle(configuration.path, configuration);
    case "imap":
      return (await import("./mail")).mailOracle(reveal(configuration.url), configuration);
    case "graphql": {
      const { type: _, ...options } = configuration;
      return (await import("./graphql")).graphqlOracle(options, fetch);
    }
    case "postgres":
      return (await import("./postgres")).postgresOracle(reveal(configuration.url));
    case "mysql":
      return (await import("./mysql")).mysqlOracle(reveal(configuration.url));
    case "rest": {
      const { type: _, ...options } = configuration;
      return (await import("./rest")).restOracle(options, fetch);
    }
    case "fhir": {
      const { type: _, ...options } = configuration;
      return (await import("./rest")).fhirOracle(options, fetch);
    }
  }
}
