import { normalise } from "@flow/identity";
import { indexOfWords, type Step, type View } from "@flow/ir";
import type { Uses } from "../context";
import { isHalt } from "../halt";
import type { Waiting } from "../waiting";
import type { Aftermath } from "./aftermath";
import { newErrors } from "./checks";
import { findNow } from "./resolve";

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
  return `The form came back with ${errors
    .slice(0, 3)
    .map((text) => `"${text}"`)
    .join(", ")}.${named}`;
}
