import { kindOf, normalise, splitField } from "@flow/identity";
import type { Bindings, Key, Step, View } from "@flow/ir";
import { fillTemplate, indexOfWords, isGap, partsOf, type Shown, targetOf } from "@flow/ir/internal";

const keysOf = (step: Step) => targetOf(step)?.record?.keys ?? [];

/** Where a person picks the records of these steps, no row is read. Their keys are then what the run asked for. */
export function withWantedKeys(known: Bindings, steps: readonly Step[]): Bindings {
  const bindings = { params: known.params, keys: { ...known.keys } } satisfies Bindings;
  for (const { id, equals } of steps.flatMap(keysOf)) {
    const parts = partsOf(equals ?? "");
    const whole = parts.flatMap((part) => (isGap(part) ? [] : [part]));
    const text = whole.length === parts.length ? fillTemplate(whole, bindings) : undefined;
    if (text) bindings.keys[id] ??= text;
  }
  return bindings;
}

/** A guard leaves room around a name when an identifier stands beside it. Without that one, "Jr" would pass. */
export function knowsKeys(bindings: Bindings, subject: readonly Shown[]): boolean {
  return subject
    .flatMap(({ text }) => partsOf(text))
    .every((part) => typeof part !== "object" || !("key" in part) || part.key in bindings.keys);
}

/** The first key that these steps asked for and the page does not show. A name must stand alone: "Jr" is another. */
export function unshownKey(bindings: Bindings, steps: readonly Step[], view: View): string | undefined {
  const pieces = view.blocks
    .filter((block) => !block.listed && block.role !== "message" && block.role !== "error")
    .flatMap((block) => splitField(block.text).map(normalise));
  const isShown = ({ kind }: Key, text: string) =>
    pieces.some((piece) => (kind === "name" ? piece === text : indexOfWords(piece, text) >= 0));
  return steps
    .flatMap(keysOf)
    .map((key) => ({ key, text: key.equals === undefined ? undefined : bindings.keys[key.id] }))
    .find(({ key, text }) => text !== undefined && !isShown(key, normalise(text)))?.text;
}

/**
 * A record that is asked for by name may be guarded by the number in its row. When a page shows all that
 * was asked for, such a key is read from its place there, if exactly one word of its kind stands in it.
 */
export function withShownKeys(
  bindings: Bindings,
  steps: readonly Step[],
  subject: readonly Shown[],
  view: View,
): Bindings {
  const keys = { ...bindings.keys };
  const named = steps.filter(
    (step) =>
      keysOf(step).some((key) => key.equals !== undefined) &&
      keysOf(step).every((key) => key.equals === undefined || key.id in keys) &&
      unshownKey(bindings, [step], view) === undefined,
  );
  for (const { id, kind, label } of named.flatMap(keysOf).filter((key) => !(key.id in keys))) {
    const places = subject.filter(({ text }) =>
      partsOf(text).some((part) => typeof part === "object" && "key" in part && part.key === id),
    );
    const words = view.blocks
      .filter((block) => places.some((it) => it.place === block.place && it.label === block.label))
      .flatMap((block) => splitField(block.text).flatMap((piece) => piece.split(/\s+/)))
      .filter(
        (text) => /\d/.test(text) && kindOf({ text, label }) === kind && kindOf({ text }) !== rivalOf(kind),
      );
    const [word, rival] = new Set(words);
    if (word && !rival) keys[id] = word;
  }
  return { ...bindings, keys };
}

/** A label can make a date pass for an identifier, and the reverse. */
const rivalOf = (kind: Key["kind"]) => (kind === "date" ? "identifier" : "date");
