import type { Cell, Reading } from "./table";

export type DateOrder = "dmy" | "mdy";

const MIDNIGHT = /[T ](00?:00(:00(\.0+)?)?|12:00(:00)? ?AM)(Z|\+00:?00)?$/i;
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(Date.UTC(2001, month)).toLocaleString("en", { month: "long", timeZone: "UTC" }).toLowerCase(),
);

function isoDate(year = "", month = "", day = ""): string | undefined {
  const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^\d{4}-\d\d-\d\d$/.test(iso) && new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}

/** The text as 2026-07-08, if it is a date in this order. A year first or a month's name needs no order. */
function dateIn(text: string, order: DateOrder): string | undefined {
  const tidy = text
    .normalize("NFKC")
    .replace(MIDNIGHT, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const parts = tidy
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .split(/[\s./,\-年月日]+/)
    .filter(Boolean);
  const named = parts.findIndex((part) => /^\p{L}{3,}$/u.test(part));
  if (parts.length !== 3) return undefined;
  if (named >= 0)
    parts[named] = String(MONTHS.findIndex((it) => it.startsWith(parts[named]?.toLowerCase() ?? "")) + 1);
  const [first = "", second, third] = parts;
  if (first.length === 4) return isoDate(first, second, third);
  const monthFirst = named >= 0 ? named === 0 : order === "mdy";
  return monthFirst ? isoDate(third, first, second) : isoDate(third, second, first);
}

/** Reads a column's cells as dates. Without `given`, the cells that can be read only one way decide for all. */
export function dateReader(column: readonly Cell[], given?: DateOrder): (cell: Cell) => Reading {
  const texts = column.flatMap((cell) => (cell.date === undefined ? cell.text : []));
  const both = ["dmy", "mdy"] as const;
  const shown = both.filter((order, at) =>
    texts.some((text) => dateIn(text, order) && !dateIn(text, both[1 - at] ?? order)),
  );
  const orders = given ? [given] : shown.length === 1 ? shown : both;

  return ({ text, date }) => {
    if (date !== undefined) return { value: date };
    const [value, other] = new Set(orders.flatMap((order) => dateIn(text, order) ?? []));
    if (value === undefined)
      return { problem: `holds "${text}", which is no date with a four-digit year, such as 2026-07-08` };
    return other === undefined
      ? { value }
      : {
          problem: `holds "${text}", which may be ${value} or ${other}. Settle it with --date-order dmy or --date-order mdy`,
        };
  };
}

/** A stored date for a parameter that takes any text, where the sheet does not say how it is written. */
export function spellDate(date: string, order?: DateOrder): Reading {
  const [year, month, day] = date.split("-");
  if (order) return { value: order === "dmy" ? `${day}/${month}/${year}` : `${month}/${day}/${year}` };
  return {
    problem: `holds the date ${date}, in no fixed spelling. Format the column as it is to be typed, or give --date-order`,
  };
}
