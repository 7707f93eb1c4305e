import type { Appearance, Candidate, ControlState, Field } from "@flow/ir";

/** A control as a surface of your own knows it. */
export interface Control extends Appearance, ControlState {
  /** Your handle on it. It must never come to mean another control. */
  ref: string;
  /** The row that it stands in. Rows are taken to be in the order of their first controls. */
  row?: {
    /** As `ref`, for the row. */
    id: string;
    /** Its text, by column title. */
    cells: Readonly<Record<string, string>>;
    /** Which list it belongs to, where a screen has several. */
    list?: string;
  };
}

/** What `Surface.find` gives, from plain controls. `shape` is what the workflow calls a row. */
export function toCandidates(
  controls: readonly Control[],
  { origin, shape = "row" }: { origin?: string; shape?: string } = {},
): Candidate[] {
  const offsets = new Map<string, number>();
  return controls.map(({ ref, row, value, code, checked, lang, options, ...sight }, at) => {
    const candidate = { ref, sight, group: "form", origin, value, code, checked, lang, options };
    if (!row) return candidate;
    const { id, cells, list = "rows" } = row;
    const group = `${list} ${id}`;
    const offset = offsets.get(group) ?? at * ROW_PIXELS;
    offsets.set(group, offset);
    return { ...candidate, group, record: { ref: group, list, shape, offset, fields: fieldsOf(cells) } };
  });
}

/** The last look before an action: whether a row still shows the fields of `ActOptions.record`. */
export function showsRecord(
  cells: Readonly<Record<string, string>> = {},
  record: readonly Field[] = [],
): boolean {
  const shown = fieldsOf(cells);
  return record.every(({ slot, text }) => shown.some((it) => it.slot === slot && it.text === text));
}

/** Offsets are read as pixels, and two rows that stand very near are taken for one that was seen twice. */
const ROW_PIXELS = 20;

const fieldsOf = (cells: Readonly<Record<string, string>>): Field[] =>
  Object.entries(cells).map(([label, text], at) => ({ label, text, slot: `column ${at + 1}` }));
