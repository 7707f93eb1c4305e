import { secretProblems } from "@flow/replayer/internal";
import { RunError } from "@flow/runner";
import { environmentSecret, requireStorageState, withOracle } from "@flow/runner/internal";
import type { Offers } from "../offers";
import type { ServiceOptions } from "../options";

/** A missing secret or a wrong oracle is found at the start, and not by the night's first run. */
export async function requireReady(offers: Offers, { network, cdp }: ServiceOptions): Promise<void> {
  for (const { name, workflow, settings } of offers.values()) {
    const { secrets = environmentSecret, storageState, oracle } = settings;
    const problems = secretProblems(workflow, { secrets, signedIn: (storageState ?? cdp) !== undefined });
    if (problems.length > 0) throw new RunError(problems.map((problem) => `${name}: ${problem}`).join("\n"));
    await requireStorageState(storageState);
    await withOracle({ oracle, network }, async () => {});
  }
}
