import { currenciesOf, type DecimalMark, plainDigits, readNumber } from "@flow/locale";
import type { Cell, Reading } from "./table";

export interface NumberColumn {
  /** Without it, the column's cells decide. */
  decimal?: DecimalMark;
  /** The mark that the file's delimiter suggests. */
  usualMark?: DecimalMark;
  /** The header, which may name the currency. */
  title?: string;
}

interface Amount {
  value: string;
  unit: string;
}

const MARKS = [".", ","] as const;
/** From here on, a spreadsheet shows a number with an exponent and drops its last digits. */
const LONG_EXPONENT = 11;

/** The text under one decimal mark, with the zeros that it shows. */
function amountIn(text: string, decimal: DecimalMark): Amount | undefined {
  if ((decimal === "." ? /^-?\d+(\.\d+)?$/ : /^-?\d+$/).test(text)) return { value: text, unit: "" };
  // Elsewhere "EUR100" may be an identifier. Here it must be a number.
  const spaced = text.replace(/(?<=^[-+(]?[A-Z]{3})(?=[-\d])/, " ");
  const [reading] = readNumber(spaced, { decimal, exponent: true });
  if (!reading || /\de[-+]?\d/i.test(text)) return reading;
  const [whole, fraction = ""] = reading.value.split(".");
  const shown =
    new RegExp(`[${decimal}\u066b](\\d+)\\D*$`).exec(plainDigits(text.normalize("NFKC")))?.[1] ?? "";
  return { ...reading, value: shown.length > fraction.length ? `${whole}.${shown}` : reading.value };
}

/** The marks under which a column is read: one, if its cells show it beyond a slip of the hand. */
function marksOf(texts: readonly string[], usual: DecimalMark | undefined): readonly DecimalMark[] {
  const marked = texts.filter((text) => /[.,]/.test(text) && !/\de[-+]?\d/i.test(text));
  const fits = marked.map((text) => ({ text, marks: MARKS.filter((mark) => amountIn(text, mark)) }));
  const witnesses = fits.filter(({ marks }) => marks.length === 1);
  const [mark, rival] = new Set(witnesses.flatMap(({ marks }) => marks));
  if (!mark || rival) return MARKS;
  // "12.5" may be a stray among "1.250". A cell that itself has a mark before three digits shows what that means.
  const isShown = witnesses.some(({ text }) => /[.,]\d{3}(?!\d)/.test(text));
  const areMost = witnesses.length > Math.max(1, fits.filter(({ marks }) => marks.length === 2).length);
  return isShown || (usual ? usual === mark : areMost) ? [mark] : MARKS;
}

/** Says why a unit cannot be dropped from a column whose cells have these units. */
function unitChecker(units: ReadonlySet<string>, title: string): (unit: string) => string | undefined {
  const meaningsOf = (unit: string) => (currenciesOf(unit).length > 0 ? currenciesOf(unit) : [unit]);
  const agree = (one: string, other: string) => meaningsOf(one).some((it) => meaningsOf(other).includes(it));
  const named = (title.match(/\p{Lu}*\p{Sc}|\b[A-Z]{3}\b/gu) ?? []).filter(
    (it) => currenciesOf(it).length > 0,
  );
  return (unit) => {
    if (named.length > 0)
      return named.some((it) => agree(it, unit)) ? undefined : `but the header says ${named.join(", ")}`;
    const other = [...units].find((it) => !agree(it, unit));
    return other && `beside amounts in ${other}`;
  };
}

/** Reads a column's cells as plain numbers. One currency throughout is dropped, and any other unit is a problem. */
export function numberReader(column: readonly Cell[], options: NumberColumn = {}): (cell: Cell) => Reading {
  const { decimal, usualMark, title = "" } = options;
  const texts = column.flatMap((cell) => (cell.number === undefined ? cell.text : []));
  const marks = decimal ? [decimal] : marksOf(texts, usualMark);
  const unitOf = ({ text }: Cell) =>
    /[^-\d.,\s]/.test(text) ? ((amountIn(text, ".") ?? amountIn(text, ","))?.unit ?? "") : "";
  // A format's own unit, as in 7.5 "h", changes nothing in what is stored.
  const isDropped = (cell: Cell, unit: string) =>
    currenciesOf(unit).length > 0 || (cell.number !== undefined && !/\p{Sc}/u.test(unit));
  const units = column.flatMap((cell) => {
    const unit = unitOf(cell);
    return unit && isDropped(cell, unit) ? unit : [];
  });
  const clashOf = unitChecker(new Set(units), title);

  return (cell) => {
    const { text, number, date, merged } = cell;
    if (merged) return { problem: mergedProblem(merged) };
    if (date !== undefined) return { problem: `holds the date ${date}, and must be a number` };
    const unit = unitOf(cell);
    if (unit && !isDropped(cell, unit))
      return {
        problem: `holds "${text}", and "${unit}" is no currency, so it may change the amount. Write the plain number`,
      };
    const clash = unit && clashOf(unit);
    if (clash)
      return {
        problem: `holds "${text}", ${clash}. Flow enters only the number, so keep to one unit in a sheet`,
      };
    if (number !== undefined) {
      // The zeros that the sheet shows are kept, and the digits that it hides are too.
      const asShown = amountIn(text, ".")?.value;
      return { value: asShown !== undefined && Number(asShown) === Number(number) ? asShown : number };
    }
    const cut = cutShort(text, LONG_EXPONENT);
    if (cut) return { problem: cut };
    const [value, other] = new Set(marks.flatMap((mark) => amountIn(text, mark)?.value ?? []));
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

export const mergedProblem = (range: string) =>
  `is merged over ${range}, so its number may be meant once or for each row. Unmerge it, and give each row its own`;

/** The problem of a text such as 1.23457E+19, whose exponent is at least `from` and reaches past its digits. */
export function cutShort(text: string, from = 0): string | undefined {
  const [, digits = "", power] = /^-?\d(?:[.,](\d+))?E\+(\d+)$/.exec(text.trim()) ?? [];
  return Number(power) > digits.length && Number(power) >= from
    ? `holds ${text}, a long number that a spreadsheet has cut short. Format the column as text, and enter it again`
    : undefined;
}
