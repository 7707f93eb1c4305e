import { type KeyKind, kindOf, selectKeys, splitField, stableText, type TextOptions } from "@flow/identity";
import type { Key } from "@flow/ir";
import {
  cellOf,
  type Part,
  partsOfRecord,
  type RecordedControl,
  SECRET_MARK,
  type TemplatePart,
} from "@flow/ir/internal";
import { bindKey } from "./binding";
import { DISTINCTIVE_LENGTH, type ParamValue } from "./inputs";
import { type Known, letters, mentions, same } from "./text";

/** A key, with what it read in the demonstration. */
export interface DemonstratedKey {
  key: Key;
  text: string;
  /** It is what the record is called: an identifier, or its own name and not, say, its doctor's. */
  primary: boolean;
}

export interface Pick {
  keys: DemonstratedKey[];
  /** A parameter selects the record, so a run may be about another one. */
  parameterised: boolean;
  /** The keys fit a neighbour too. */
  twins: boolean;
  /** The record's other texts. */
  data: string[];
  /** What the neighbours show and this record does not. */
  others: string[];
  notes: string[];
}

export interface PickOptions {
  id: string;
  reading: TextOptions;
  params?: readonly ParamValue[];
  /** The keys of records that parameters picked earlier. */
  subject?: readonly Known<TemplatePart>[];
  /** The parameters that later steps type or choose. */
  entered?: readonly ParamValue[];
  /** What the fields that later steps change held before. */
  overwritten?: readonly string[];
  /** The caption of the field that the next step fills. */
  caption?: string;
}

/** One text of the record, with what the neighbours show in its place. */
interface Column {
  part: Part;
  neighbours: string[];
}

export const overwriteNote = (text: string) =>
  `only "${text}" tells the record apart, and this workflow changes it. Make it a parameter: --param "old=${text}"`;

/** Chooses the keys of the record that a step picks, and binds parameters to them. */
export function pickOf(target: RecordedControl, options: PickOptions): Pick | undefined {
  if (!target.record) return undefined;
  const { reading, params = [], subject = [], entered = [], overwritten = [] } = options;
  const columns = columnsOf(target);
  const written = columns.flatMap(({ part }, index) =>
    overwritten.some((old) => same(old, part.text)) ? [index] : [],
  );
  const selection = selectKeys(
    columns.map(({ part: { text, label } }) => ({ text, label })),
    target.record.neighbours.map((_, row) =>
      columns.map(({ part, neighbours }) => ({ text: neighbours[row] ?? "", label: part.label })),
    ),
    { ...reading, written },
  );
  const ownName = ownNameOf(selection.keys);

  const found = columns.flatMap(({ part, neighbours }, index) => {
    const chosen = selection.keys.find((key) => key.index === index);
    const text = chosen?.volatile ? stableText(part.text, reading) : part.text;
    const kind: KeyKind =
      chosen?.kind ??
      (kindOf(part, reading) === "identifier" && !neighbours.includes(text) ? "identifier" : "text");
    const primary =
      kind === "identifier" ||
      ownName.includes(index) ||
      (chosen !== undefined && selection.keys.length === 1);
    // A value that is also entered later, and is not what the record is called, stands here by coincidence.
    const own = params.filter((param) => primary || !entered.includes(param));
    const byParam = bindKey(text, own, neighbours, chosen !== undefined);
    const bound = byParam ?? (chosen && bindKey(text, subject, neighbours, true));
    if (!chosen && !bound) return [];
    const { label, slot, nth, siblings } = part;
    const id = keyId(options.id, index, columns);
    // A row that opens a field of its own name is a line of a property sheet, and has no namesakes.
    const isTerm = !bound && kind === "name" && same(text, options.caption ?? "");
    const key: Key = {
      id,
      kind: isTerm ? "text" : kind,
      label,
      slot,
      nth,
      parts: siblings.length > 1 ? siblings.length : undefined,
      texts: mostTexts(target, part),
      equals: bound ?? text,
    };
    // An earlier subject's name on every row of its list does not say which row.
    const selects =
      bound !== undefined && (byParam !== undefined || !neighbours.some((it) => same(it, text)));
    return [{ key, text, primary, index, selects }];
  });

  // A surname without the given name, or a priority, narrows the choice and leaves the other keys in force.
  const selecting = found.filter((it) => it.selects);
  const named = ownName.length > 0 && ownName.every((index) => selecting.some((it) => it.index === index));
  const parameterised =
    named ||
    selecting.some((it) => (ownName.includes(it.index) ? false : it.primary || it.key.kind === "name"));
  const keys = found.map(({ key, text, primary }) => ({
    key: parameterised && typeof key.equals === "string" ? { ...key, equals: undefined } : key,
    text,
    primary,
  }));
  const own = columns.map(({ part }) => part.text);
  const others = new Set(columns.flatMap((column) => column.neighbours));
  return {
    keys,
    parameterised,
    twins:
      selecting.length === 0 &&
      target.record.neighbours.length > 0 &&
      (!selection.distinct || selection.generic),
    data: own.filter((text) => !keys.some((key) => same(key.text, text))),
    others: [...others].filter(
      (text) => text.length >= DISTINCTIVE_LENGTH && !own.some((it) => same(it, text)),
    ),
    notes: keys.flatMap(({ key, text }) => {
      if (typeof key.equals !== "string") return [];
      if (overwritten.some((old) => same(old, text))) return [overwriteNote(text)];
      const param = params.find((it) => it.text.length >= DISTINCTIVE_LENGTH && mentions(text, it.text));
      const note = `is only a part of "${text}", so every run still takes that record. To take another, make all of it a parameter.`;
      return param ? [`<${param.part.param}> ${note}`] : [];
    }),
  };
}

function mostTexts({ record }: RecordedControl, { slot }: Part): number {
  const rows = record ? [record.fields, ...record.neighbours] : [];
  const cells = rows.flatMap((fields) =>
    fields.flatMap((it) => (it.slot === slot ? cellOf(it, fields).length : [])),
  );
  return Math.max(1, ...cells);
}

function columnsOf(target: RecordedControl): Column[] {
  const rows = (target.record?.neighbours ?? []).map((fields) => partsOfRecord(fields, splitField));
  const inPlaceOf = (part: Part, row: Part[]) =>
    row.find((it) => it.slot === part.slot && it.label === part.label && it.nth === part.nth);
  const columns = partsOfRecord(target.record?.fields ?? [], splitField)
    .filter((part) => letters(part.text) && !part.text.includes(SECRET_MARK))
    .map((part) => ({ part, neighbours: rows.map((row) => inPlaceOf(part, row)?.text ?? "") }));
  return columns.length === 1
    ? columns
    : columns.filter((column, index) => !isAction(column, index === 0, target));
}

/** "Open" and "Edit" are what can be done with a record, not what it is called. */
function isAction({ part, neighbours }: Column, first: boolean, target: RecordedControl): boolean {
  const control = [target.sight, ...target.siblings].find((sight) => same(sight.name ?? "", part.text));
  if (!control || /^(text|gridcell)$/.test(control.role) || kindOf(part) === "identifier") return false;
  const others = neighbours.filter(Boolean);
  // Namesakes share a link's text too, but an action is one word or on nearly every row.
  const shared = neighbours.filter((text) => same(text, part.text)).length;
  const everywhere = shared > 1 && shared * 4 >= neighbours.length * 3;
  const reads = kindOf({ text: part.text });
  const common = others.length === 0 || (control.role === "generic" ? shared === others.length : shared > 0);
  if (first) return reads === "changing" && common;
  const fullName = reads === "name" && /\p{Lu}\S*,? \p{Lu}/u.test(part.text) && control.role !== "button";
  // This row's "Release" stands where the others say "Hold".
  const alternates =
    !/\d/.test(part.text) &&
    control.role !== "generic" &&
    (reads === "changing" ||
      control.type === "submit" ||
      (control.role === "button" && new Set(others).size * 2 <= others.length));
  return everywhere || (!fullName && (common || alternates));
}

/** The first name, by index, together with the next where the two are a given name and a surname. */
function ownNameOf(keys: readonly { index: number; kind: KeyKind; text: string }[]): number[] {
  const [first, second] = keys.filter((key) => key.kind === "name");
  if (!first) return [];
  const isLower = (text: string) => /^\p{Ll}/u.test(text);
  const paired =
    second?.index === first.index + 1 &&
    isLower(first.text) === isLower(second.text) &&
    [first, second].every((key) => !/\s/.test(key.text));
  return paired ? [first.index, second.index] : [first.index];
}

function keyId(step: string, index: number, columns: readonly Column[]): string {
  const slugs = columns.map(({ part }) =>
    (part.label ?? "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, ""),
  );
  const slug = slugs[index] ?? "";
  const shared = slug === "" || slugs.indexOf(slug) !== slugs.lastIndexOf(slug);
  return `${step}.${shared ? `${slug || "key"}-${index + 1}` : slug}`;
}
