import type { Escalation, Stop } from "@flow/ir";
import type { RecordedStep } from "@flow/ir/internal";
import { begin, end } from "./act";
import { newAttempt } from "./attempt";
import { snapshotOf } from "./observe";
import type { Reply } from "./options";
import { rejectionOf } from "./rejection";
import { captionOf } from "./snapshot";
import type { State } from "./state";

/** Lets a person work in the page. What they do is recorded like any other step, and their writes are their own. */
export async function handOver(state: State, escalation: Escalation, stop: Stop): Promise<Reply> {
  const { recorder, rest, surface } = state.stage;
  const [started, from] = [Date.now(), recorder.steps.length];
  const attempt = begin(state, "a person takes over", { byPerson: true });
  const takeover = { stop: state.redactor.value(stop), window: state.window, canSkip: false };
  const stepIn = surface.standBy?.();
  const answer = await escalation
    .takeOver({ ...takeover, resume: () => rest().then(() => undefined) }, state.options.signal)
    .finally(stepIn);
  const steps = recorder.steps.slice(from);
  steps.forEach((step, at) => {
    const failure = failureOf(step, steps[at + 1], state.complaints);
    if (failure) state.authors[from + at] = { ...attempt, failure };
  });
  end(state, attempt, started);
  // From here on, a write needs approval again.
  state.attempt = newAttempt(attempt.id, "what the person did");
  if (answer === "aborted") state.stop ??= stop;

  const deeds = steps.map((step) => `${step.action} ${JSON.stringify(targetCaption(step) ?? "")}`);
  const text = `A person took over, and did this: ${deeds.join("; ") || "nothing"}. Go on from the page as it is now.`;
  return { ok: answer !== "aborted", text, page: await snapshotOf(state) };
}

const targetCaption = (step: RecordedStep) =>
  "target" in step && step.target ? captionOf(step.target.sight) : undefined;

function failureOf(
  step: RecordedStep,
  next: RecordedStep | undefined,
  known: Set<string>,
): string | undefined {
  if (!step.before || !next?.before || (step.action !== "click" && step.action !== "press")) return undefined;
  const stayed = next.before.controls.includes(targetCaption(step) ?? "");
  return rejectionOf(
    { before: step.before.blocks, after: next.before.blocks, stayed, requests: step.requests },
    known,
  );
}
