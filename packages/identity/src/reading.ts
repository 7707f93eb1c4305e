/** What was read of one record: a line of text, a list of cells, or named fields. */
export type Reading = string | readonly string[] | Readonly<Record<string, string>>;

/** One text of a record. */
export interface Field {
  text: string;
  /** The column header or term, when the page gives one. */
  label?: string;
}

export interface TextOptions {
  now?: Date;
  locale?: string;
}

/** No row or card comes near these; they bound the work of one call. */
export const MAX_FIELDS = 100_000;
export const MAX_CHARACTERS = 10_000_000;

const typeName = (value: unknown) => (value === null ? "null" : typeof value);
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

function toField(cell: unknown, path: () => string): Field {
  if (typeof cell === "string") return { text: cell };
  if (typeof cell === "object" && cell !== null && "text" in cell && typeof cell.text === "string") {
    const label = "label" in cell ? cell.label : undefined;
    return typeof label === "string" && label.trim() !== ""
      ? { text: cell.text, label }
      : { text: cell.text };
  }
  throw new TypeError(`${path()} must be a string or a { text, label } field, not ${typeName(cell)}`);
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
  return Object.entries(reading).map(([label, text]) => {
    if (typeof text === "string") return { text, label };
    throw new TypeError(`${name}.${label} must be a string, not ${typeName(text)}`);
  });
}

/** `name` is the argument's name, for error messages. */
export function toFields(reading: Reading | readonly Field[], name: string): Field[] {
  const fields = listFields(reading, name);
  if (fields.length > MAX_FIELDS) {
    throw new RangeError(`${name} has ${fields.length} fields; the limit is ${MAX_FIELDS}`);
  }
  const size = fields.reduce((sum, field) => sum + field.text.length, 0);
  if (size > MAX_CHARACTERS)
    throw new RangeError(`${name} has ${size} characters; the limit is ${MAX_CHARACTERS}`);
  return fields;
}
