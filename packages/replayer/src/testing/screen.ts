import type { Appearance, Block, Candidate, ControlState, Field } from "@flow/ir";
import type { FormProblem } from "@flow/ir/internal";

/** A control of a scripted screen. A script may change any of this while it shows. */
export interface ScriptedControl extends Appearance, ControlState {
  /** The row that it stands in, as text by column title. */
  row?: Record<string, string>;
  disabled?: boolean;
  covered?: boolean;
  required?: boolean;
  /** What a click or a key on it does. For a field, what follows an entry. */
  run?(): void;
}

/** What a scripted window shows. */
export interface Screen {
  url?: string;
  /** A block with no role is plain text, and one with no place has its role for a place. */
  blocks?: (Partial<Block> & { text: string })[];
  controls?: ScriptedControl[];
  /** The shape of its rows, as a workflow names it. */
  shape?: string;
}

export type RefOf = (control: ScriptedControl) => string;

export function fieldsOf({ row = {} }: ScriptedControl): Field[] {
  return Object.entries(row).map(([label, text], at) => ({ label, text, slot: `column ${at + 1}` }));
}

export function stateOf({ value, checked, options }: ScriptedControl): ControlState {
  return { value, checked, options, code: options?.find(({ label }) => label === value)?.code };
}

export function candidatesOf({ url, controls = [], shape = "row" }: Screen, refOf: RefOf): Candidate[] {
  const origin = url && new URL(url).origin;
  return controls.map((control) => {
    const { row, disabled, covered, required, run, value, code, checked, options, ...sight } = control;
    // The controls of one row share its object.
    const offset = controls.findIndex((it) => it.row === row);
    const ref = `row of ${refOf(controls[offset] ?? control)}`;
    const record = row && { ref, list: "rows", shape, offset, fields: fieldsOf(control) };
    return { ref: refOf(control), sight, group: record?.ref ?? "form", origin, record, ...stateOf(control) };
  });
}

export function blocksOf({ blocks = [], controls = [] }: Screen, refOf: RefOf): Block[] {
  const texts = blocks.map(({ role = "text", place = role, ...rest }): Block => ({ role, place, ...rest }));
  const rows = [...new Set(controls.flatMap(({ row }) => (row ? [row] : [])))].map(
    (row): Block => ({ role: "text", place: "row", listed: true, text: Object.values(row).join("\t") }),
  );
  const fields = controls.flatMap((it): Block[] =>
    it.value === undefined
      ? []
      : [
          {
            role: "field",
            place: "field",
            label: it.name ?? it.label,
            text: it.type === "password" ? "" : it.value,
            ref: refOf(it),
          },
        ],
  );
  return [...texts, ...rows, ...fields];
}

export function emptyFieldsOf({ controls = [] }: Screen): FormProblem[] {
  return controls
    .filter(({ required, value, checked }) => required && !value && !checked)
    .map(({ name, label }) => ({ field: name ?? label ?? "", problem: "empty" }));
}

/** What its form would submit, by each control's `field`. */
export function valuesOf({ controls = [] }: Screen): Record<string, string> {
  const entries = controls.flatMap((it) => {
    const value = it.checked === undefined ? (stateOf(it).code ?? it.value) : it.checked ? "on" : undefined;
    return it.field && value !== undefined ? [[it.field, value] as const] : [];
  });
  return Object.fromEntries(entries);
}
