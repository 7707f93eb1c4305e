import type { EffectVerdict, LiveRequest, Step, View } from "@flow/ir";
import { type Shown, targetOf } from "@flow/ir/internal";
import type { Uses } from "../context";
import { showRequest } from "../signatures";
import { judgeChecks, NO_ACTIVITY } from "../step/checks";
import { rejectionOf } from "../step/rejection";
import { judgeShown } from "../step/subject";
import type { Waiting } from "../waiting";
import { answerOf, writeSignaturesOf } from "../write/answer";
import type { Answer, Display, Evidence, WriteState } from "../write/decide";
import { maySendAgain } from "../write/policy";
import type { OpenWrite } from "../write/transaction";
import { knowsKeys, unshownKey } from "./keys";
import { valueProblem } from "./their-values";

/** What is known of a person's time with the session. */
export interface Stay {
  /** The run's next write. */
  step: Step;
  write: OpenWrite;
  before: View;
  /** The application has refused this very write already. */
  refusedBefore: boolean;
  /** Absent when the surface has broken. */
  view?: View;
  /** The surface could still say what they sent. */
  intact: boolean;
  /** The requests that carry this write, and others that may have changed something. */
  own: readonly LiveRequest[];
  others: readonly LiveRequest[];
  /** The steps from the halt to this write. None when a branch, a loop or a call lies between. */
  way: readonly Step[];
}

type Scope = Waiting & Uses<"options" | "sequence" | "instance" | "bindings" | "entries" | "mask">;

/** What the network and the screen show of the run's next write, after a person has had the session. */
export async function observeTheirs(scope: Scope, stay: Stay): Promise<Evidence> {
  const answer = stay.own.length > 0 ? answerTo(stay) : silenceOf(scope, stay);
  const { shows, seen } = await displayOf(scope, stay, answer);
  const lead = `A person may have made the write of step ${stay.step.id}.`;
  return { of: "observation", answer, display: { shows, seen: `${lead} ${seen}` } };
}

function answerTo({ own }: Stay): Answer {
  const unanswered = "A person sent the write, and the server has not answered.";
  return answerOf({ own, others: [] }, { everyChannel: true, requestExpected: true, unanswered });
}

/** Only the write's own channel counts here, since other requests get a report of their own. */
function silenceOf({ surface }: Scope, { step, intact }: Stay): Answer {
  const watched = surface.watches === "everything" || surface.seesWriteOf(step);
  return { is: "silent", everyChannel: intact && watched, requestExpected: true };
}

async function displayOf(scope: Scope, stay: Stay, answer: Answer): Promise<Display> {
  const { step, view, before, own, others, write } = stay;
  if (!view) return { shows: "unfinished", seen: "The surface failed before the run could look." };
  const [now, then] = [view, before].map((it) => judgeChecks(scope, step.checks, it, NO_ACTIVITY));
  if (answer.is === "silent") {
    const provablyQuiet = answer.everyChannel && others.length === 0 && writeSignaturesOf(step).length > 0;
    const appeared = now?.failed.length === 0 && then?.failed.length !== 0;
    const seems = appeared && !provablyQuiet && !write.baseline;
    return {
      shows: seems ? "success" : "nothing",
      seen: seems ? "The page shows its result." : "The surface cannot see what they sent.",
    };
  }
  // A form that was refused before, and is sent again as it was, comes back with the same error.
  const earlier = stay.refusedBefore && own.some((it) => it.loads) ? undefined : before;
  // The page speaks only of the last attempt. An oracle sees what an earlier one did.
  const rejection =
    now &&
    (own.length === 1 || write.baseline || answer.is === "declined") &&
    (await rejectionOf(scope, step, { ...now, view, answer, sent: { own, others } }, earlier).catch(
      () => undefined,
    ));
  if (rejection) return { shows: "rejection", seen: rejection };
  const doubt = doubtOf(scope, stay, view);
  return doubt ? { shows: "failure", seen: doubt } : { shows: "success", seen: "" };
}

function doubtOf(scope: Scope, { step, own, way, write }: Stay, view: View): string | undefined {
  const { options, sequence } = scope;
  if (way.length === 0) return "The run had not yet reached the part of the workflow that holds it.";
  if (step.contract && typeof options.oracle === "object" && !write.baseline)
    return "The oracle gave no baseline by which to judge it.";
  if (new Set(own.map(showRequest)).size < own.length)
    return `Its recorded request was sent ${own.length} times.`;
  if (judgeChecks(scope, step.checks, view, NO_ACTIVITY).failed.length > 0)
    return "The page does not show its result.";
  // No guard saw the page as the write left, so the page that it led to must name the record.
  const named = step.subject
    ? showsSubject(scope, step.subject, way, view)
    : !sequence.slice(0, sequence.indexOf(step) + 1).some((it) => targetOf(it)?.record);
  if (!named) return "The page does not show that it was made for the run's record.";
  // An oracle checks the values where they are stored.
  return write.baseline ? undefined : valueProblem(scope, step, own, view);
}

/** A key that stood in a field of the form must show as text once that field has gone. */
function showsSubject(
  { bindings }: Scope,
  subject: readonly Shown[],
  way: readonly Step[],
  view: View,
): boolean {
  const stands = ({ label }: Shown) => view.blocks.some((it) => it.role === "field" && it.label === label);
  const expected = subject.map(
    (it): Shown => (it.role === "field" && !stands(it) ? { ...it, role: "text" } : it),
  );
  if (judgeShown(expected, view, bindings).verdict !== "yes") return false;
  return knowsKeys(bindings, subject) || unshownKey(bindings, way, view) === undefined;
}

/** Whether what the oracle found is about this write, and not about somebody else's work or another table. */
export function concernsWrite(
  { step, own, others }: Stay,
  state: WriteState,
  effect: EffectVerdict,
): boolean {
  if (!maySendAgain(state) || own.length > 0 || effect.unchanged || effect.verdict === "confirmed")
    return true;
  if (writeSignaturesOf(step).length === 0) return true;
  if (others.length === 0) return false;
  const tables = effect.differences.filter((it) => it.status !== "undeclared").map((it) => it.table);
  return (
    effect.verdict === "cannot-tell" ||
    effect.differences.some((it) => it.status !== "missing" && tables.includes(it.table))
  );
}
