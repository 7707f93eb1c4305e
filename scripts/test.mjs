import { ensureDebian, missingPackages } from "./debian.mjs";
import { fail, runNode, say, setUp } from "./setup.mjs";

/** Suites install what they need by themselves, but one install up front is quicker and outside their time limits. */
const SUITES_NEED = [
  "curl",
  "python3-django",
  "xvfb",
  "xdotool",
  "postgresql",
  "mariadb-server",
  "dovecot-imapd",
  "fonts-liberation",
];

await setUp({ declarations: false });

// The tests pass without it, only more slowly.
ensureDebian(["chromium-headless-shell"]);

const missing = missingPackages(SUITES_NEED);
if (missing.length > 0) say(`Getting what some suites need: ${missing.join(", ")}…`);
const reason = ensureDebian(missing);
if (reason && process.env.FLOW_NO_SKIP === "1") fail(`FLOW_NO_SKIP=1 forbids skipping. ${reason}`);
if (reason) say(`${reason}\nThe suites that need them will be skipped.`);

runNode("node_modules/vitest/vitest.mjs", ["run", ...process.argv.slice(2)]);
