import { readFile } from "node:fs/promises";
import { RunError } from "../errors";
import { importOptional } from "../optional";
import type { Ran, RunOptions, RunSession, SessionContext } from "../options";
import type { RuntimeConfig } from "./settings";

/** Shows each session's page to `onPage`, and puts the operator's page on it. */
export function attended(
  open: RunOptions["open"],
  settings: RuntimeConfig,
  onStop: () => void,
): RunOptions["open"] {
  return async (context) => {
    const session = await open(context);
    try {
      if (session.page) await settings.onPage?.(session.page);
      return await withOperator(session, context, settings, onStop);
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
  onStop: () => void,
): Promise<RunSession> {
  if (!wanted) return session;
  const { page, surface } = session;
  if (!page) throw new RunError("The operator's page needs a session that has a browser's page.");
  const { openOperator } = await importOptional(
    "@flow/operator",
    "The operator's page",
    () => import("@flow/operator"),
  );
  const operator = await openOperator({ ...wanted, page, onEvent: log, mask, signal, onStop });
  let [isFollowing, isClosed] = [false, false];
  /** Of the session's last run. A batch has many. */
  let last: Ran | undefined;
  async function sayGoodbye(): Promise<void> {
    if (isFollowing || !isClosed) return;
    // A report that could not be written is among the run's problems.
    const report = last && (await readFile(last.report, "utf8").catch(() => undefined));
    await operator.close(last && { status: last.result.status, message: last.result.message, report });
  }
  return {
    ...session,
    // Only a browser with a window can get input that is neither automation's nor the operator's page's.
    surface: headed || cdp ? operator.attend(surface) : surface,
    escalation: operator.escalation,
    approve: approve ?? operator.approve,
    follow(params) {
      isFollowing = true;
      return {
        onEvent: operator.follow(params),
        onEnd(ran) {
          [isFollowing, last] = [false, ran];
          return sayGoodbye();
        },
      };
    },
    close(result) {
      isClosed = true;
      return operator
        .release()
        .finally(() => session.close(result))
        .finally(sayGoodbye);
    },
  };
}
