import { type Command, Option } from "commander";
import {
  each,
  list,
  locale,
  movedOrigin,
  origins,
  patterns,
  seconds,
  timeZone,
  webAddress,
} from "../arguments";

export const ACTION_KINDS = [
  "navigate",
  "history",
  "click",
  "hover",
  "drag",
  "fill",
  "select",
  "upload",
  "press",
  "request",
] as const;

const ORACLE =
  "the system of record: sqlite:<path>, a postgres://, mysql:// or imaps:// URL, files:<dir>, or a configuration file (repeatable)";

/** Declares a verb. Its action loads the module that does the work, so that each verb loads only what it needs. */
export type Verb = (usage: string, description: string, example: string) => Command;

export const withConfig = (command: Command) =>
  command.addOption(
    new Option("--config <file>", "flags and the network's settings (default: flow.config.json)").env(
      "FLOW_CONFIG",
    ),
  );

export const networked = (command: Command) =>
  withConfig(command)
    .option("--proxy <url>", "reach the application and HTTP oracles through this proxy")
    .option("--ca <file>", "trust this private authority too (repeatable)", each);

export const withOracle = (command: Command) => networked(command).option("--oracle <oracle>", ORACLE, each);

export const localized = (command: Command) =>
  command
    .option("--locale <tag>", "the browser's language, such as de-DE (default: as recorded)", locale)
    .option("--time-zone <name>", "the browser's, such as Europe/Berlin (default: as recorded)", timeZone);

export const scoped = (command: Command) =>
  command.option(
    "--scope <scope>",
    'limit what the oracle reads: "subject", table names, or both, joined by commas',
  );

export const inBrowser = (command: Command) =>
  localized(withOracle(command))
    .option(
      "--storage-state <file>",
      "start signed in, from cookies and storage that Playwright or flow record saved",
    )
    .option("--cdp <endpoint>", "use the running browser at this DevTools endpoint")
    .option("--headed", "show the browser's window");

export const escalating = (command: Command) =>
  command
    .option("--escalate", "put halts and approvals to a person, on a page whose link goes to stderr")
    .addOption(
      new Option("--escalate-timeout <seconds>", "how long to wait for that person (default: 900)")
        .argParser(seconds)
        .implies({ escalate: true }),
    );

export const signing = (command: Command) =>
  command.option("--sign-key <file>", "sign the evidence with this private key");

/** What each attempt at a run is given anew. */
export const attempting = (command: Command) =>
  signing(escalating(inBrowser(command)))
    .option("--yes", "approve the workflow's writes")
    .option("--timeout <seconds>", "how long a step may wait (default: 10)", seconds)
    .option(
      "--trace",
      "keep a Playwright trace in the run's folder; it holds secrets, cookies and whole pages",
    )
    .option("--json", "print the result as JSON");

/** What a run keeps when it is resumed. */
export const replaying = (command: Command) =>
  scoped(command)
    .option("--url <start>", "start on another instance", webAddress)
    .option("--override <file>", "another installation's wording")
    .option("--pixels", "work from screenshots alone, with the mouse and the keys")
    .option(
      "--id-format <mask>",
      "how identifiers are spelled, such as AA9999, where pixels cannot tell 0 from O (repeatable)",
      list,
    )
    .option(
      "--allow-origin <origin>",
      "allow only these origins and that of --url, and not the bundle's own (repeatable)",
      origins,
    )
    .option(
      "--move-origin <old=new>",
      "where a further origin of the bundle is on this instance (repeatable)",
      movedOrigin,
    )
    .option("--allow-action <kind>", `allow only these of ${ACTION_KINDS.join(", ")} (repeatable)`, list)
    .option(
      "--redact <pattern>",
      "a regular expression for further text to keep out of the evidence (repeatable)",
      patterns,
    )
    .addOption(
      new Option("--screenshots <when>", "at writes and halts, or at every step").choices([
        "writes",
        "steps",
      ]),
    );

/** For verbs that always start a browser of their own. */
export const inOwnBrowser = (command: Command) =>
  localized(withOracle(command))
    .option("--storage-state <file>", "start signed in, from saved cookies and storage")
    .option("--headed", "show the browser's window")
    .option("--timeout <seconds>", "how long a step may wait (default: 10)", seconds);
