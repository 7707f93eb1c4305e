import { normalise } from "@flow/identity";
import type { Bindings, Candidate, Key, Target } from "@flow/ir";
import { describeRecord, showPattern } from "@flow/ir/internal";
import type { Identification } from "./identify";
import { captionOf } from "./lineup";

// What a halt says of what it did find. Nothing here is ever acted on.

const MAX_NAMED = 6;
/** The share of a key's letter pairs that a row must have to be worth naming. */
const NEAR = 0.7;

export function offered(candidates: readonly Candidate[], { evidence }: Target): string {
  const alike = candidates.filter((it) => it.sight.role === evidence.role);
  const captions = [...new Set(alike.map((it) => captionOf(it.sight)))].filter(Boolean);
  const own = normalise(showPattern(evidence.name ?? evidence.label ?? ""));
  if (captions.some((it) => normalise(it) === own))
    return "A control has that caption, but its place and attributes are not the recorded ones.";
  const named = captions
    .slice(0, MAX_NAMED)
    .map((it) => `"${it}"`)
    .join(", ");
  return named && `It offers ${named}${captions.length > MAX_NAMED ? " and more" : ""}.`;
}

export function closest(
  keys: readonly Key[],
  identities: readonly Identification[],
  bindings: Bindings,
): string {
  const pairsOf = (text: string) => Array.from(text.slice(1), (_, at) => text.slice(at, at + 2));
  const wanted = keys.flatMap(({ id, equals }) =>
    equals === undefined ? [] : [{ id, pairs: pairsOf(normalise(showPattern(equals, bindings))) }],
  );
  const likeness = ({ values }: Identification) =>
    wanted.reduce(
      (total, { id, pairs }) =>
        total +
        pairs.filter((pair) => normalise(values[id] ?? "").includes(pair)).length / Math.max(1, pairs.length),
      0,
    );
  const nearest = identities
    .map((identity) => ({ identity, likeness: likeness(identity) }))
    .reduce((a, b) => (b.likeness > a.likeness ? b : a));
  if (nearest.likeness < NEAR * wanted.length || wanted.length === 0) return "";
  const { values, differing } = nearest.identity;
  const names = [...new Set(differing.map((key) => `the ${key.label ?? key.kind}`))];
  // It is somebody else's record, so nothing is said of it beyond what was asked for.
  const live = describeRecord(keys.map((key) => ({ ...key, equals: key.equals && values[key.id] })));
  return `The closest is ${live}: ${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "differ" : "differs"}.`;
}
