import { Argument } from "commander";
import type { Verb } from "./shared";

/** The verbs that only look. */
export function declareChecking(verb: Verb): void {
  verb("show <bundle>", "Print a bundle in plain words.", "flow show bundles/encounter")
    .option("--override <file>", "as another installation words it")
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/show")).showCommand(bundle, options);
    });

  verb(
    "types <bundle>",
    "Print the TypeScript types of a bundle's inputs, outputs and outcome codes.",
    "flow types bundles/encounter > encounter.ts",
  )
    .option("--json", "print JSON Schemas instead")
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/show")).typesCommand(bundle, options);
    });

  verb(
    "lint <bundle>",
    "List a bundle's weak spots. Exits 1 when there is an error.",
    "flow lint bundles/encounter --strict",
  )
    .option("--strict", "exit 1 on warnings too")
    .option("--json", "print the weak spots as JSON")
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/lint")).lintCommand(bundle, options);
    });

  verb(
    "verify <run>",
    "Check a run folder against its manifest, or a bundle against its signature. Exits 1 when a file differs.",
    "flow verify runs/encounter-7f3a",
  )
    .option("--digest <sha256>", "the manifest's digest, as it was kept elsewhere")
    .option("--key <file>", "the public key that must have signed it")
    .option("--json", "print the findings as JSON")
    .action(async (run, options) => {
      process.exitCode = await (await import("../commands/verify")).verifyCommand(run, options);
    });

  verb(
    "mutants",
    "Show which wrong writes a checker catches. Exits 1 when the contract or a replay misses one.",
    "flow mutants check --bundle bundles/encounter",
  )
    .addArgument(
      new Argument("[what]", "list the mutants, run one, or check them all")
        .choices(["list", "run", "check"])
        .default("check"),
    )
    .argument("[name]", "the mutant or the operator to run")
    .option("--bundle <bundle>", "derive the mutants from this bundle's own contracts")
    .option("--json", "print the result as JSON")
    .action(async (what, name, options) => {
      process.exitCode = await (await import("../commands/mutants")).mutantsCommand(what, name, options);
    });
}
