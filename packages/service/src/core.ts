import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readKey, writeKeyPair } from "@flow/evidence";
import { messageOf } from "@flow/ir/internal/text";
import { Actions } from "./actions";
import { Batches } from "./batches";
import { Intake } from "./intake";
import { DEFAULT_RETENTION_DAYS } from "./limits";
import { createMetrics } from "./metrics";
import { loadOffers, type Offers, type ServedBundle } from "./offers";
import type { ServiceOptions } from "./options";
import { deleteExpired } from "./retention";
import { Dispatcher } from "./running/dispatcher";
import { localExecutor } from "./running/local";
import { requireReady } from "./running/ready";
import { temporalExecutor } from "./running/remote";
import { SignIns } from "./running/sign-ins";
import { planSchedules, Schedules } from "./schedules";
import { Database } from "./store/database";
import type { StoredRun } from "./store/record";
import { Runs } from "./store/runs";
import { hasEnded, OPEN_STATUSES } from "./vocabulary";
import { Webhooks } from "./webhooks";

const TICK_MS = 1000;
const SWEEP_MS = 60_000;

export type Core = Awaited<ReturnType<typeof assemble>>;

/** All of the service but its HTTP. It checks its bundles and settings first, and runs nothing until `start`. */
export async function openCore(
  bundles: readonly (string | ServedBundle)[],
  options: ServiceOptions,
): Promise<Core> {
  const offers = await loadOffers(bundles, options);
  const plans = planSchedules(options.schedules ?? {}, offers);
  if (!options.temporal) await requireReady(offers, options);
  const db = new Database(options.data);
  try {
    return await assemble(db, offers, plans, {
      ...options,
      signKey: options.signKey ?? ownKey(options.data),
    });
  } catch (error) {
    db.close();
    throw error;
  }
}

function ownKey(data: string) {
  const path = join(data, "signing.key");
  if (!existsSync(path)) {
    // A kill must leave the whole key or none.
    const dir = mkdtempSync(join(data, "keys-"));
    renameSync(writeKeyPair(join(dir, "signing.key")), join(data, "signing.pub"));
    renameSync(join(dir, "signing.key"), path);
    rmSync(dir, { recursive: true });
  }
  return readKey(path, "private");
}

async function assemble(
  db: Database,
  offers: Offers,
  plans: ReturnType<typeof planSchedules>,
  options: ServiceOptions,
) {
  const { data, log, temporal, retentionDays: days = DEFAULT_RETENTION_DAYS } = options;
  const metrics = createMetrics((status) => runs.count(status));
  const webhooks = new Webhooks(db, options, (webhook, outcome) =>
    metrics.webhooks.inc({ webhook, outcome }),
  );
  const runs: Runs = new Runs(db, onStatus);
  const unended = runs.list({ status: OPEN_STATUSES, limit: Number.MAX_SAFE_INTEGER - 1 }).runs;
  const inReview = runs.list({
    status: ["needs-review"],
    inbox: true,
    limit: Number.MAX_SAFE_INTEGER - 1,
  }).runs;
  const executor = temporal
    ? await temporalExecutor(temporal, options)
    : await localExecutor(
        offers,
        [...unended.filter((it) => it.begunAt || it.attempts > 0), ...inReview],
        options,
      );
  const signIns = new SignIns(log);
  const intake = new Intake(db, runs, options);
  const actions = new Actions(runs, executor, signIns);
  const dispatcher = new Dispatcher(runs, offers, executor, signIns, options);
  const scratch = join(data, "scratch");
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { mode: 0o700 });
  const batches = new Batches({ db, runs, intake, actions, offers }, scratch);
  const schedules = new Schedules(plans, {
    ...{ db, runs, intake, actions },
    onSkipped(skip) {
      webhooks.add("schedule.skipped", skip);
      metrics.skipped.inc({ schedule: skip.schedule });
      log?.(`The schedule ${skip.schedule} skipped ${skip.due}. ${skip.reason}`);
    },
  });

  function onStatus(run: StoredRun): void {
    const { id, workflow, status, batch, waitsFor, result } = run;
    if (status === "queued" || status === "running") return;
    webhooks.add(`run.${status.replace("-", "_")}`, {
      id,
      workflow,
      status,
      batch,
      waitsFor: waitsFor?.kind,
    });
    log?.(`Run ${id} of ${workflow}: ${status}`);
    if (!hasEnded(status)) return;
    metrics.ended.inc({ workflow, status });
    if (result?.durationMs) metrics.seconds.observe({ workflow }, result.durationMs / 1000);
    batches.watch(run);
  }

  const stopping = new AbortController();
  const chores = new Map<() => unknown, Promise<unknown>>();
  /** Does a chore now and from time to time, never twice at once. */
  function every(ms: number, chore: () => unknown): void {
    const begin = () => {
      if (chores.has(chore)) return;
      const work = Promise.resolve().then(chore);
      chores.set(
        chore,
        work.catch((error) => log?.(messageOf(error))).finally(() => chores.delete(chore)),
      );
    };
    const timer = setInterval(begin, ms);
    stopping.signal.addEventListener("abort", () => clearInterval(timer));
    begin();
  }

  return {
    ...{ options, offers, runs, intake, actions, batches, schedules, dispatcher, executor, signIns, metrics },
    start(): void {
      const strays = unended.filter((run) => offers.get(run.workflow)?.instance !== run.instance);
      for (const place of new Set(strays.map((run) => `${run.workflow} on ${run.instance}`)))
        log?.(`Runs of ${place} stay queued until that is served again.`);
      dispatcher.start(unended);
      every(TICK_MS, () => schedules.tick(Date.now()));
      every(TICK_MS, () => void webhooks.send(Date.now()));
      every(SWEEP_MS, () =>
        deleteExpired({ db, runs, executor }, { data, days, now: Date.now(), signal: stopping.signal }),
      );
    },
    async drain(): Promise<void> {
      stopping.abort();
      await Promise.all(chores.values());
      intake.draining = true;
      await dispatcher.drain();
    },
    async close(): Promise<void> {
      await Promise.all([executor.close(), webhooks.close()]);
      db.close();
    },
  };
}
