import { splitField } from "@flow/identity";
import type { LiveRequest } from "@flow/ir";
import { idsIn, type RecordedStep, type ValueSources } from "@flow/ir/internal";

/** What a step put into its field, in each of its spellings. */
export function enteredBy(step: RecordedStep): string[] {
  if (step.action === "fill") return [step.text, ...(step.shown === undefined ? [] : [step.shown])];
  return step.action === "select" ? step.options.map((it) => it.code) : [];
}

/** Where the values of the last step's request may have come from. `sentBy` gives an earlier step's requests. */
export function sourcesAfter(
  steps: readonly RecordedStep[],
  sentBy: (at: number) => readonly LiveRequest[],
): ValueSources {
  const subject = steps.flatMap((step, at) => {
    const { record, sight } = ("target" in step && step.target) || {};
    if (!record) return [];
    // What all of a list's rows show, such as an action's caption, names none of them.
    const own = record.fields.filter(
      ({ text }) => !record.neighbours.some((row) => row.some((it) => it.text === text)),
    );
    const ids = at === steps.length - 1 ? (record.ids ?? []) : idsIn(sight?.href, sentBy(at));
    return [...own.flatMap(({ text }) => [text, ...splitField(text)]), ...ids];
  });
  const ids = steps.map((step, at): [string, string[]] => {
    const { record, sight } = ("target" in step && step.target) || {};
    return [String(at), record ? [...(record.ids ?? []), ...idsIn(sight?.href, [])] : []];
  });
  const last = steps.at(-1);
  return {
    settable: last && "target" in last ? last.target?.settable : undefined,
    ids: new Map(ids),
    entered: steps.map((step, at) => ({ step: String(at), texts: enteredBy(step) })),
    subject,
    form: last?.before?.blocks.flatMap(({ role, text }) => (role === "field" ? [text] : [])) ?? [],
  };
}
