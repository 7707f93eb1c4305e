import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { RunError, resolvedState, writesIn } from "@flow/runner";
import { importOptional } from "@flow/runner/internal";
import { awaitsFinding } from "@flow/runner/rules";
import type { ServiceOptions } from "../options";
import { stoppedResult } from "../store/record";
import { APPROVED_BY_FLAG } from "./attendance";
import type { Executor } from "./executor";

/** Temporal forgets an ended workflow after a day at the soonest. Until then, starting it again starts nothing. */
const REMEMBERED_MS = 12 * 3_600_000;

/** Each attempt is a workflow on Temporal, named after its run. Between attempts, the service holds the run's state. */
export async function temporalExecutor(
  temporal: NonNullable<ServiceOptions["temporal"]>,
  { data, yes, log }: ServiceOptions,
): Promise<Executor> {
  const { connectToWorkers } = await importOptional(
    "@flow/temporal",
    "--temporal",
    () => import("@flow/temporal"),
  );
  const workers = await connectToWorkers({
    ...temporal,
    onProblem: (problem) => log?.(`Temporal: ${problem}`),
  });
  return {
    async attempt({ run, offer, cancel, leave }) {
      const { id, params, attempts, begunAt = "", decision, remote = {} } = run;
      const approval = yes ? { by: APPROVED_BY_FLAG } : decision?.approved ? decision : undefined;
      const ending = await workers.attempt(`flow-${id}-${attempts + 1}`, offer.workflow, {
        ...{ params, state: remote.state, approval, cancel, leave },
        mayStart: Date.now() - Date.parse(begunAt) < REMEMBERED_MS,
      });
      if (ending === "left") return undefined;
      if (ending === "lost") {
        const seen = "Temporal no longer has this run's attempt, so what it wrote is not known.";
        const writes = [...(run.result?.writes ?? []), { step: "", state: "unknown" as const }];
        return {
          result: stoppedResult(run, "write-unknown", seen, writes),
          remote: { ...remote, lost: true },
        };
      }
      const { state = remote.state, evidence = remote.evidence, asked } = ending;
      const [cause = ""] = ending.message.split("\n");
      const result =
        ending.result ??
        stoppedResult(
          run,
          cancel.aborted ? "cancelled" : "surface-failed",
          cause,
          state ? writesIn(state) : [],
        );
      return { result, asked, remote: { evidence, state: "stop" in result ? state : undefined } };
    },

    async resolve(run, finding) {
      const { state: before } = run.remote ?? {};
      if (!before || run.remote?.lost || !awaitsFinding(before))
        throw new RunError("No finding can settle this run.");
      const state = resolvedState(before, finding);
      const seen = `A person found that the write ${finding.landed ? "landed" : "did not land"}.`;
      return {
        result: stoppedResult(run, "awaiting-resume", seen, writesIn(state)),
        remote: { ...run.remote, state },
      };
    },

    /** Where the workers' folder is this service's too. */
    folderOf({ remote }) {
      const folder = remote?.evidence && join(data, "runs", basename(dirname(remote.evidence.report)));
      return folder && existsSync(folder) ? folder : undefined;
    },
    close: workers.close,
  };
}
