import { normalise } from "@flow/identity";
import type { Step, View } from "@flow/ir";
import { indexOfWords } from "@flow/ir/internal";
import type { Uses } from "../context";
import { isHalt } from "../halt";
import type { Waiting } from "../waiting";
import type { Aftermath } from "./aftermath";
import { newErrors } from "./checks";
import { findAgain } from "./guard";
import { findNow } from "./resolve";
import { holdsEntry } from "./same-entry";

type Scope = Waiting & Uses<"bindings">;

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
  if (failed.length === 0 && passed > 0) return undefined;
  const errors = newErrors(view, before);
  const unsent = answer?.is === "silent" && answer.requestExpected;
  if (errors.length === 0 || (answer?.is !== "accepted" && !unsent)) return undefined;
  const again = await findNow(scope, step);
  if (!again || isHalt(again)) return undefined;

  const fields = ((await scope.surface.formProblems?.(again.candidate.ref)) ?? []).filter(
    (it) => !step.blanks?.includes(it.field),
  );
  const unredirected =
    step.requests?.some((it) => it.redirects) && sent?.own.every((it) => Number(it.answer) < 300);
  const labels =
    view?.blocks.flatMap((block) =>
      block.role === "field" && block.label ? [normalise(block.label)] : [],
    ) ?? [];
  const namesField = errors.some((text) => labels.some((label) => indexOfWords(normalise(text), label) >= 0));
  if (fields.length === 0 && !namesField && !unredirected && !unsent) return undefined;
  const named = fields.length > 0 ? ` It marks ${fields.map((it) => `"${it.field}"`).join(", ")}.` : "";
  return `The form came back with ${quote(errors)}.${named}`;
}

/** What the page says, where the answer to a write was its form again, still holding every value that was entered. */
export async function returnedForm(
  scope: Scope & Uses<"sequence" | "entries">,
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
