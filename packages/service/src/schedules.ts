import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "@flow/runner";
import { Cron } from "croner";
import { z } from "zod";
import type { Actions } from "./actions";
import type { Intake } from "./intake";
import type { Offers } from "./offers";
import type { Schedule } from "./settings";
import type { Database } from "./store/database";
import { isReplaceable, needsPerson, SCHEDULE } from "./store/record";
import type { Runs } from "./store/runs";
import { hasEnded } from "./vocabulary";

/** A time that is seen later than this was missed. A restart takes less. */
const GRACE_MS = 5 * 60_000;

const Row = z.object({ timing: z.string(), seen_to: z.number(), last_run: z.string().nullable() });

/** Checks the schedules, and gives each with the function that finds its next time. */
export function planSchedules(schedules: Readonly<Record<string, Schedule>>, offers: Offers) {
  return Object.entries(schedules).map(([name, { workflow, cron, timeZone, params = {}, missed }]) => {
    try {
      const offer = offers.get(workflow);
      if (!offer) throw new Error(`No workflow ${workflow} is served.`);
      Intl.DateTimeFormat("en", { timeZone });
      const times = new Cron(cron, { timezone: timeZone });
      const after = (time: number) => times.nextRun(new Date(time))?.getTime() ?? Number.POSITIVE_INFINITY;
      if (!Number.isFinite(after(Date.now()))) throw new Error(`"${cron}" never comes.`);
      return { name, offer, cron, timeZone, missed, after, call: offer.read(params) };
    } catch (error) {
      throw new RunError(`The schedule ${name} is not valid. ${messageOf(error)}`);
    }
  });
}

type Plan = ReturnType<typeof planSchedules>[number];

interface Parts {
  db: Database;
  runs: Runs;
  intake: Intake;
  actions: Actions;
  /** Called in the transaction that passes a time over. */
  onSkipped(skip: { schedule: string; due: string; reason: string }): void;
}

/** Turns times into runs. A time gives one run at most, also across a kill. */
export class Schedules {
  readonly #next = new Map<string, number>();

  constructor(
    private readonly plans: readonly Plan[],
    private readonly parts: Parts,
  ) {}

  list() {
    return this.plans.map(({ name, offer, cron, timeZone, after }) => ({
      ...{ name, workflow: offer.name, cron, timeZone },
      next: new Date(after(Date.now())).toJSON() ?? undefined,
    }));
  }

  tick(now: number): void {
    for (const plan of this.plans) {
      if ((this.#next.get(plan.name) ?? now) > now) continue;
      this.#next.set(plan.name, plan.after(this.parts.db.transaction(() => this.#catchUp(plan, now))));
    }
  }

  /** Gives the time up to which the schedule has been seen to. A clock that was set back does not move that. */
  #catchUp(plan: Plan, now: number): number {
    const { db, onSkipped } = this.parts;
    const { name, after } = plan;
    const timing = `${plan.cron} ${plan.timeZone}`;
    const [row] = db.all(Row, "SELECT timing, seen_to, last_run FROM schedules WHERE name = ?", name);
    const seen = row?.timing === timing ? row.seen_to : now;
    const skip = (due: number, reason: string) =>
      onSkipped({ schedule: name, due: new Date(due).toISOString(), reason });
    const [first, recent] = [after(seen), after(Math.max(seen, now - GRACE_MS))];
    const due = plan.missed === "run" ? first : recent;
    if (first < due && first <= now) skip(first, "The service was not running.");
    const last = row?.last_run ?? null;
    const started = due <= now ? this.#start(plan, last, (reason) => skip(due, reason)) : undefined;
    db.run("REPLACE INTO schedules VALUES (?, ?, ?, ?)", name, timing, Math.max(seen, now), started ?? last);
    return Math.max(seen, now);
  }

  #start(
    { name, offer, call }: Plan,
    last: string | null,
    skip: (reason: string) => void,
  ): string | undefined {
    const { runs, intake, actions } = this.parts;
    const before = last === null ? undefined : runs.find(last);
    if (before && !hasEnded(before.status))
      return void skip(`The run before it, ${before.id}, is still ${before.status}.`);
    if (intake.isFull()) return void skip("The queue is full.");
    const caller = SCHEDULE + name;
    // The inbox holds a schedule's last halt, and not each of a night's.
    if (before && needsPerson(before) && isReplaceable(before))
      actions.close(before, { name: caller, roles: [] }, "The next run takes its place.");
    return intake.accept([{ offer, call, caller }])[0]?.run.id;
  }
}
