import { existsSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { join } from "node:path";
import type { RunEvent } from "@flow/ir";
import { RunError } from "./errors";
import type { RunSession } from "./options";

/** Keeps a Playwright trace of one attempt in its folder, with a group for each step. */
export function tracer(dir: string, onProblem: (what: string, error: unknown) => void) {
  let tracing: ReturnType<NonNullable<RunSession["page"]>["context"]>["tracing"] | undefined;
  const lost = (error: unknown) => onProblem("The trace could not be kept", error);

  async function save(): Promise<void> {
    let path = join(dir, "trace.zip");
    for (let attempt = 2; existsSync(path); attempt++) path = join(dir, `trace-${attempt}.zip`);
    await tracing?.stop({ path });
    await chmod(path, 0o600);
  }

  return {
    async around(session: RunSession): Promise<RunSession> {
      try {
        if (!session.page) throw new RunError("This session has no browser's page.");
        await session.page.context().tracing.start({ screenshots: true, snapshots: true });
      } catch (error) {
        lost(error);
        return session;
      }
      tracing = session.page.context().tracing;
      return {
        ...session,
        close: (result) =>
          save()
            .catch(lost)
            .then(() => session.close(result)),
      };
    },

    onEvent(event: RunEvent): void {
      // A browser that has gone shows in `save`.
      if (event.type === "step-started")
        tracing?.group(`${event.number} ${event.description}`).catch(() => {});
      if (event.type === "step-finished") tracing?.groupEnd().catch(() => {});
    },
  };
}
