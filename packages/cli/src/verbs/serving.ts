import { type Command, InvalidArgumentError, Option } from "commander";
import { concurrency, count, each, origin, seconds } from "../arguments";
import { inOwnBrowser, replaying, signing, type Verb } from "./shared";

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0 to 65535.");
}

function days(text: string): number {
  if (text === "forever") return Number.POSITIVE_INFINITY;
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of days above 0, or "forever".');
}

const unattended = (command: Command) =>
  replaying(signing(inOwnBrowser(command)))
    .option("--concurrency <runs>", "how many runs are under way at once (default: 2)", concurrency)
    .option("--namespace <name>", "Temporal's (default: default)")
    .option("--task-queue <name>", "Temporal's (default: flow)");

/** The verbs for running unattended. */
export function declareServing(verb: Verb): void {
  const serve = verb(
    "serve <bundle...>",
    "Run bundles unattended, behind an HTTP API and an inbox. It needs FLOW_SERVE_TOKEN, or named tokens.",
    "flow serve bundles/encounter --data flow-data --port 8080 --oracle sqlite:clinic.db",
  )
    .option("--data <dir>", "the folder of the queue, the history and the evidence", "flow-data")
    .option("--port <port>", "0 takes any free one", port, 8080)
    .option("--host <address>", "listen here (default: 127.0.0.1)")
    .option("--public-url <origin>", "the name under which others reach the service", origin)
    .option("--yes", "approve every write, and ask nobody")
    .addOption(new Option("--escalate", "put each halt to a person, in the inbox").conflicts("temporal"))
    .option(
      "--escalate-timeout <seconds>",
      "how long a run keeps its browser for a person (default: 900)",
      seconds,
    )
    .option("--max-queued <runs>", "refuse runs past so many that are queued (default: 10000)", count)
    .option("--drain <seconds>", "how long SIGTERM lets runs finish (default: 25)", seconds)
    .option(
      "--retention <days>",
      'delete ended runs after so many days, or keep them "forever" (default: 90)',
      days,
    )
    .option("--trust <file>", "serve only bundles that this public key signed (repeatable)", each)
    .option("--temporal <address>", "hand the runs to flow worker, through this Temporal server");
  unattended(serve).action(async (bundles, options) => {
    process.exitCode = await (await import("../commands/serve")).serveCommand(bundles, options);
  });

  const worker = verb(
    "worker <bundle...>",
    "Carry out the runs of flow serve --temporal.",
    "flow worker bundles/encounter --temporal localhost:7233 --oracle sqlite:clinic.db",
  )
    .option("--temporal <address>", "the Temporal server", "localhost:7233")
    .option("--data <dir>", "the evidence goes under runs/ in this folder", "flow-data");
  unattended(worker).action(async (bundles, options) => {
    process.exitCode = await (await import("../commands/serve")).workerCommand(bundles, options);
  });

  verb(
    "keygen <file>",
    "Make a pair of Ed25519 keys, for signing runs and bundles.",
    "flow keygen flow.key",
  ).action(async (path) => {
    process.exitCode = (await import("../commands/sign")).keygenCommand(path);
  });

  verb("sign <bundle>", "Sign a bundle as it is now.", "flow sign bundles/encounter --key flow.key")
    .requiredOption("--key <file>", "the private key")
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/sign")).signCommand(bundle, options);
    });
}
