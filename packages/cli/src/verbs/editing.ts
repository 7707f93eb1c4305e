import { count, seconds, webAddress } from "../arguments";
import { EDITS } from "../edit-usage";
import { inBrowser, type Verb } from "./shared";

/** The verbs that change a bundle without a new demonstration of the whole task. */
export function declareEditing(verb: Verb): void {
  const lines = Object.entries(EDITS).map(
    ([name, [usage, does]]) => `  ${`${name} ${usage}`.padEnd(34)}${does}`,
  );
  verb(
    "edit <bundle> <edit> [arguments...]",
    "Change a bundle, and print the change in plain words.",
    "flow edit bundles/encounter delete s9",
  )
    .addHelpText("after", `\nEdits:\n${lines.join("\n")}`)
    .option(
      "--as <kind>",
      "a check's heading, message, error or text; an output's text, number, number-comma, date-ymd, date-dmy or date-mdy",
    )
    .option("--gone", "check that the text has gone")
    .option(
      "--if <condition>",
      'name=value for a parameter, which may be new, or a formula such as "fee > 500"',
    )
    .option("--shows <text>", "a condition on the page")
    .option("--list <name>", "the new list parameter of a loop")
    .option("--max <passes>", "the most passes of a loop (default: 100)", count)
    .option("--dry-run", "print the change, and save nothing")
    .action(async (bundle, edit, given, options) => {
      process.exitCode = await (await import("../commands/edit")).editCommand(bundle, edit, given, options);
    });

  inBrowser(
    verb(
      "studio <bundle>",
      "See, try and change a bundle on a local page.",
      "flow studio bundles/encounter --oracle sqlite:clinic.db",
    ),
  )
    .option("--url <start>", "try it on another instance", webAddress)
    .option("--timeout <seconds>", "how long a step may wait (default: 10)", seconds)
    .option("--runs <dir>", "where its runs are (default: runs)")
    .option("--recording <dir>", "the recording that it was compiled from, if that has moved")
    .option("--port <port>", "on 127.0.0.1 (default: any free one)", count)
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/studio")).studioCommand(bundle, options);
    });
}
