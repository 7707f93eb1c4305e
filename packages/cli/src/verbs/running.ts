import { Option } from "commander";
import { pair, pairs } from "../arguments";
import { attempting, replaying, scoped, signing, type Verb, withConfig } from "./shared";

const SAVE = ["--save <name=file>", "save a table as .csv, .xlsx or .jsonl (repeatable)", pair] as const;

/** The verbs that run a bundle. */
export function declareRunning(verb: Verb): void {
  const replay = verb(
    "replay <bundle>",
    "Run a bundle.",
    "flow replay bundles/encounter --param mrn=P1004 --yes",
  )
    .option("--param <name=value>", "a parameter's value; repeat the name for a list (repeatable)", pairs)
    .option(...SAVE)
    .option("--out <dir>", "a new folder for the run (default: one under runs/)")
    .option(
      "--idempotency-key <key>",
      "run at most once for this key, in a folder of its own under --out or runs/",
    );
  replaying(attempting(replay))
    .addOption(
      new Option("--keep-fix", "put what a person does in a takeover into the bundle")
        .implies({ escalate: true })
        .conflicts(["json", "pixels"]),
    )
    .addHelpText(
      "after",
      "\nWith --oracle read-back, Flow reopens the record and reads it, which is weaker evidence.",
    )
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/replay")).replayCommand(bundle, options);
    });

  attempting(
    scoped(
      verb(
        "resume <run>",
        "Continue a run that halted or was killed, and write nothing twice.",
        "flow resume runs/encounter-7f3a --oracle sqlite:clinic.db --yes",
      ),
    ),
  )
    .option(...SAVE)
    .action(async (run, options) => {
      process.exitCode = await (await import("../commands/resume")).resumeCommand(run, options);
    });

  const resolve = verb(
    "resolve <run>",
    "Say what became of a run's write in doubt, once you have looked.",
    'flow resolve runs/encounter-7f3a --landed --note "seen in the chart"',
  )
    .addOption(new Option("--landed", "it landed, and a resumed run goes on after it").conflicts("notLanded"))
    .option("--not-landed", "it did not land, and a resumed run sends it again")
    .option("--note <text>", "who looked and what they saw, for the journal");
  signing(withConfig(resolve)).action(async (run, options) => {
    process.exitCode = await (await import("../commands/resolve")).resolveCommand(run, options);
  });
}
