import type { Command } from "commander";
import { pair, seconds } from "../arguments";
import { scoped, type Verb, withOracle } from "./shared";

const around = (command: Command) =>
  withOracle(command)
    .option(
      "--param <name=value>",
      "a value that the command enters, or that names its record (repeatable)",
      pair,
    )
    .option("--timeout <seconds>", "how long a late write is awaited (default: 10)", seconds)
    .option("--json", "print the result as JSON");

/** The verbs that judge a write which Flow does not make. */
export function declareJudging(verb: Verb): void {
  const judge = verb(
    "judge",
    "Judge what any command writes, such as a browser agent or a script.",
    "flow judge learn --oracle sqlite:clinic.db --param mrn=P1001 --out visit.json -- node agent.js P1001\n" +
      "  flow judge check visit.json --oracle sqlite:clinic.db --param mrn=P1004 -- node agent.js P1004",
  );
  around(judge.command("learn <command...>").description("Mine a contract from one good run of the command."))
    .option("--out <file>", "a new file for the contract (default: print it)")
    .action(async (command, options) => {
      process.exitCode = await (await import("../commands/judge")).learnCommand(command, options);
    });
  scoped(
    around(
      judge
        .command("check <contract> <command...>")
        .description(
          "Judge a run of the command. Exits 0 if confirmed, 1 if nothing was stored, and else 4.",
        ),
    ),
  ).action(async (contract, command, options) => {
    process.exitCode = await (await import("../commands/judge")).checkCommand(contract, command, options);
  });
}
