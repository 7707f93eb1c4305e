import type { Range } from "@flow/volatility";
import { lineUp, type Neighbour } from "./columns";
import { type Judged, judgeFields } from "./in-context";
import type { KeyKind } from "./kind-of";
import { normalise } from "./normalise";
import { isAnchor, isPartial } from "./partial";
import { type Field, type Reading, type TextOptions, toFields } from "./reading";
import { changingRanges, hasElapsedTime, stableText, without } from "./stable-text";

/** A field that names a record. */
export interface Key {
  index: number;
  label?: string;
  text: string;
  kind: KeyKind;
  /** The workflow writes this field, so the key holds only until the write. */
  written?: true;
  /** It is cut short, masked or a relative date, so other records may show the same. */
  partial?: true;
  /** Parts of `text` to ignore. When present, compare `stableText` of both sides; otherwise the whole text. */
  volatile?: Range[];
}

/** The fields by which a record is told from the others. */
export interface KeySelection {
  keys: Key[];
  omitted: { index: number; reason: string }[];
  /** The keys tell the record from every neighbour. */
  distinct: boolean;
  /** Equal keys can prove the record: none is `partial`, or an identifier stands beside it. */
  whole: boolean;
  /** Nothing here names a record. */
  generic: boolean;
}

export interface SelectOptions extends TextOptions {
  /** Indexes of the fields that the workflow itself writes. */
  written?: readonly number[];
}

interface Candidate extends Judged {
  index: number;
  field: Field;
  written: boolean;
}

const names = ({ kind }: Judged) => kind !== "text" && kind !== "changing";

/** Twins pass through each other's "5 min ago" and swap row numbers, so those would pick the wrong one. */
const canBreakTie = ({ field, shape, rowNumber }: Candidate) =>
  field.text.trim() !== "" && shape !== "elapsed" && !rowNumber;

/** Lower is steadier. */
function unsteadiness({ kind, role, shape, written, repeats }: Candidate): number {
  if (written) return 4;
  if (repeats) return 2;
  if (kind !== "changing") return role === "note" || shape === "sentence" ? 1 : 0;
  return shape === "date" || shape === "changing" || shape === "action" ? 3 : 2;
}

function reasonFor({ repeats, rowNumber, written, kind, shape, role, field }: Candidate): string {
  if (rowNumber) return "a row number";
  if (written) return "written by the workflow";
  if (repeats) return "one of a few values that rows repeat, as a status is";
  if (shape === "empty") return "empty";
  if (shape === "action") return "an action that rows repeat";
  if (shape === "elapsed" || shape === "changing") return "a time that changes by itself";
  if (kind === "text") return "a detail or note that is not needed to tell the record apart";
  if (role === "changing")
    return `${field.label === undefined ? "it" : `"${field.label}"`} changes in normal use`;
  return `${shape === "status" ? "a status" : "a count or amount"}, which changes in normal use`;
}

function toKey({ index, field, written }: Candidate, kind: KeyKind, volatile: Range[] = []): Key {
  return { index, ...field, kind, ...(written && { written }), ...(volatile.length > 0 && { volatile }) };
}

function sharing(key: Key, neighbours: readonly Neighbour[], options: TextOptions): Neighbour[] {
  const read = key.volatile ? (text: string) => normalise(stableText(text, options)) : normalise;
  const value = read(key.text);
  return neighbours.filter((neighbour) => neighbour.shares(key.index, value, read));
}

function namingKey(candidate: Candidate, neighbours: readonly Neighbour[], options: TextOptions): Key {
  const { text } = candidate.field;
  const ranges = changingRanges(text, options);
  const kind = candidate.kind === "changing" ? "text" : candidate.kind;
  const key = toKey(candidate, kind, without(text, ranges) === "" ? [] : ranges);
  return kind === "identifier" && sharing(key, neighbours, options).length > 0
    ? { ...key, kind: "name" }
    : key;
}

function checkArguments(fields: readonly Field[], neighbours: unknown, written: readonly number[]): void {
  if (!Array.isArray(neighbours)) throw new TypeError("neighbours must be a list of readings");
  const stray = written.find((index) => fields[index] === undefined);
  if (stray !== undefined)
    throw new RangeError(`written names field ${stray}, but the record has ${fields.length}`);
}

/** Picks the fields that name a record, and as few others as it takes to tell it from its neighbours. */
export function selectKeys<A, B>(
  record: Reading<A>,
  neighbours: readonly Reading<B>[],
  options: SelectOptions = {},
): KeySelection {
  const fields = toFields(record, "record");
  checkArguments(fields, neighbours, options.written ?? []);
  const others = lineUp(
    fields,
    neighbours.map((neighbour, index) => toFields(neighbour, `neighbours[${index}]`)),
  );
  const written = new Set(options.written);
  const candidates = judgeFields(fields, others, options).map(
    (judged, index): Candidate => ({
      ...judged,
      index,
      field: fields[index] ?? { text: "" },
      written: written.has(index),
    }),
  );

  const filled = candidates.filter(({ field }) => field.text.trim() !== "");
  const naming = candidates.filter(names);
  const unwritten = naming.filter((candidate) => !candidate.written);
  // A record whose only name is about to be rewritten is still found by that name.
  const chosen = filled.length === 1 ? filled : unwritten.length > 0 ? unwritten : naming;
  const keys = new Map(chosen.map((candidate) => [candidate.index, namingKey(candidate, others, options)]));
  let rivals = [...keys.values()].reduce((left, key) => sharing(key, left, options), others);

  const spare = filled.filter(canBreakTie).sort((a, b) => unsteadiness(a) - unsteadiness(b));
  for (const candidate of spare) {
    if (rivals.length === 0) break;
    const held = keys.get(candidate.index);
    if (held && (!held.volatile || hasElapsedTime(held.text, options))) continue;
    const key = toKey(
      candidate,
      held || !names(candidate) ? "text" : namingKey(candidate, others, options).kind,
    );
    const left = sharing(key, rivals, options);
    if (left.length < rivals.length) keys.set(key.index, key);
    rivals = left;
  }

  const distinct = rivals.length === 0;
  const option = filled.length === 1 && (filled[0]?.kind === "text" || (distinct && others.length > 0));
  const sorted = [...keys.values()]
    .sort((a, b) => a.index - b.index)
    .map((key): Key => (isPartial(key.text, options) ? { ...key, partial: true } : key));
  return {
    keys: sorted,
    omitted: candidates
      .filter(({ index }) => !keys.has(index))
      .map((each) => ({ index: each.index, reason: reasonFor(each) })),
    distinct,
    whole: sorted.every((key) => !key.partial) || sorted.some((key) => isAnchor(key, options)),
    generic: naming.length === 0 && !option,
  };
}
