import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { RunResult, WriteReport } from "@flow/ir";
import { EVENT_FORMAT } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { needsReview } from "@flow/replayer/write";
import { createRuntime, readState, resolveWrite, writesIn } from "@flow/runner";
import { Claims } from "@flow/runner/internal/batch";
import type { Offers } from "../offers";
import type { ServiceOptions } from "../options";
import { isUnfinished, type StoredRun, stoppedResult } from "../store/record";
import type { Attempt, Executor } from "./executor";
import { Turns } from "./turns";

const UNKNOWN: WriteReport = { step: "", state: "unknown" };

/** Runs in this process, with one warm browser. `open` are the runs that an earlier process may have left in doubt. */
export async function localExecutor(
  offers: Offers,
  open: readonly StoredRun[],
  options: ServiceOptions,
): Promise<Executor> {
  const { data, secrets, network, headed, cdp, keepSignIns = true, signKey, waitMs, log } = options;
  const folderOf = ({ id }: StoredRun) => join(data, "runs", id);
  /** A state that cannot be read may hide a write. */
  const writesOf = (run: StoredRun) =>
    readState(folderOf(run)).then(
      (state) => (state ? writesIn(state) : (run.result?.writes ?? [])),
      () => [UNKNOWN],
    );

  const inDoubt = new Set<string>();
  for (const run of open) {
    // Only one service has the data folder, so the lock is a dead one's, which may have had another host name.
    if (run.begunAt) await rm(join(folderOf(run), "run.lock"), { recursive: true, force: true });
    if ((await writesOf(run)).some(needsReview)) inDoubt.add(run.id);
  }
  const claims = new Claims(data, Object.fromEntries([...offers].map(([name, it]) => [name, it.workflow])));
  await claims.restore(inDoubt);
  const turns = new Turns();
  const runtime = createRuntime({ secrets, network, headed, cdp, keepSignIns, open: options.open });

  async function replay(
    { run, offer, cancel, leave, ...hooks }: Attempt,
    claimed: ReturnType<Claims["join"]>,
    turn: ReturnType<Turns["join"]>,
  ) {
    const stop = new AbortController();
    for (const signal of [cancel, leave]) signal.addEventListener("abort", () => stop.abort());
    if (cancel.aborted) stop.abort();
    let isReplayed = false;
    const { redacted, problems } = await runtime.replay(offer.workflow, {
      ...offer.settings,
      ...{
        signKey,
        out: folderOf(run),
        goOn: true,
        params: run.params,
        signal: stop.signal,
        approve: hooks.approve,
      },
      others: claimed.others,
      baseline: (...args) => turn.take("write").then(() => claimed.baseline(...args)),
      async beforeStep(step) {
        // Typing sends nothing, and may wait minutes for a one-time code.
        if (step.signIn && (step.action === "click" || step.action === "press")) await turn.take("sign-in");
        await offer.settings.beforeStep?.(step);
      },
      operator: options.escalate || run.attended ? { waitMs, onLink: hooks.onTakeover } : undefined,
      onEvent(event) {
        claimed.onEvent(event);
        if (event.type === "step-finished") turn.end();
        if (event.type === "owner-changed" && event.to === "automation") hooks.onTakeover();
        offer.settings.onEvent?.(event);
      },
      onRedactedEvent: hooks.onEvent,
      onResult(result) {
        isReplayed = true;
        if (!isUnfinished(result)) hooks.keep(result);
      },
    });
    for (const problem of problems) log?.(`Run ${run.id}: ${problem}`);
    // It had finished when the service was killed, and its folder keeps no real outputs.
    return !isReplayed && run.result && !isUnfinished(run.result) ? run.result : redacted;
  }

  async function failed(run: StoredRun, error: unknown): Promise<RunResult> {
    if (run.result && !isUnfinished(run.result)) return run.result;
    return stoppedResult(
      run,
      "surface-failed",
      `The run could not go on: ${messageOf(error)}`,
      await writesOf(run),
    );
  }

  return {
    folderOf,
    async attempt(attempt) {
      const [claimed, turn] = [claims.join(attempt.run.id), turns.join()];
      let { run } = attempt;
      const keep = (result: RunResult) => {
        run = { ...run, result };
        attempt.keep(result);
      };
      const result = await replay({ ...attempt, keep }, claimed, turn).catch((error) => failed(run, error));
      turn.end();
      claimed.leave(result.writes.some(needsReview));
      return attempt.leave.aborted && isUnfinished(result) ? undefined : { result };
    },
    async resolve(run, finding) {
      const { redacted: result } = await resolveWrite(folderOf(run), finding, { signKey });
      const [claimed, write] = [claims.join(run.id), result.writes.at(-1)];
      if (write)
        claimed.onEvent({
          format: EVENT_FORMAT,
          at: new Date().toISOString(),
          type: "write-settled",
          write,
        });
      claimed.leave(false);
      return { result };
    },
    forget: ({ id }) => claims.join(id).leave(false),
    rest: () =>
      void claims
        .finish()
        .catch((error) => log?.(`The ledger of writes cannot be written: ${messageOf(error)}`)),
    close: runtime.close,
  };
}
