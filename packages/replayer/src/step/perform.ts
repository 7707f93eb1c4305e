import type { Activity, ActResult, Check, Step } from "@flow/ir";
import { mayWrite, secretsOf } from "@flow/ir/internal";
import { type Context, type Known, scopeOf, withEntry } from "../context";
import { type Halt, halt, isHalt, messageOf } from "../halt";
import { isBusy } from "../waiting";
import { sortRequests } from "../write/answer";
import type { WriteState } from "../write/decide";
import { type Aftermath, awaitAftermath } from "./aftermath";
import { checksFailed } from "./checks";
import { type Dialogs, dialogsOf } from "./dialogs";
import { type StepEnd, stopped } from "./end";
import { type Gate, gateStep } from "./gate";
import { patchesFor } from "./heal";
import type { Pausing } from "./pause";
import { beforeCalendar, pickDate } from "./pick-date";
import type { Prepared } from "./prepare";
import { readBack } from "./read-back";
import type { Retry } from "./retry";
import { withIds } from "./sources";
import { destinationCheck, withStandIn } from "./stand-in";

/** A step whose input has reached its control, and what followed. */
export interface Performed {
  step: Step;
  prepared: Prepared;
  known: Known;
  aftermath: Aftermath;
  alerts: readonly string[];
}

/** Gives a step's input and waits for its result. From the moment a write may have left, this gives a `Performed`. */
export async function* perform(
  context: Context,
  recorded: Step,
  prepared: Prepared,
  { write, onlyRecorded }: { write?: WriteState; onlyRecorded?: boolean },
): Pausing<Performed | StepEnd | Retry> {
  const step: Step = prepared.action ? recorded : { ...recorded, risk: "harmless", requests: [], checks: [] };
  const { known } = prepared;
  const scope = scopeOf(context, known);
  const leads = await destinationCheck(scope, step, prepared.match);
  if (isHalt(leads)) return { ...stopped(leads), known };
  const gate = await gateStep(scope, step, prepared, onlyRecorded);
  if (isHalt(gate)) return { ...stopped(gate), known };
  const dialogs = dialogsOf(known, step);
  try {
    if (write) context.emit({ type: "write-sending", step: step.id });
    const acted = yield* act(context, step, prepared, { write, gate, dialogs });
    if (!leads || !("aftermath" in acted)) return acted;
    const { aftermath } = acted;
    const problem = aftermath.problem ?? (aftermath.failed.length > 0 ? undefined : await leads(aftermath));
    return { ...acted, aftermath: { ...aftermath, problem } };
  } catch (error) {
    if (!write) throw error;
    const answer = {
      is: "lost",
      seen: `The surface failed while the write was under way: ${messageOf(error)}`,
    } as const;
    const activity = { loading: false, requests: [], downloads: [] };
    return {
      step,
      prepared,
      known,
      alerts: dialogs.alerts,
      aftermath: { failed: [], passed: 0, activity, answer },
    };
  } finally {
    // A gate that cannot be lifted belongs to a broken surface, which the next look reports.
    await gate?.release().catch(() => {});
  }
}

async function* act(
  context: Context,
  step: Step,
  prepared: Prepared,
  { write, gate, dialogs }: { write?: WriteState; gate?: Gate; dialogs: Dialogs },
): Pausing<Performed | StepEnd | Retry> {
  const { action, match, wanted, label, watch, view: before } = prepared;
  const { surface, timeoutMs } = context;
  const scope = scopeOf(context, prepared.known);
  const closed = step.action === "pick-date" && (await beforeCalendar(context, step));
  const options = {
    window: step.window ?? 0,
    timeoutMs,
    record: match?.identity?.proof,
    watch,
    write: write !== undefined,
  };
  const result =
    action && (await surface.act(action, { ...options, answer: dialogs.answer }, { step, write }));
  if (result && result.outcome !== "done") {
    // Input that was cut short may still have set a write going, and a write is never tried twice.
    const left =
      write &&
      result.outcome !== "refused" &&
      (result.outcome === "unreachable" ||
        sortRequests(scope, step, (await surface.activity(step.requests)).requests).own.length > 0);
    if (!left)
      return {
        ...missed(result, label, write !== undefined),
        known: prepared.known,
        found: foundOf(prepared),
      };
  }

  const misdated = closed ? await pickDate(scope, step, closed) : undefined;
  const read = wanted && match && (await readBack(scope, step, { wanted, label, match }));
  if (read && "problem" in read && !write) {
    const { known } = prepared;
    return read.lost
      ? { retry: read.problem, known, when: "once" }
      : { checks: "failed", stop: read.problem, known, found: foundOf(prepared) };
  }
  const known = read && "entry" in read ? withEntry(prepared.known, step.id, read.entry) : prepared.known;
  const misread = misdated ?? (read && "problem" in read ? read.problem : undefined);
  const problem = () => misread ?? dialogs.problem() ?? gate?.problem();
  const { alerts } = dialogs;
  const aftermath = yield* awaitAftermath(scope, step, { before, alerts, problem });
  const learned = withStandIn(withIds(known, step, match, aftermath.activity.requests), step, match);
  return { step, prepared, known: learned, aftermath, alerts };
}

const foundOf = ({ match }: Prepared) =>
  match && { by: match.comparison.agreed, changed: match.comparison.changed };

/** How a step ends by what the screen showed. */
export function endOf(context: Context, { step, prepared, known, aftermath, alerts }: Performed): StepEnd {
  const { failed, passed, view, problem, activity, ending } = aftermath;
  const scope = scopeOf(context, known);
  const unmet =
    problem ??
    (failed.length > 0
      ? {
          ...checksFailed(scope, failed, view, alerts),
          ...signInAdvice(context, step, activity),
          ...downloadAdvice(failed, activity),
        }
      : undefined);
  const checked = passed > 0 || prepared.wanted !== undefined || step.action === "pick-date";
  const downloads = prepared.action ? activity.downloads.filter((download) => download.done) : [];
  return {
    checks: unmet ? "failed" : checked ? "passed" : "unchecked",
    found: foundOf(prepared),
    stop: ending ? ending.stop : unmet,
    outcome: ending?.outcome,
    known,
    alerts,
    acted: true,
    patches: unmet && step.risk !== "write" ? [] : patchesFor(scope, step, prepared),
    downloads: downloads.map(({ name, path }) => ({ step: step.id, name, path })),
  };
}

/** A sign-in that was answered, and led nowhere, was not slow. */
function signInAdvice({ sequence }: Context, step: Step, activity: Activity): { advice?: string } {
  const secrets = new Set(sequence.filter((it) => it.signIn).flatMap(secretsOf));
  const isAnswered = activity.requests.some(mayWrite) && !isBusy(activity);
  return step.signIn && isAnswered
    ? { advice: `Check the user's name and the secret ${[...secrets].join(" and ")}.` }
    : {};
}

function downloadAdvice(failed: readonly Check[], { downloads }: Activity): { advice?: string } {
  return failed.some(({ kind }) => kind === "download") && downloads.some(({ done }) => !done)
    ? { advice: "The download began and did not end. If the file is large, raise the timeout." }
    : {};
}

function missed(
  { outcome, detail }: Exclude<ActResult, { outcome: "done" }>,
  label: string,
  write: boolean,
): StepEnd | { retry: Halt; when: Retry["when"] } {
  switch (outcome) {
    case "unreachable": {
      const advice = "Check the URL, and that the application is running.";
      return stopped(halt("unreachable", "the page to open", `It did not open: ${detail}`, advice));
    }
    case "refused":
      return stopped(halt("not-allowed", "an allowed action", detail, "Run another workflow."));
    case "focus-lost": {
      const seen = `The keys did not reach it: ${detail}.`;
      const stop = halt(
        "wrong-input",
        `the keys to reach ${label}`,
        seen,
        "Close whatever keeps taking the focus.",
      );
      return write ? { checks: "failed", stop } : { retry: stop, when: "once" };
    }
    case "stale":
    case "covered":
    case "disabled": {
      const retry = halt(
        "blocked",
        `${label} to take input`,
        `It takes no input: ${detail}.`,
        "Clear what is in the way.",
      );
      return { retry, when: outcome === "stale" ? "stale" : "in-time" };
    }
  }
}
