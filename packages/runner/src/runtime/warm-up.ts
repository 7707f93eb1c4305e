import { setTimeout as sleep } from "node:timers/promises";
import { createRedactor } from "@flow/evidence";
import { stableText } from "@flow/identity";

/** Long enough for the browser's answers to be read, and its next orders to be sent. */
const PAUSE_MS = 12;

let done = false;

/**
 * The patterns that read and redact a record are compiled at first use, which would else be in the middle of a step.
 * This process has little else to do while the browser makes a page.
 */
export async function warmUp(): Promise<void> {
  if (done) return;
  done = true;
  // A pattern is interpreted once, and compiled at its second use.
  for (const value of ["Jane Sample", "Omar Haddad"]) {
    await sleep(PAUSE_MS);
    stableText(value);
    await sleep(PAUSE_MS);
    createRedactor().value([{ label: "Birth date", value: "1990-01-02" }, `Name: ${value}`]);
  }
}
