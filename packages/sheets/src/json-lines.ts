import { isLosslessNumber, parse } from "lossless-json";
import { type Cell, LIMITS, messageOf, requireWithin, SheetError, type Source } from "./table";

/** One object a line. The header is every field that any of them has. */
export function jsonLinesSource(text: string): Source {
  const texts = text.split(/\r\n|\n|\r/);
  requireWithin(texts.length, 0);
  const records = texts.flatMap((line, at) =>
    line.trim() === "" ? [] : [{ number: at + 1, fields: fieldsOf(line, at + 1) }],
  );
  const names = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))];
  requireWithin(0, names.length);
  const header = { number: 0, cells: names.map((text) => ({ text })) };
  const absent = { text: "", problem: "is missing" };
  const lines = records.map(({ number, fields }) => ({
    number,
    cells: names.map((name) => fields.get(name) ?? absent),
  }));
  return { keyed: true, head: [header], lines: () => [header, ...lines] };
}

function fieldsOf(line: string, number: number): Map<string, Cell> {
  try {
    const value = parse(line);
    if (!isObject(value)) throw new Error("it must be one object");
    return new Map(Object.entries(value).map(([name, field]) => [name, cellOf(field, 1)]));
  } catch (error) {
    const cause =
      error instanceof RangeError ? `it is nested deeper than ${LIMITS.depth} levels` : messageOf(error);
    throw new SheetError(`Line ${number} is not a row of JSON Lines: ${cause}.`);
  }
}

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isLosslessNumber(value);

function cellOf(value: unknown, depth: number): Cell {
  if (depth > LIMITS.depth) throw new RangeError();
  if (isLosslessNumber(value))
    return { text: value.value, number: /e/i.test(value.value) ? undefined : value.value };
  if (typeof value !== "object" || value === null) return { text: String(value ?? "") };
  const items = Object.values(value).map((item) => cellOf(item, depth + 1));
  const text = items.map((item) => item.text).join("\n");
  return Array.isArray(value) ? { text, items } : { text, problem: "is an object, and not a value" };
}
