import { normalise } from "@flow/identity";
import { type Check, type Step, stepsOf, type Workflow } from "@flow/ir";
import { type Evidence, type Pattern, TEXT_EVIDENCE, targetOf } from "@flow/ir/internal";
import { CompileError } from "./error";
import { DISTINCTIVE_LENGTH, type ParamValue } from "./inputs";
import { literalOf, mentions } from "./text";

/** A value this long does not occur inside another word by chance. */
const UNMISTAKABLE_LENGTH = 6;

/**
 * Fails when a demonstrated value is spelled out where only its parameter may stand:
 * a run for another value would look for the demonstrated one.
 */
export function refuseLeaks(
  workflow: Workflow,
  params: readonly ParamValue[],
  wording: ReadonlySet<string>,
): void {
  const places = [
    ...stepsOf(workflow).flatMap((step) =>
      patternsOf(step).map((pattern) => ({ pattern, where: `step ${step.id}` })),
    ),
    ...workflow.checkpoint.checks
      .flatMap(patternsIn)
      .map((pattern) => ({ pattern, where: "the checkpoint" })),
  ];
  for (const { pattern, where } of places) {
    const words = literalOf(pattern);
    const leaked = params.find(({ text }) =>
      text.length >= UNMISTAKABLE_LENGTH && /[\d@]/.test(text)
        ? normalise(words).includes(normalise(text))
        : text.length >= DISTINCTIVE_LENGTH && mentions(words, text),
    );
    if (!leaked || wording.has(words)) continue;
    throw new CompileError(
      `The value of ${leaked.part.param} leaks into ${where}, in "${words.trim()}", where it cannot be told from the text around it. ` +
        "Record the task again with another value, or by a control that does not spell it out.",
    );
  }
}

function patternsOf(step: Step): Pattern[] {
  const landmarks = (evidence?: Evidence) =>
    TEXT_EVIDENCE.flatMap((kind) =>
      ["type", "slot", "icon"].includes(kind) ? [] : [evidence?.[kind] ?? ""],
    );
  return [
    ...landmarks(targetOf(step)?.evidence),
    ...landmarks(step.action === "drag" ? step.to.evidence : undefined),
    ...step.checks.flatMap(patternsIn),
    ...(step.subject ?? []).map((shown) => shown.text),
    ...(step.dialogs ?? []).map((dialog) => dialog.message),
  ];
}

function patternsIn(check: Check): Pattern[] {
  if (check.kind === "address") return [...check.address.path, ...Object.values(check.address.query ?? {})];
  return check.kind === "text" ? [check.text] : [];
}
