import type { Cell, Reading } from "./table";

export type DecimalMark = "." | ",";

const AMOUNT =
  /^(?<before>[-+(]?)(?:\p{Sc}|[A-Z]{3})?(?<inner>-?)(?<digits>[\d.,']+)(?:\p{Sc}|[A-Z]{3})?(?<after>[-)]?)$/u;
/** Thousands, or the lakhs of India. */
const WHOLE = /^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d\d)+_\d{3})$/;

/** The text as a plain number, if it is one under this decimal mark. */
function numberIn(text: string, mark: DecimalMark): string | undefined {
  const tidy = text
    .normalize("NFKC")
    .replace(/(?<=\d)[\s’](?=\d)/g, "'")
    .replace(/\s/g, "")
    .replace(/[−–]/g, "-");
  const { before = "", inner, digits, after } = AMOUNT.exec(tidy)?.groups ?? {};
  const [whole = "", fraction, rest] = digits?.split(mark) ?? [];
  const grouped = whole.replace(/[.,']/g, "_");
  if (!digits || rest !== undefined || !WHOLE.test(grouped) || !/^\d*$/.test(fraction ?? ""))
    return undefined;
  const signs = `${before.replace("+", "")}${inner}${after}`;
  if (!/\d/.test(digits) || !["", "-", "()"].includes(signs)) return undefined;
  return `${signs && "-"}${grouped.replaceAll("_", "") || "0"}${fraction ? `.${fraction}` : ""}`;
}

/** Reads a column's cells as numbers. Without `given`, the cells that can be read only one way decide for all. */
export function numberReader(column: readonly Cell[], given?: DecimalMark): (cell: Cell) => Reading {
  const texts = column.flatMap((cell) => (cell.number === undefined ? cell.text : []));
  const shows = (mark: DecimalMark, other: DecimalMark) =>
    texts.some((text) => text.includes(mark) && numberIn(text, mark) && !numberIn(text, other));
  const shown = [...(shows(".", ",") ? (["."] as const) : []), ...(shows(",", ".") ? ([","] as const) : [])];
  const marks: readonly DecimalMark[] = given ? [given] : shown.length === 1 ? shown : [".", ","];

  return ({ text, number }) => {
    if (number !== undefined) {
      // The zeros that the sheet shows are kept, and the digits that it hides are too.
      const asShown = numberIn(text, ".");
      return { value: asShown !== undefined && Number(asShown) === Number(number) ? asShown : number };
    }
    const [value, other] = new Set(marks.flatMap((mark) => numberIn(text, mark) ?? []));
    if (value === undefined)
      return {
        problem: text === "" ? "is empty, and must be a number" : `holds "${text}", which is no number`,
      };
    return other === undefined
      ? { value }
      : {
          problem: `holds "${text}", which may be ${value} or ${other}. Settle it with --decimal point or --decimal comma`,
        };
  };
}
