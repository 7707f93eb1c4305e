import { type Context, scopeOf } from "../context";
import { isEnding } from "../waiting";
import type { Display, Evidence } from "../write/decide";
import { checksFailed, describeView, newErrors } from "./checks";
import { complaintsIn } from "./complaint";
import type { Performed } from "./perform";
import { rejectionOf, returnedForm } from "./rejection";

/** What the network and the screen showed of a write, as plain evidence. */
export async function observationOf(
  context: Context,
  performed: Performed,
  refusedBefore = false,
): Promise<Evidence> {
  const answer = performed.aftermath.answer ?? { is: "lost", seen: "Its answer was not observed." };
  return { of: "observation", answer, display: await displayOf(context, performed, refusedBefore) };
}

async function displayOf(context: Context, performed: Performed, refusedBefore: boolean): Promise<Display> {
  const { step, prepared, known, aftermath, alerts } = performed;
  const { failed, passed, view, problem, ending } = aftermath;
  const scope = scopeOf(context, known);
  const page = describeView(view, alerts);
  const held = failed.length === 0 && passed > 0;
  if (!held && isEnding(context))
    return { shows: "unfinished", seen: `The run ended before the write's result showed. ${page}` };
  if (problem) return { shows: "question", seen: problem.seen };
  if (!held && ending?.outcome) return { shows: "outcome", seen: page };

  // A form that was refused before, and is sent again as it was, comes back with the same error.
  const redrawn = refusedBefore && aftermath.activity.requests.some((request) => request.loads);
  // A surface that breaks now shows no rejection.
  const rejection = await rejectionOf(scope, step, aftermath, redrawn ? undefined : prepared.view).catch(
    () => undefined,
  );
  if (rejection) return { shows: "rejection", seen: rejection };
  const returned = await returnedForm(scope, step, aftermath, prepared.view).catch(() => undefined);
  if (returned) return { shows: "returned", seen: returned };
  if (failed.length > 0) return { shows: "failure", seen: checksFailed(scope, failed, view, alerts).seen };
  const objects = !held && newErrors(view, prepared.view).length + alerts.length > 0;
  const complaints = complaintsIn(scope, step, view, prepared.view);
  if (objects || complaints.length > 0)
    return { shows: "failure", seen: describeView(view, [...alerts, ...complaints]) };
  return { shows: held ? "success" : "nothing", seen: page };
}
