import { normalise } from "@flow/identity";
import type { Step, View } from "@flow/ir";
import { indexOfWords } from "@flow/ir/internal";
import type { Uses } from "../context";
import { isHalt } from "../halt";
import type { Waiting } from "../waiting";
import type { Aftermath } from "./aftermath";
import { describeView, newErrors } from "./checks";
import { findAgain } from "./guard";
import { findNow } from "./resolve";
import { holdsEntry } from "./same-entry";

type Scope = Waiting & Uses<"bindings" | "entries">;

/**
 * Many applications refuse a form by sending it back with status 200. That counts as a refusal only when
 * the form is back with a new error, and either marks or names a field, or came without the redirect that means "saved".
 */
export async function rejectionOf(
  scope: Scope,
  step: Step,
  { answer, sent, view, failed, passed }: Pick<Aftermath, "answer" | "sent" | "view" | "failed" | "passed">,
  before: View | undefined,
): Promise<string | undefined> {
  if (answer?.is === "declined") return objectionOf(scope, step, { sent, view, failed }, before);
  if (failed.length === 0 && passed > 0) return undefined;
  const errors = newErrors(view, before);
  const unsent = answer?.is === "silent" && answer.requestExpected;
  if (errors.length === 0 || (answer?.is !== "accepted" && !unsent)) return undefined;
  const again = await findNow(scope, step);
  if (!again || isHalt(again)) return undefined;

  const fields = await problemsOf(scope, step, again.candidate.ref);
  const unredirected =
    step.requests?.some((it) => it.redirects) && sent?.own.every((it) => Number(it.answer) < 300);
  const isNamed = errors.some((text) => namesField(text, view));
  if (fields.length === 0 && !isNamed && !unredirected && !unsent) return undefined;
  return `The form came back with ${quote(errors)}.${marks(fields)}`;
}

/**
 * How the application bears out a status that blames the input: it keeps the form, shows an error or names a field.
 * A bare page of failure bears out nothing, and a page that shows the write speaks against it.
 */
async function objectionOf(
  scope: Scope,
  step: Step,
  { sent, view, failed }: Pick<Aftermath, "sent" | "view" | "failed">,
  before: View | undefined,
): Promise<string | undefined> {
  if (!view) return undefined;
  const fresh = view.blocks.filter(
    (it) => it.role !== "field" && !before?.blocks.some(({ text }) => text === it.text),
  );
  const entered = (step.holds ?? []).flatMap((id) => scope.entries.get(id)?.wanted.value || []);
  const cellsIn = (page?: View) =>
    page?.blocks.filter(({ cell, role, text }) => cell && role === "text" && entered.includes(text)).length ??
    0;
  if (before && cellsIn(view) > cellsIn(before)) return undefined;

  const errors = newErrors(view, before);
  const stated = sent?.own.flatMap(({ error }) => error ?? []) ?? [];
  // A page may say "saved" before the answer comes.
  if (stated.length > 0) return `Its answer says ${quote(stated)}. ${describeView(view)}`;
  const confirms = step.checks.some((it) => it.kind === "text" && !it.absent) && failed.length === 0;
  if (errors.length === 0 && confirms && fresh.length > 0) return undefined;

  const again = await findNow(scope, step);
  const form = again && !isHalt(again) ? again.candidate : undefined;
  const naming = fresh.map(({ text }) => text).filter((text) => namesField(text, before));
  const said = errors.length > 0 ? errors : naming;
  if (!form && said.length === 0) return undefined;
  const page = said.length > 0 ? `The page says ${quote(said)}.` : describeView(view);
  return page + marks(form ? await problemsOf(scope, step, form.ref) : []);
}

const namesField = (text: string, view: View | undefined) =>
  view?.blocks.some(
    ({ role, label }) => role === "field" && label && indexOfWords(normalise(text), normalise(label)) >= 0,
  ) ?? false;

const problemsOf = async ({ surface }: Scope, { blanks }: Step, control: string) =>
  ((await surface.formProblems?.(control)) ?? []).flatMap(({ field }) =>
    blanks?.includes(field) ? [] : field,
  );

const marks = (fields: readonly string[]) =>
  fields.length > 0 ? ` It marks ${fields.map((it) => `"${it}"`).join(", ")}.` : "";

/** What the page says, where the answer to a write was its form again, still holding every value that was entered. */
export async function returnedForm(
  scope: Scope & Uses<"sequence">,
  step: Step,
  { answer, sent, view, failed }: Pick<Aftermath, "answer" | "sent" | "view" | "failed">,
  before: View | undefined,
): Promise<string | undefined> {
  const fresh =
    view?.blocks.filter(
      (it) => !it.listed && it.role !== "field" && !before?.blocks.some(({ text }) => text === it.text),
    ) ?? [];
  const isRedrawn =
    sent?.own.every((it) => it.loads && it.answer === 200) || fresh.some(({ role }) => role === "error");
  const entered = (step.holds ?? []).filter((id) => scope.entries.has(id));
  if (
    answer?.is !== "accepted" ||
    failed.length === 0 ||
    !isRedrawn ||
    fresh.length === 0 ||
    entered.length === 0
  )
    return undefined;
  for (const id of entered) {
    const [field, entry] = [await findAgain(scope, id), scope.entries.get(id)];
    if (!field || !entry || !holdsEntry(entry.wanted, field.state)) return undefined;
  }
  const said = fresh.toSorted((a, b) => Number(a.role === "text") - Number(b.role === "text"));
  return `The form came back with ${quote(said.map(({ text }) => text.replace(/\t/g, " ")))}.`;
}

const quote = (texts: readonly string[]) =>
  texts
    .slice(0, 3)
    .map((text) => `"${text}"`)
    .join(", ");
