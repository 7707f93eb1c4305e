/** A missing value reads as an empty cell. */
export type Value = string | number | bigint | boolean | null | undefined;

/** What was read of one record: a line of text, a list of cells, or named fields. `T` lets it be an interface. */
export type Reading<T = Record<string, unknown>> =
  string | readonly (Value | Field)[] | { readonly [Label in keyof T]: Value };

/** One text of a record. */
export interface Field {
  text: string;
  /** The column header or term, when the page gives one. */
  label?: string;
}

export interface TextOptions {
  now?: Date;
  locale?: string | undefined;
}

/** No row or card comes near these; they bound the work of one call. */
export const MAX_FIELDS = 100_000;
export const MAX_CHARACTERS = 10_000_000;

const typeName = (value: unknown) => (value === null ? "null" : typeof value);
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

function textOf(value: unknown, path: () => string): string {
  if (value === null || value === undefined) return "";
  // Two long identifiers can round to one number, and every failed parse gives the same NaN.
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    throw new RangeError(`${path()} is ${value}, which is not exact; pass it as a string or a bigint`);
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw new TypeError(`${path()} must be a string, a number, a boolean or null, not ${typeName(value)}`);
}

function toField(cell: unknown, path: () => string): Field {
  if (typeof cell === "object" && cell !== null && "text" in cell && typeof cell.text === "string") {
    const label = "label" in cell ? cell.label : undefined;
    return typeof label === "string" && label.trim() !== ""
      ? { text: cell.text, label }
      : { text: cell.text };
  }
  return { text: textOf(cell, path) };
}

function listFields(reading: unknown, name: string): Field[] {
  if (typeof reading === "string") return [{ text: reading }];
  if (isList(reading)) return Array.from(reading, (cell, index) => toField(cell, () => `${name}[${index}]`));
  if (
    Object.prototype.toString.call(reading) !== "[object Object]" ||
    typeof reading !== "object" ||
    !reading
  ) {
    throw new TypeError(
      `${name} must be a string, a list of cells or a plain object, not ${typeName(reading)}`,
    );
  }
  return Object.entries(reading).map(([label, value]) => ({
    text: textOf(value, () => `${name}.${label}`),
    label,
  }));
}

/** `name` is the argument's name, for error messages. */
export function toFields(reading: unknown, name: string): Field[] {
  const fields = listFields(reading, name);
  if (fields.length > MAX_FIELDS) {
    throw new RangeError(`${name} has ${fields.length} fields; the limit is ${MAX_FIELDS}`);
  }
  const size = fields.reduce((sum, field) => sum + field.text.length, 0);
  if (size > MAX_CHARACTERS)
    throw new RangeError(`${name} has ${size} characters; the limit is ${MAX_CHARACTERS}`);
  return fields;
}
