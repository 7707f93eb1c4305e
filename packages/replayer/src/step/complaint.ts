import type { Step, View } from "@flow/ir";

const FAILURE =
  /^(error|failed|failure|sorry|unable to|could not|couldn't|cannot|can't|insufficient|access denied|permission denied|fehler|erreur|échec|erro)(?!\p{L})|^エラー/iu;
const FAILURE_WITHIN =
  /\b(failed|could not|couldn't|cannot|not (saved|allowed|permitted)|denied|insufficient|fehlgeschlagen|nicht gespeichert)\b|失敗/i;

/** Whether a write whose success has no words to check for has left new words of failure on the page. */
export function complains(step: Step, view: View | undefined, before: View | undefined): boolean {
  if (step.checks.some((check) => check.kind === "text" && check.role === "message")) return false;
  const fresh = view?.blocks.filter(
    (block) =>
      !block.listed && block.role !== "field" && !before?.blocks.some((it) => it.text.includes(block.text)),
  );
  return (fresh ?? []).some(
    ({ role, text }) =>
      FAILURE.test(text) || ((role === "error" || role === "message") && FAILURE_WITHIN.test(text)),
  );
}
