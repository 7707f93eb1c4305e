import { compareKey, normalise, splitField, stableText } from "@flow/identity";
import type { Bindings, Field, Key } from "@flow/ir";
import {
  fillPart,
  isGap,
  type Part,
  partsOf,
  partsOfRecord,
  patternMatcher,
  type RecordTarget,
} from "@flow/ir/internal";
import { judgeCells } from "./whole-cell";

export interface Identification {
  /** "unsure" shows the wanted keys, but not quite as the demonstration did. It is never acted on. */
  verdict: "match" | "unsure" | "mismatch";
  /** The live text of each key that could be read, by key id. */
  values: Record<string, string>;
  /** The keys that do not read as they must. */
  differing: Key[];
  /** The fields that hold the compared keys. */
  proof: Field[];
  /** Its keys are all cut short, masked or relative, so that other records may show the same. */
  partial?: boolean;
}

/** Says of one record after another whether it is the one that the keys name. No similarity is involved. */
export function identifier(
  keys: readonly Key[],
  bindings: Bindings,
  now: Date,
  locale?: string,
): (fields: readonly Field[]) => Identification {
  const reading = { now, locale };
  const compared = keys.flatMap((key) => {
    if (key.equals === undefined) return [];
    const spelled = patternMatcher(key.equals, bindings, normalise) ?? (() => false);
    const words = partsOf(key.equals).flatMap((it) =>
      isGap(it) ? [] : (fillPart(it, bindings) ?? "").split(/\s+/),
    );
    const matches = (text: string) => spelled(text) && !differsInCase(words, text);
    // Only text with a digit or a second word can carry a "5 min ago" to look past.
    const reads = (text: string) =>
      matches(text) || (text.includes(" ") && mayHide(text, matches) && matches(stableText(text, reading)));
    return [{ key, reads }];
  });

  return (fields) => {
    const parts = partsOfRecord(fields, splitField);
    const found = compared.map(({ key, reads }) => {
      const home = homeOf(key, parts);
      const placed = home.find((part) => part.nth === key.nth);
      const exact = placed && reads(placed.text) ? placed : undefined;
      const beside = exact ?? home.find((part) => reads(part.text));
      const titled =
        key.label !== undefined && home[0]?.label !== undefined && sameLabel(home[0].label, key.label);
      return {
        key,
        placed,
        exact,
        beside,
        anywhere: beside ?? (titled ? undefined : parts.find((part) => reads(part.text))),
      };
    });
    // An identifier that has moved is believed only where no other text of the record could be it.
    const anchored = found.some(
      ({ key, exact, anywhere }) =>
        key.kind === "identifier" && (exact || (anywhere && isOnlyOfItsForm(anywhere, parts))),
    );
    const holder = (it: (typeof found)[number]) =>
      it.exact ??
      (anchored &&
      it.anywhere &&
      (it.key.kind === "name" || it.key.kind === "text" || isOnlyOfItsForm(it.anywhere, parts))
        ? it.anywhere
        : undefined);
    const differing = found.filter((it) => !holder(it)).map((it) => it.key);
    const moved = found.some((it) => !it.exact);

    const values: Record<string, string> = {};
    for (const key of keys) {
      const own = found.find((it) => it.key === key);
      const part =
        (own && holder(own)) ??
        (moved && differing.length === 0 && !key.label
          ? undefined
          : homeOf(key, parts).find((it) => it.nth === key.nth));
      if (part?.text)
        values[key.id] = differing.length === 0 ? stableText(part.text, reading) || part.text : part.text;
    }
    const proof = found.flatMap((it) => holder(it)?.field ?? []);
    if (differing.length > 0)
      return { verdict: found.every((it) => it.beside) ? "unsure" : "mismatch", values, differing, proof };
    const held = found.flatMap((it) => {
      const part = holder(it);
      return part ? [{ key: it.key, part }] : [];
    });
    const { grown, partial } = judgeCells(held, parts, reading);
    if (grown.length > 0) {
      const cells = Object.fromEntries(grown.map(({ key, cell }) => [key.id, cell]));
      return {
        verdict: "mismatch",
        values: { ...values, ...cells },
        differing: grown.map(({ key }) => key),
        proof,
      };
    }
    return {
      verdict: proof.some((field) => field.unproven) ? "unsure" : "match",
      values,
      differing,
      proof,
      partial,
    };
  };
}

/** A name is the same in capitals. The code "aB3x" is not "Ab3X". */
function differsInCase(wanted: readonly string[], text: string): boolean {
  const shown = text.split(/\s+/);
  return wanted.some((word) => {
    const alike = shown.filter((it) => normalise(it) === normalise(word));
    return (
      alike.length > 0 && alike.every((it) => it !== word && compareKey(word, it).verdict === "mismatch")
    );
  });
}

/** Whether cutting words off either end could make the text match. Cheap, where `stableText` is not. */
function mayHide(text: string, matches: (text: string) => boolean): boolean {
  const words = text.split(" ");
  return words.some(
    (_, at) =>
      at > 0 &&
      [words.slice(0, at), words.slice(at)].some((rest) =>
        matches(rest.join(" ").replace(/^[\s,;:]+|[\s,;:]+$/g, "")),
      ),
  );
}

const sameLabel = (a: string, b: string) => a === b || normalise(a) === normalise(b);

/** The parts under the key's column title or, where the record has no such title, in the key's slot. */
function homeOf(key: Key, parts: readonly Part[]): Part[] {
  const { label } = key;
  const titled =
    label === undefined
      ? []
      : parts.filter((part) => part.label !== undefined && sameLabel(part.label, label));
  const slotted = (titled.length > 0 ? titled : parts).filter(
    (part) =>
      part.slot === key.slot && (label !== undefined || !part.label || part.slot.startsWith("column")),
  );
  return slotted.length > 0 ? slotted : titled;
}

const formOf = (text: string) => text.replace(/\p{L}+/gu, "A").replace(/\p{N}+/gu, "9");

function isOnlyOfItsForm(part: Part, parts: readonly Part[]): boolean {
  return parts.every(
    (other) => other === part || other.text === part.text || formOf(other.text) !== formOf(part.text),
  );
}

export function hasIdentifier(record: RecordTarget): boolean {
  return record.keys.some((key) => key.kind === "identifier" && key.equals !== undefined);
}

/** The words that a record's own text must hold for its keys to match. */
export function wordsOf(record: RecordTarget, bindings: Bindings): string[] {
  return record.keys
    .filter((key) => !key.slot.startsWith("^"))
    .flatMap((key) => partsOf(key.equals ?? ""))
    .flatMap((part) =>
      isGap(part)
        ? []
        : (normalise(fillPart(part, bindings) ?? "").match(/[\p{L}\p{N}]{2,}|\p{sc=Han}/gu) ?? []),
    );
}
