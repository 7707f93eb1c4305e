import type { Step, View } from "@flow/ir";
import { routeOf, type Shown, targetOf } from "@flow/ir/internal";
import { type Context, scopeOf } from "../context";
import { type Halt, halt } from "../halt";
import { subjectQuery } from "../pixels";
import { judgeShown } from "../step/subject";
import { subjectOf } from "../write/intent";
import type { Halted } from "./ahead";

export const wrongSubject = (expected: string, seen: string) =>
  halt(
    "wrong-subject",
    `a page about ${expected}`,
    `Expected a page about ${expected}. ${seen}`,
    "Open that record.",
  );

/**
 * What a step's page shows of the subject. A workflow leaves that out where the step before has just checked it, which
 * says nothing once a person has had the page. So what the pages before and after it both show counts for it too.
 */
export function subjectAt(sequence: readonly Step[], step: Step): readonly Shown[] | undefined {
  const at = sequence.indexOf(step);
  const earlier = sequence.slice(0, at).findLast((it) => it.subject)?.subject ?? [];
  const later = sequence.slice(at).find((it) => it.subject)?.subject ?? [];
  const standing = earlier.filter((shown) =>
    later.some((it) => JSON.stringify(it) === JSON.stringify(shown)),
  );
  return step.subject ?? (standing.length > 0 ? standing : undefined);
}

/** The same for the halted step, whose page the run has seen. */
function subjectOnPage({ sequence }: Context, { step, state }: Halted, before: View) {
  const verdictOn = (subject?: readonly Shown[]) =>
    subject && judgeShown(subject, before, state.known.bindings).verdict;
  const standing = subjectAt(sequence, step);
  if (step.subject || (standing && verdictOn(standing) !== "absent")) return standing;
  return sequence.slice(0, sequence.indexOf(step)).findLast((it) => verdictOn(it.subject) === "yes")?.subject;
}

/** All the keys that the run knows by this step, for a message that names the record in full. */
export function recordNamed(scope: Parameters<typeof subjectOf>[0], step: Step): string {
  return [...new Set(subjectOf(scope, step).map(({ value }) => value))].join(", ");
}

/** Why the page, as a person left it, is not the halted step's page for the run's record. */
export async function otherRecord(context: Context, halted: Halted, before: View): Promise<Halt | undefined> {
  const { step, state } = halted;
  const scope = scopeOf(context, state.known);
  const subject = subjectOnPage(context, halted, before);
  const view = await context.surface.read(step.window ?? 0, subjectQuery(scope, subject));
  const record = recordNamed(scope, step);
  const judged = subject && judgeShown(subject, view, scope.bindings);
  if (judged)
    return judged.verdict === "yes" ? undefined : wrongSubject(record || judged.expected, judged.seen);

  // Where no text names the record, its address does.
  const [was, is] = [before.url, view.url].map((url) => url && routeOf(url));
  if (!record || targetOf(step)?.record || before.url === view.url || was !== is) return undefined;
  return wrongSubject(record, `The page is at ${view.url}, and the run had opened ${before.url}.`);
}
