import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { configure } from "./configure";
import { EXIT, tell } from "./terminal";
import { declareBatching } from "./verbs/batching";
import { declareChecking } from "./verbs/checking";
import { declareDiagnosing } from "./verbs/diagnosing";
import { declareDiscovering } from "./verbs/discovering";
import { declareEditing } from "./verbs/editing";
import { declareJudging } from "./verbs/judging";
import { declareMaking } from "./verbs/making";
import { declareRunning } from "./verbs/running";
import { declareServing } from "./verbs/serving";
import type { Verb } from "./verbs/shared";

/** Errors whose message is written for the user. Any other is a bug, and keeps its stack. */
const EXPLAINED =
  /^(Usage|File|Format|Compile|Patch|Override|Run|Sheet|Browser|Demonstration|Oracle|Contract|Discovery|Install|Pixels|Vision)Error$/;

/** Runs the command line, and sets the process's exit code. */
export async function main(argv: readonly string[]): Promise<void> {
  const program = new Command("flow")
    .description("Show a task once, then repeat it for any record.")
    .version(version)
    .exitOverride()
    .hook("preAction", (_, command) => configure(command))
    // An error quotes its argument, which may be an address with a password.
    .configureOutput({ outputError: (text, write) => write(text.replace(/(?<=:\/\/)\S*@/g, "")) })
    .showHelpAfterError("Add --help to see the options.");
  const verb: Verb = (usage, description, example) =>
    program.command(usage).description(description).addHelpText("after", `\nExample:\n  ${example}`);
  for (const declare of [
    declareMaking,
    declareEditing,
    declareRunning,
    declareBatching,
    declareServing,
    declareDiscovering,
    declareChecking,
    declareJudging,
    declareDiagnosing,
  ])
    declare(verb);

  try {
    if (process.env.FLOW_LEXICON) await (await import("./lexicon")).addWords(process.env.FLOW_LEXICON);
    await program.parseAsync(argv);
  } catch (error) {
    const explained = error instanceof Error && EXPLAINED.test(error.name);
    if (!explained && !(error instanceof CommanderError)) throw error;
    if (explained) tell(error.message);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.usage;
  }
}
