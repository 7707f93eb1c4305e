import { isPartial, stableText, type TextOptions } from "@flow/identity";
import type { Key } from "@flow/ir";
import { cellOf, type Part } from "@flow/ir/internal";

/** A key, and the part of a record that reads as it must. */
interface Held {
  key: Key;
  part: Part;
}

/** The keys whose cells hold more than the demonstration's did, and whether the others are all mere stubs. */
export function judgeCells(
  held: readonly Held[],
  parts: readonly Part[],
  reading: TextOptions,
): { grown: { key: Key; cell: string }[]; partial: boolean } {
  const grown = held.filter((it) => hasGrown(it, held, parts, reading));
  const whole = held.filter((it) => !grown.includes(it) && !isPartial(it.part.text, reading));
  // Beside an identifier that stands whole in its cell, a tag on the name changes nothing.
  const isIdentified = whole.some(({ key }) => key.kind === "identifier");
  const textOf = (part: Part) =>
    cellAround(part, parts)
      .map((it) => it.text)
      .join(" ");
  return {
    grown: isIdentified ? [] : grown.map(({ key, part }) => ({ key, cell: textOf(part) })),
    partial: whole.length < held.length - grown.length && whole.every(({ key }) => key.kind === "text"),
  };
}

const cellAround = ({ field }: Part, parts: readonly Part[]) =>
  cellOf(field, [...new Set(parts.map((it) => it.field))]);

/** "Refund 1041 (copy)" has a part that the demonstration's cell lacked. "5 min ago" and another key are none. */
function hasGrown(
  { key, part }: Held,
  held: readonly Held[],
  parts: readonly Part[],
  reading: TextOptions,
): boolean {
  const counts = (text: string) =>
    text === part.text || (stableText(text, reading) !== "" && !held.some((it) => it.part.text === text));
  const fields =
    key.texts && part.slot === key.slot
      ? cellAround(part, parts).filter((it) => it === part.field || counts(it.text))
      : [];
  return part.siblings.filter(counts).length > (key.parts ?? 1) || fields.length > (key.texts ?? 1);
}
