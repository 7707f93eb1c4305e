import { type Command, Option } from "commander";
import { count, origin, origins, type Pairs, pair, patterns, seconds, webAddress } from "../arguments";
import { escalating, inOwnBrowser, replaying, signing, type Verb } from "./shared";

function secretOrigin(text: string, earlier?: Pairs): Pairs {
  return Object.fromEntries(Object.entries(pair(text, earlier)).map(([name, it]) => [name, origin(it)]));
}

const withSecretOrigins = (command: Command) =>
  command.option(
    "--secret-origin <NAME=origin>",
    "where a secret may be typed, if not at the start (repeatable)",
    secretOrigin,
  );

/** The verbs by which a model, an agent or a file makes the demonstration, and by which agents run bundles. */
export function declareDiscovering(verb: Verb): void {
  const discover = verb(
    "discover",
    "Let a model make the demonstration, and compile it.",
    'flow discover https://bank.example/ --goal "As demo, find the savings balance of member 100512" --model anthropic:<id> --out bundles/balance',
  )
    .argument("<url>", "where the task starts", webAddress)
    .requiredOption("--goal <text>", "the task in words, with the values to use")
    .requiredOption("--out <bundle>", "a new folder for the bundle")
    .addOption(
      new Option("--model <model>", "anthropic:<id>, or openai:<id> for any compatible server").env(
        "FLOW_MODEL",
      ),
    )
    .option("--base-url <url>", "the model's server, such as http://localhost:11434/v1", webAddress)
    .option("--param <name=value>", "make exactly these values parameters (repeatable)", pair)
    .option("--yes", "approve whatever the model writes")
    .option("--allow-origin <origin>", "let pages load from this origin too (repeatable)", origins)
    .option("--see-screenshots", "let the model ask for screenshots")
    .option(
      "--redact <pattern>",
      "further text to keep from the model and the evidence (repeatable)",
      patterns,
    )
    .option("--max-steps <calls>", "how often the model may be called (default: 50)", count)
    .option("--max-seconds <seconds>", "how long it may take (default: 600)", seconds)
    .option("--max-tokens <tokens>", "how many tokens it may use (default: 500000)", count)
    .option("--json", "print the result as JSON");
  withSecretOrigins(escalating(inOwnBrowser(discover))).action(async (url, options) => {
    process.exitCode = await (await import("../commands/discover")).discoverCommand(url, options);
  });

  const imports = verb(
    "import <file>",
    "Perform a Chrome DevTools Recorder file once, and record it.",
    "flow import encounter.json --out recordings/encounter --yes",
  )
    .requiredOption("--out <dir>", "a new folder for the recording")
    .option("--yes", "perform the task, with whatever it writes")
    .option("--url <start>", "perform it on another instance", webAddress);
  inOwnBrowser(imports).action(async (file, options) => {
    process.exitCode = await (await import("../commands/import")).importCommand(file, options);
  });

  const mcp = verb(
    "mcp [bundle...]",
    "Serve bundles as MCP tools over stdio. With none, serve the tools that make one.",
    "flow mcp bundles/balance bundles/encounter --oracle sqlite:clinic.db",
  )
    .option("--yes", "approve every write, and ask nobody")
    .option("--dir <dir>", "where runs/, recordings/ and bundles/ go", ".");
  withSecretOrigins(replaying(signing(inOwnBrowser(mcp)))).action(async (bundles, options) => {
    process.exitCode = await (await import("../commands/mcp")).mcpCommand(bundles, options);
  });
}
