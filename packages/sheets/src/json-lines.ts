import { messageOf } from "@flow/ir/internal/text";
import { parseNumber } from "@flow/locale";
import { isLosslessNumber, parse } from "lossless-json";
import { type Cell, LIMITS, requireWithin, SheetError, type Source } from "./table";

/** One object a line, or one list of objects. The header is every field that any of them has. */
export function jsonLinesSource(text: string): Source {
  const isList = text.trimStart().startsWith("[");
  const records = isList ? itemsOf(text) : linesOf(text);
  const names = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))];
  requireWithin(0, names.length);
  const header = { number: 0, cells: names.map((text) => ({ text })) };
  const absent = { text: "", problem: "is missing" };
  const lines = records.map(({ number, fields }) => ({
    number,
    cells: names.map((name) => fields.get(name) ?? absent),
  }));
  return { keyed: isList ? "Item" : "Line", head: [header], lines: () => [header, ...lines] };
}

function linesOf(text: string) {
  const texts = text.split(/\r\n|\n|\r/);
  requireWithin(texts.length, 0);
  return texts.flatMap((line, at) => {
    const fault = `Line ${at + 1} is not a row of JSON Lines`;
    return line.trim() === "" ? [] : { number: at + 1, fields: orRefuse(fault, () => fieldsOf(parse(line))) };
  });
}

function itemsOf(text: string) {
  const items = orRefuse("It is not one list in JSON", () => [parse(text)].flat());
  requireWithin(items.length, 0);
  return items.map((item, at) => ({
    number: at + 1,
    fields: orRefuse(`Item ${at + 1} is no row`, () => fieldsOf(item)),
  }));
}

function orRefuse<Value>(fault: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const cause =
      error instanceof RangeError ? `it is nested deeper than ${LIMITS.depth} levels` : messageOf(error);
    throw new SheetError(`${fault}: ${cause}.`);
  }
}

function fieldsOf(value: unknown): Map<string, Cell> {
  if (!isObject(value)) throw new Error("it must be one object");
  return new Map(Object.entries(value).map(([name, field]) => [name, cellOf(field, 1)]));
}

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isLosslessNumber(value);

function cellOf(value: unknown, depth: number): Cell {
  if (depth > LIMITS.depth) throw new RangeError();
  if (isLosslessNumber(value))
    return {
      text: value.value,
      number: /e/i.test(value.value) ? parseNumber(value.value, { exponent: true }) : value.value,
    };
  if (typeof value !== "object" || value === null) return { text: String(value ?? "") };
  const items = Object.values(value).map((item) => cellOf(item, depth + 1));
  const text = items.map((item) => item.text).join("\n");
  return Array.isArray(value) ? { text, items } : { text, problem: "is an object, and not a value" };
}
