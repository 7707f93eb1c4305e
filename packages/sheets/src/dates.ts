import { plainDigits, readDate } from "@flow/locale";
import type { Cell, Reading } from "./table";

export type DateOrder = "dmy" | "mdy";
const ORDERS = ["dmy", "mdy"] as const;

/** The days that a text can be in this order. A moment with a zone falls on other days elsewhere. */
function daysIn(text: string, order: DateOrder): string[] {
  if (!/\d{4}/.test(plainDigits(text))) return [];
  return readDate(text, { order })
    .filter(({ date, time = "", offset }) => date.length === 10 && (!offset || !/[1-9]/.test(time)))
    .map(({ date }) => date);
}

/** Reads a column's cells as dates. Without `given`, the cells that can be read only one way decide for all. */
export function dateReader(column: readonly Cell[], given?: DateOrder): (cell: Cell) => Reading {
  const known = new Map<string, Record<DateOrder, string[]>>();
  function daysOf(text: string) {
    const days = known.get(text) ?? { dmy: daysIn(text, "dmy"), mdy: daysIn(text, "mdy") };
    known.set(text, days);
    return days;
  }
  const all = column.flatMap((cell) => (cell.date === undefined ? daysOf(cell.text) : []));
  const shown = ORDERS.filter((order) =>
    all.some((days) => days[order].length > 0 && (days.dmy.length === 0 || days.mdy.length === 0)),
  );
  const orders = given ? [given] : shown.length === 1 ? shown : ORDERS;

  return ({ text, date }) => {
    if (date !== undefined) return { value: date };
    const [value, other] = new Set(orders.flatMap((order) => daysOf(text)[order]));
    if (value === undefined)
      return { problem: `holds "${text}", which is no date with a four-digit year, such as 2026-07-08` };
    if (other === undefined) return { value };
    const fix =
      daysOf(text).dmy.length > 1
        ? "Write the month as a number"
        : "Settle it with --date-order dmy or --date-order mdy";
    return { problem: `holds "${text}", which may be ${value} or ${other}. ${fix}` };
  };
}
