import { Option } from "commander";
import { concurrency, count, pair, pairs } from "../arguments";
import { attempting, replaying, type Verb } from "./shared";

export function declareBatching(verb: Verb): void {
  const batch = verb(
    "batch <bundle>",
    "Run a bundle for each row of a sheet.",
    "flow batch bundles/encounter --rows visits.xlsx --out runs/visits --key visit --yes",
  )
    .requiredOption("--rows <file>", "a CSV, TSV, XLSX or JSON Lines file with a column for each parameter")
    .requiredOption("--out <dir>", "the batch's folder; give it again to go on")
    .option("--key <column>", "the column that identifies a row")
    .option("--column <name=header>", "a parameter's column, where its header differs (repeatable)", pair)
    .option("--param <name=value>", "a value that is the same for every row (repeatable)", pairs)
    .addOption(new Option("--dry-run", "check the sheet and print the plan").conflicts("rehearse"))
    .option("--rehearse", "take each row up to its first write, and write nothing")
    .option("--concurrency <rows>", "how many rows run at once (default: 1)", concurrency)
    .option("--rate <rows>", "start at most so many rows a minute", count)
    .option("--max-failures <rows>", "stop once so many rows in a row fail alike (default: 5)", count)
    .option("--sheet <name>", "the worksheet, where it is hidden or several have the columns")
    .option("--junit <file>", "also write the results as JUnit XML, with a test case for each row")
    .option("--skip-invalid", "run the valid rows, and report the others in the results")
    .addOption(
      new Option("--hidden-rows <choice>", "what becomes of hidden or filtered rows").choices([
        "skip",
        "run",
      ]),
    )
    .addOption(
      new Option("--totals <choice>", "what becomes of rows that may be totals").choices(["skip", "run"]),
    )
    .addOption(new Option("--decimal <mark>", "what 1,234 means").choices(["point", "comma"]))
    .addOption(new Option("--date-order <order>", "what 01/02/2026 means").choices(["dmy", "mdy"]))
    .option("--encoding <name>", "that of a text file, such as windows-1252 (default: utf-8)");
  replaying(attempting(batch)).action(async (bundle, options) => {
    process.exitCode = await (await import("../commands/batch")).batchCommand(bundle, options);
  });
}
