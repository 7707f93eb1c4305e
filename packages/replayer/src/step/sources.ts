import type { LiveRequest, Step, View } from "@flow/ir";
import { skippedEntries, targetOf, type ValueSources, valuesIn } from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import type { Known, Uses } from "../context";

/** What is known once a step has opened a record: the ids in its link, and in what it sent. */
export function withIds(
  known: Known,
  step: Step,
  match: Match | undefined,
  sent: readonly LiveRequest[],
): Known {
  if (!match || !targetOf(step)?.record) return known;
  return { ...known, ids: new Map(known.ids).set(step.id, valuesIn(match.candidate.sight.href, sent)) };
}

/** The ids that a write may name for each record that was picked: its own, and those in the page's address. */
export async function idsOfPicks(
  { surface, ids, bindings }: Uses<"surface" | "ids" | "bindings">,
  step: Step,
  { match, view }: { match?: Match; view?: View },
): Promise<Map<string, readonly string[]>> {
  const record = targetOf(step)?.record && match?.candidate.record?.ref;
  const own = record
    ? [...((await surface.idsOf?.(record)) ?? []), ...valuesIn(match.candidate.sight.href, [])]
    : [];
  const picks = [...new Map(ids).set(step.id, own)].filter(([, some]) => some.some((it) => /\d/.test(it)));
  // A key that is a number may equal another record's id by chance.
  const namesOf = (id: string) =>
    Object.entries(bindings.keys).flatMap(([key, text]) =>
      key.startsWith(`${id}.`) && !/\d/.test(text) ? text : [],
    );
  return new Map(picks.map(([id, some]) => [id, [...some, ...namesOf(id), ...valuesIn(view?.url, [])]]));
}

/** Where the values of this step's request may have come from. */
export async function sourcesOf(
  { surface, entries, bindings, ids }: Uses<"surface" | "entries" | "bindings" | "ids">,
  step: Step,
  { match, view, wanted }: { match?: Match; view?: View; wanted?: { value?: string; code?: string } },
): Promise<ValueSources> {
  const record = match?.candidate.record?.ref;
  const own = (record && (await surface.idsOf?.(record))) || [];
  const states = [
    ...[...entries].map(([id, entry]) => [id, entry.wanted] as const),
    ...skippedEntries(bindings.keys).map(
      ({ step, standing }) => [step, { value: standing, code: bindings.keys[`${step}.code`] }] as const,
    ),
  ];
  return {
    entered: [...states, ...(wanted ? [[step.id, wanted] as const] : [])].map(([id, { value, code }]) => ({
      step: id,
      texts: [value, code].filter((it) => it !== undefined),
    })),
    subject: [...Object.values(bindings.keys), ...[...ids.values()].flat(), ...own],
    form: view?.blocks.flatMap(({ role, text }) => (role === "field" ? [text] : [])) ?? [],
  };
}
