import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { createRedactor } from "@flow/evidence";
import { stableText } from "@flow/identity";

/** By now the browser has been asked for a page, and this process has nothing to do but wait for it. */
const STARTED_MS = 25;

let done = false;

/** The patterns that read and redact a record are compiled at first use, which would else be in the middle of a step. */
export async function warmUp(): Promise<void> {
  if (done) return;
  done = true;
  await nextTurn();
  await sleep(STARTED_MS);
  // A pattern is interpreted once, and compiled at its second use.
  for (const value of ["Jane Sample", "Omar Haddad"]) {
    stableText(value);
    createRedactor().value([{ label: "Birth date", value: "1990-01-02" }, `Name: ${value}`]);
    await nextTurn();
  }
}
