import type { SessionOptions } from "@flow/discovery";
import type { Operator } from "@flow/operator";
import { operatorOf, type RunFlags } from "./settings";

/** The options by which a discovery puts its halts, and its writes unless `--yes` approves them, to a person. */
export function attendDiscovery(
  mask: (text: string) => string,
  flags: RunFlags,
  signal: AbortSignal,
): Pick<SessionOptions, "escalation" | "approve"> {
  let operator: Operator | undefined;
  return {
    async escalation(page, onEvent) {
      const { openOperator } = await import("@flow/operator");
      operator = await openOperator({ ...operatorOf(flags), page, onEvent, mask, signal });
      return { ...operator.escalation, close: operator.close };
    },
    ...(!flags.yes && { approve: (write) => operator?.approve(write) ?? false }),
  };
}
