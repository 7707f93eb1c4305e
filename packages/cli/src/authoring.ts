import type { Proposal } from "@flow/compiler/internal";
import type { Pairs } from "./arguments";
import { ask, UsageError } from "./terminal";

export async function askForParams(proposals: readonly Proposal[]): Promise<Pairs> {
  const params: Pairs = {};
  for (const { name, value } of proposals) {
    const answer = await ask(
      `Make "${value.slice(0, 60)}" a parameter? y for "${name}", another name, or Enter for no: `,
    );
    if (answer === undefined) throw new UsageError("Cancelled. Nothing was written.");
    if (!/^(n|no)?$/i.test(answer)) params[/^(y|yes)$/i.test(answer) ? name : answer] = value;
  }
  return params;
}
