import type { ActOptions, ActResult, View } from "@flow/ir";
import { causeOf } from "../error";
import { linkKey } from "../route/detours";
import type { ActInput } from "../tools";
import { type Attempt, newAttempt } from "./attempt";
import { photograph, snapshotOf } from "./observe";
import type { Reply } from "./options";
import { type Plan, planOf } from "./plan";
import { rejectionOf } from "./rejection";
import { captionOf } from "./snapshot";
import { DEFAULT_TIMEOUT_MS } from "./stage";
import type { State } from "./state";
import { clearWrite, settleWrite } from "./writes";

/** Performs one action, and checks it. */
export async function act(state: State, input: ActInput): Promise<Reply> {
  const plan = await planOf(state, input);
  if (typeof plan === "string") return { ok: false, text: plan, page: await snapshotOf(state) };
  const before = await state.stage.surface.read(state.window);
  const attempt = begin(state, plan.description, {
    about: aboutOf(state, plan, before),
    revisits: plan.action?.kind === "history",
    links: new Set(state.controls.all().flatMap((control) => linkKey(control.sight) ?? [])),
  });
  const started = Date.now();
  if (plan.announced) await photograph(state, "before", plan.control?.ref);
  const cleared = !plan.announced || (await clearWrite(state, attempt, { certain: true }));
  const said = cleared ? await perform(state, plan, input) : [];
  const page = await snapshotOf(state);
  const rejection = attempt.failure ? undefined : await check(state, plan, before);
  attempt.rejected = rejection !== undefined;
  attempt.failure ??= rejection;

  attempt.interruption = input.interruption && !attempt.write?.certain;
  if (input.interruption && !attempt.interruption)
    said.push("It writes, so it is a step and no interruption.");
  if (!attempt.failure) state.subject = attempt.about.subject;
  if (attempt.write) await photograph(state, "after");
  end(state, attempt, started);
  const verdict = attempt.failure ? `${attempt.failure} It is not recorded.` : "Done.";
  return { ok: !attempt.failure, text: [`${plan.description}: ${verdict}`, ...said].join("\n"), page };
}

export function begin(state: State, description: string, more?: Partial<Attempt>): Attempt {
  const number = state.attempts.length + 1;
  state.attempt = newAttempt(`a${number}`, description, more);
  state.attempts.push(state.attempt);
  state.emit({ type: "step-started", step: state.attempt.id, number, of: number, description, write: false });
  return state.attempt;
}

export function end(state: State, attempt: Attempt, started: number): void {
  const { id, description, failure } = attempt;
  settleWrite(state, attempt);
  const checks = failure ? "failed" : attempt.byPerson ? "unchecked" : "passed";
  attempt.report = { id, description, checks, durationMs: Date.now() - started };
  state.emit({ type: "step-finished", report: attempt.report });
}

function aboutOf({ subject }: State, { control }: Plan, { blocks }: View): Attempt["about"] {
  const fields = control?.record?.fields ?? [];
  return {
    subject: fields.length > 1 ? fields.map(({ label = "row", text }) => ({ label, value: text })) : subject,
    entries: blocks.flatMap(({ role, label = "field", text }) =>
      role === "field" && text ? [{ label, value: text }] : [],
    ),
  };
}

/** Gives the input and waits for its result. Says what the model cannot see on the page afterwards. */
async function perform(
  state: State,
  { action, control, announced }: Plan,
  input: ActInput,
): Promise<string[]> {
  const { attempt, stage, window } = state;
  if (!action) return ["It was so already."];
  const said: string[] = [];
  const answer: ActOptions["answer"] = ({ type, message }) => {
    said.push(
      `A dialog (${type}) said ${JSON.stringify(message)}, and was ${input.dismiss ? "cancelled" : "accepted"}.`,
    );
    return { accept: !input.dismiss, text: input.text };
  };
  const [known, recorded] = [stage.windows(), stage.recorder.steps.length];
  const timeoutMs = state.options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const acting: Promise<ActResult> =
    action.kind === "scroll"
      ? stage.surface.browse(action.record, "next").then(scrolled)
      : stage.surface
          .act(action, { window, timeoutMs, answer, record: control?.record?.fields, write: announced })
          .catch(unknownKey);
  attempt.acting = acting.catch(() => {});
  const result = await acting;
  await stage.rest();
  // The user may take longer to decide than the page may take to answer.
  if (attempt.approval) await attempt.approval.then(stage.rest);

  if (result.outcome !== "done") attempt.failure ??= `It failed: ${result.detail}.`;
  // The recorder takes typing twice into one field for one step.
  else if (action.kind === "fill" && stage.recorder.steps.length === recorded)
    state.authors[recorded - 1] = attempt;
  state.window = stage.windows().findLast((it) => !known.includes(it)) ?? window;
  const { downloads } = await stage.surface.activity();
  return [...said, ...downloads.map(({ name }) => `It downloaded ${JSON.stringify(name)}.`)];
}

const scrolled = (way: string | object): ActResult =>
  typeof way === "object" || way === "end" || way === "stuck"
    ? { outcome: "refused", detail: "no more of the list can be shown" }
    : { outcome: "done" };

function unknownKey(error: unknown): ActResult {
  if (!causeOf(error).startsWith("Unknown key")) throw error;
  return { outcome: "refused", detail: causeOf(error) };
}

async function check(state: State, { action, control }: Plan, before: View): Promise<string | undefined> {
  if (!action || !["click", "press", "navigate"].includes(action.kind)) return undefined;
  const { surface, recorder } = state.stage;
  const requests = recorder.steps.flatMap((step, at) =>
    state.authors[at] === state.attempt ? step.requests : [],
  );
  const caption = control && captionOf(control.sight);
  const stayed =
    control?.checked === undefined && state.controls.all().some((it) => captionOf(it.sight) === caption);
  const { blocks: after } = await surface.read(state.window);
  const rejection = rejectionOf({ before: before.blocks, after, stayed, requests }, state.complaints);
  const submits = action.kind === "press" ? action.key === "Enter" : control?.sight.type === "submit";
  const unchanged = JSON.stringify(after) === JSON.stringify(before.blocks) && requests.length === 0;
  if (rejection || !control || !submits || !unchanged) return rejection;
  // The browser's own validation shows nothing in the page.
  const problems = await surface.formProblems(control.ref);
  const named = problems.map(({ field, problem }) => `${JSON.stringify(field)} is ${problem}`);
  return named.length > 0 ? `The form was not sent: ${named.join(", ")}.` : undefined;
}
