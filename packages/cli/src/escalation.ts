import type { SessionOptions } from "@flow/discovery";
import type { Operator } from "@flow/operator";
import type { RunSession, SessionContext } from "@flow/runner";
import type { OpenSurface } from "./surface";
import { tell } from "./terminal";

const ASKS = { takeover: "The run needs a person.", approval: "A write needs approval." };

interface Flags {
  yes?: boolean;
  headed?: boolean;
  cdp?: string;
  escalateTimeout?: number;
  signal: AbortSignal;
}

/** Only `--escalate` loads the operator's package. */
async function operatorOn(
  page: OpenSurface["page"],
  { log, mask }: Pick<SessionContext, "log" | "mask">,
  flags: Flags,
) {
  const { openOperator } = await import("@flow/operator");
  return openOperator({
    page,
    onEvent: log,
    onLink: (link, waitsFor) => tell(`${ASKS[waitsFor]} Open ${link}`),
    waitMs: flags.escalateTimeout && flags.escalateTimeout * 1000,
    mask,
    signal: flags.signal,
  });
}

/** The session with an operator's page on it. */
export async function attend(
  surface: OpenSurface,
  context: SessionContext,
  flags: Flags,
): Promise<RunSession> {
  const operator = await operatorOn(surface.page, context, flags).catch(async (error) => {
    await surface.close();
    throw error;
  });
  return {
    // Only a browser with a window can get input that is neither automation's nor the operator's page's.
    surface: flags.headed || flags.cdp ? operator.attend(surface) : surface,
    escalation: operator.escalation,
    approve: flags.yes ? undefined : operator.approve,
    reset: surface.reset,
    close: (result) => operator.close(result?.message).finally(surface.close),
  };
}

/** The options by which a discovery puts its halts, and its writes unless `--yes` approves them, to a person. */
export function attendDiscovery(
  mask: SessionContext["mask"],
  flags: Flags,
): Pick<SessionOptions, "escalation" | "approve"> {
  let operator: Operator | undefined;
  return {
    async escalation(page, log) {
      operator = await operatorOn(page, { log, mask }, flags);
      return { ...operator.escalation, close: operator.close };
    },
    ...(!flags.yes && { approve: (write) => operator?.approve(write) ?? false }),
  };
}
