import { RunError } from "../errors";
import { importOptional } from "../optional";
import type { RunOptions, RunSession, SessionContext } from "../options";
import type { RuntimeConfig } from "./settings";

/** Shows each session's page to `onPage`, and puts the operator's page on it. */
export function attended(open: RunOptions["open"], settings: RuntimeConfig): RunOptions["open"] {
  return async (context) => {
    const session = await open(context);
    try {
      if (session.page) await settings.onPage?.(session.page);
      return await withOperator(session, context, settings);
    } catch (error) {
      await session.close();
      throw error;
    }
  };
}

async function withOperator(
  session: RunSession,
  { log, mask }: SessionContext,
  { operator: wanted, signal, approve, headed, cdp }: RuntimeConfig,
): Promise<RunSession> {
  if (!wanted) return session;
  const { page, surface } = session;
  if (!page) throw new RunError("The operator's page needs a session that has a browser's page.");
  const { openOperator } = await importOptional(
    "@flow/operator",
    "The operator's page",
    () => import("@flow/operator"),
  );
  const operator = await openOperator({ ...wanted, page, onEvent: log, mask, signal });
  return {
    ...session,
    // Only a browser with a window can get input that is neither automation's nor the operator's page's.
    surface: headed || cdp ? operator.attend(surface) : surface,
    escalation: operator.escalation,
    approve: approve ?? operator.approve,
    close: (result) => operator.close(result?.message).finally(() => session.close(result)),
  };
}
