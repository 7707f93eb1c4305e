import { Option } from "commander";
import { count, list, pair, pairs, seconds, webAddress } from "../arguments";
import { inBrowser, networked, type Verb } from "./shared";

/** The verbs that make and change a bundle. */
export function declareMaking(verb: Verb): void {
  inBrowser(
    verb(
      "record",
      "Record a demonstration, or some steps of a bundle again.",
      "flow record https://clinic.example/ --out recordings/encounter",
    ),
  )
    .argument("[url]", "where the task starts", webAddress)
    .option("--out <dir>", "a new folder for the recording")
    .option("--from <bundle>", "replay this bundle up to --at, and put what is then done into it")
    .option("--at <step>", 'the step before which you take over, or "end"')
    .option("--until <step>", "the last step that is replaced (default: those that you do again)")
    .option(
      "--param <name=value>",
      "with --from, a value for the run, or that of a new parameter (repeatable)",
      pairs,
    )
    .option("--url <start>", "with --from, start on another instance", webAddress)
    .option("--yes", "with --from, approve the bundle's writes")
    .option("--timeout <seconds>", "with --from, how long a step may wait (default: 10)", seconds)
    .option(
      "--script <file>",
      "let this module's default export, a Playwright script, make the demonstration",
    )
    .option("--pixels", "read no DOM, only screenshots, the mouse and the keys")
    .option("--save-storage-state <file>", "save the sign-in, for --storage-state")
    .action(async (url, options) => {
      process.exitCode = await (await import("../commands/record")).recordCommand(url, options);
    });

  const compile = verb(
    "compile <recording...>",
    "Turn a recording into a bundle. Further recordings of the task show what varies.",
    "flow compile recordings/encounter --out bundles/encounter --param mrn=P1001",
  )
    .requiredOption("--out <bundle>", "a new folder for the bundle")
    .option("--param <name=value>", "make a demonstrated value a parameter (repeatable)", pair)
    .option("--optional <param>", "let a run leave this parameter out, and skip its steps (repeatable)", list)
    .option("--default <name=value>", "a parameter's value in a run that gives none (repeatable)", pair)
    .option(
      "--compute <name=formula>",
      'work a typed value out, as in due="today + 30 days" (repeatable)',
      pair,
    )
    .option(
      "--assert <outcome=condition>",
      "end with this outcome before a write, unless the condition holds (repeatable)",
      pair,
    )
    .option("--unique <param>", "say that a value of this parameter names only one record (repeatable)", list)
    .option("--output <name=value>", "read the value that the demonstration showed here (repeatable)", pair)
    .option(
      "--table <name=cell>",
      "read the whole table, list or download that has this cell (repeatable)",
      pair,
    )
    .option("--scope <scope>", 'keep in the bundle what an oracle reads: "subject", table names, or both')
    .option("--name <name>", "the bundle's name (default: that of its folder)")
    .option("--description <text>", "what the bundle does, for whoever calls it")
    .option("--write <step>", "say that this step writes (repeatable)", list)
    .option("--harmless <step>", "say that this step does not write (repeatable)", list)
    .option(
      "--commit-deadline <seconds>",
      "a write that has not landed by then never will, and may be sent again",
      seconds,
    )
    .option("--try", "replay the bundle with the demonstrated values, up to its first write")
    .option("--url <start>", "with --try, start on another instance", webAddress)
    .option("--storage-state <file>", "with --try, start signed in");
  networked(compile).action(async (recording, options) => {
    process.exitCode = await (await import("../commands/compile")).compileCommand(recording, options);
  });

  verb(
    "teach <bundle> [recording]",
    "Learn an outcome, a recovery rule or another wording from a second recording, or say what a step or a pager does.",
    "flow teach bundles/balance recordings/unknown --outcome member_not_found",
  )
    .addOption(
      new Option("--outcome <code>", "the recording ends on this outcome's screen").conflicts([
        "rule",
        "budget",
      ]),
    )
    .option(
      "--words [file]",
      "the recording is of another installation: put its wording in this override (default: <bundle>/words.json)",
    )
    .option("--description <text>", "what the outcome means")
    .option("--rule <id>", "the recording meets an interruption, and gets past it")
    .option("--budget <times>", "how often one run may use the rule (default: 2)", count)
    .option("--write <step>", "say that this step of the bundle writes (repeatable)", list)
    .option("--harmless <step>", "say that this step of the bundle, or of a rule's recording, does not", list)
    .option("--pager <caption>", "this control shows more of a list (repeatable)", list)
    .option("--pager-back <caption>", "this control shows a list's page before", list)
    .option("--not-pager <caption>", "this control beside a list leads to no more of it", list)
    .action(async (bundle, recording, options) => {
      process.exitCode = await (await import("../commands/teach")).teachCommand(bundle, recording, options);
    });

  verb(
    "heal <bundle> <run>",
    "Show the patches that a run proposed, and apply them when asked.",
    "flow heal bundles/encounter runs/encounter-7f3a --apply",
  )
    .option("--apply", "change the bundle")
    .addOption(
      new Option("--accept", "the run's refuted write was good: widen its contract to allow it").conflicts(
        "override",
      ),
    )
    .addOption(
      new Option(
        "--override <file>",
        "save the patches in this override, and leave the bundle as it is",
      ).conflicts("apply"),
    )
    .option("--step <step>", "only this step's patch (repeatable)", list)
    .action(async (bundle, run, options) => {
      process.exitCode = await (await import("../commands/heal")).healCommand(bundle, run, options);
    });
}
