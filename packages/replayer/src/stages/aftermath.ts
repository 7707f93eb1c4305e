import type { Activity, Step, View } from "@flow/ir";
import { soughtAfter } from "../pixels";
import type { Halt, Run } from "../run";
import { activityOf, calm, fitsSignature, isBusy, PATIENCE_MS, patienceOf, until } from "../waiting";
import { type Checked, judgeChecks, needsView, newErrors } from "./checks";
import { type Fate, fateOf } from "./fate";
import type { Gate } from "./gate";

export interface Aftermath extends Checked {
  view?: View;
  activity: Activity;
  /** What the network says of a write. */
  fate?: Fate;
  interruption?: Halt;
}

export interface Watchers {
  before?: View;
  gate?: Gate;
  problem(): Halt | undefined;
}

/** Long enough for an answer's handler to draw its result, or to send the next request. */
const BEAT_MS = 30;
/** An error that still stands after this long, with nothing loading, is the application's answer. */
const ERROR_MS = 500;

/** Waits until the step's checks hold and what it set going has ended, or until that can no longer be. */
export async function awaitAftermath(run: Run, step: Step, watchers: Watchers): Promise<Aftermath> {
  const write = step.risk === "write";
  const started = run.elapsed();
  const [first] = step.requests ?? [];
  let heldAt: number | undefined;
  let erredAt: number | undefined;

  const observe = async (): Promise<Aftermath> => {
    // The network first: a page read after it is no older than what the network said.
    const activity = await activityOf(run, step.requests);
    const view =
      write || needsView(step.checks)
        ? await run.surface.read(step.window ?? 0, soughtAfter(run, step.checks, step))
        : undefined;
    const fate = write ? fateOf(run, step, activity, watchers.gate?.dropped ?? []) : undefined;
    return {
      ...judgeChecks(run, step.checks, view, activity),
      view,
      activity,
      fate,
      interruption: watchers.problem(),
    };
  };

  const isOver = ({ failed, activity, fate, interruption, view }: Aftermath) => {
    const now = run.elapsed();
    if (fate?.kind === "pending") return false;
    if (interruption || fate?.kind === "refused" || fate?.kind === "lost") return true;
    if (failed.length > 0 || fate?.kind === "unsent") {
      erredAt =
        write && !isBusy(activity) && newErrors(view, watchers.before).length > 0
          ? (erredAt ?? now)
          : undefined;
      return erredAt !== undefined && now - erredAt >= ERROR_MS;
    }
    heldAt ??= now;
    const expected =
      first && run.surface.activity
        ? activity.requests.filter((it) => fitsSignature(run, it, first))
        : undefined;
    if (expected?.some((it) => it.answer === "pending")) return false;
    const shown = step.checks.some((check) => check.kind !== "next-target");
    if (expected?.length === 0 && activity.requests.length === 0 && !shown && now - started < PATIENCE_MS)
      return false;
    return !isBusy(activity) || now - heldAt >= patienceOf(run);
  };

  let last = await observe();
  if (!isOver(last)) {
    await run.surface.settle(0);
    await until(run, run.timeoutMs, async () => {
      last = await observe();
      return isOver(last);
    });
  }
  // A page that fills itself from several requests shows its form before its values.
  const fetched = last.activity.requests.some((it) => step.action !== "navigate" || it.loads !== "page");
  const chained = (step.requests?.length ?? 0) > 1 || (last.passed === 0 && fetched);
  if (!chained || last.failed.length > 0 || last.interruption || (last.fate && last.fate.kind !== "accepted"))
    return last;
  await calm(run, BEAT_MS);
  return write ? observe() : last;
}
