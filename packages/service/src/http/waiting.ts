import { z } from "zod";
import { MAX_WAIT_SECONDS } from "../limits";
import type { StoredRun } from "../store/record";
import type { Runs } from "../store/runs";
import { hasEnded } from "../vocabulary";
import type { Call } from "./api";

export const PREFER = {
  Prefer: z
    .string()
    .optional()
    .describe(`wait=N holds the call until the run has ended, for at most ${MAX_WAIT_SECONDS} s.`),
};

/** The run once it has ended, or once `Prefer: wait` is up. Nothing if the call did not ask to wait. */
export async function waitedFor(
  { req }: Call,
  runs: Runs,
  run: StoredRun,
  closing: AbortSignal,
): Promise<StoredRun | undefined> {
  const seconds = /(?:^|[,;])\s*wait\s*=\s*"?(\d+)/i.exec(req.header("prefer") ?? "")?.[1];
  if (seconds === undefined) return undefined;
  if (hasEnded(run.status) || closing.aborted) return run;
  return new Promise((resolve) => {
    let latest = run;
    const signals = [closing, req.raw.signal];
    const timer = setTimeout(end, Math.min(Number(seconds), MAX_WAIT_SECONDS) * 1000);
    function onChange(changed: StoredRun): void {
      latest = changed;
      if (hasEnded(changed.status)) end();
    }
    function end(): void {
      clearTimeout(timer);
      runs.changes.off(run.id, onChange);
      for (const signal of signals) signal.removeEventListener("abort", end);
      resolve(latest);
    }
    runs.changes.on(run.id, onChange);
    for (const signal of signals) signal.addEventListener("abort", end);
  });
}
