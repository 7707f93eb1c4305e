import type { Field } from "./appearance";

/** One text of a record at the grain of keys: "Jane Sample (MRN P1)" is a field of two parts. */
export interface Part extends Field {
  /** Its place among the texts of its column or slot. */
  nth: number;
  /** The field that it is from, and all the parts of that. */
  field: Field;
  siblings: readonly string[];
}

/** Cuts a record into parts, the same way when keys are chosen and when they are compared. */
export function partsOfRecord(fields: readonly Field[], split: (text: string) => string[]): Part[] {
  const parts: Part[] = [];
  for (const field of fields) {
    const siblings = split(field.text);
    for (const text of siblings) {
      const before = parts.findLast((part) => part.slot === field.slot && part.label === field.label);
      parts.push({
        text,
        label: field.label,
        slot: field.slot,
        nth: before ? before.nth + 1 : 0,
        field,
        siblings,
      });
    }
  }
  return parts;
}

/** The texts of a field's cell: all of its column, or else the field and what its own element holds beside it. */
export function cellOf(field: Field, fields: readonly Field[]): Field[] {
  const { slot, label } = field;
  if (slot.startsWith("column")) return fields.filter((it) => it.slot === slot);
  if (label !== undefined) return fields.filter((it) => it.slot === slot && it.label === label);
  const isOutside = (it: Field) => !it.slot.startsWith(`${slot}>`);
  const at = fields.indexOf(field);
  const end = fields.findIndex((it, index) => index > at && isOutside(it));
  const start = fields.findLastIndex((it, index) => index < at && isOutside(it));
  return fields.slice(start + 1, end < 0 ? undefined : end);
}
