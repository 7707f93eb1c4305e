import { kindOf } from "@flow/identity";
import {
  type Column,
  isBlankCell,
  isCurrency,
  outputValue,
  type TableOutput,
  type TableSample,
  unitOf,
} from "@flow/ir/internal";
import { decimalMark, totalLabel } from "@flow/locale";
import { typeOf } from "./outputs";

/** A table's columns with their types, which every one of the demonstrated cells must fit, and its key. */
export function tableOf({ titles, rows: all }: TableSample, locale?: string): TableOutput {
  const rows = all.filter((row) => !row.some((it) => totalLabel(it) === "is"));
  const cellsAt = (at: number) => rows.map((row) => row[at] ?? "");
  const columns = titles.map((title, at) =>
    columnOf(
      title,
      cellsAt(at).filter((it) => !isBlankCell(it)),
      locale,
    ),
  );
  const keys = ["identifier", "name"].flatMap((kind) =>
    columns.filter(({ title: label, type }, at) => {
      const cells = cellsAt(at);
      const isUnique = cells.length > 0 && new Set(cells).size === cells.length;
      return type === "text" && isUnique && cells.every((text) => text && kindOf({ text, label }) === kind);
    }),
  );
  return { type: "table", columns, key: keys[0]?.title };
}

function columnOf(title: string, cells: readonly string[], locale?: string): Column {
  const valuesAs = (column: Column) => cells.map((it) => outputValue(column, it));
  const fits = (column: Column) => cells.length > 0 && !valuesAs(column).includes(undefined);

  const isSpelledOut = cells.every((it) => /^\d{4}|\p{L}/u.test(it));
  const orders = isSpelledOut ? (["ymd"] as const) : (["dmy", "mdy"] as const);
  const [date, rival] = orders.map((order): Column => ({ title, type: "date", order })).filter(fits);
  // Dates that are all before the 13th do not show which number is the day.
  if (date) return rival ? { title, type: "text" } : date;

  const types = cells.map((it) => typeOf(it, title).type);
  const isAmount = (at: number) => types[at] === "number" && /\D/.test(cells[at] ?? "");
  const isNumber = types.every((it) => it === "number") || cells.some((_, at) => isAmount(at));
  const marks = ([".", ","] as const).filter((decimal) => fits({ title, type: "number", decimal }));
  const agree =
    new Set(marks.map((decimal) => String(valuesAs({ title, type: "number", decimal })))).size === 1;
  const declared = locale === undefined ? undefined : decimalMark(locale);
  const decimal = marks.length === 1 ? marks[0] : (declared ?? (agree ? "." : undefined));
  if (!isNumber || !decimal || !marks.includes(decimal) || cells.some((it) => /^0\d/.test(it)))
    return { title, type: "text" };
  const units = new Set(cells.map((it) => unitOf(it, decimal)).filter(Boolean));
  const isMixed = [...units].some((it) => !isCurrency(it)) && cells.some((it) => !unitOf(it, decimal));
  return units.size > 1 || isMixed ? { title, type: "text" } : { title, type: "number", decimal };
}
