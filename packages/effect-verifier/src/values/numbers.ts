import { parseNumber } from "@flow/locale";

/** An exact decimal: `units` / 10^`scale`. Floats would lose digits of big integers and of money. */
export interface Decimal {
  units: bigint;
  scale: number;
}

export function storedNumber(text: string): Decimal | undefined {
  const [, sign, whole = "", fraction = "", exponent = "0"] =
    /^([+-]?)(\d{0,400})(?:\.(\d{0,400}))?(?:e([+-]?\d{1,3}))?$/i.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  return { units: BigInt(`${sign}${whole}${fraction}`), scale: fraction.length - Number(exponent) };
}

/** A number as a person enters it: "$1,234.50", "1.234,50 €". `decimal` settles "1,234" and "1.234". */
export function enteredNumber(text: string, decimal: "." | "," = "."): Decimal | undefined {
  const value = parseNumber(text, { decimal }) ?? parseNumber(text);
  return value === undefined ? undefined : storedNumber(value);
}

/** A cell's number, which a table in a file may spell as a person does: "37,25". */
export function cellNumber(cell: string, decimal?: "." | ","): Decimal | undefined {
  return (
    storedNumber(cell) ??
    (/^[-\d.,' ]+$/.test(cell) && cell.includes(",") ? enteredNumber(cell, decimal) : undefined)
  );
}

export const inCents = (amount: Decimal): Decimal => ({ ...amount, scale: amount.scale - 2 });

export function subtract(left: Decimal, right: Decimal): Decimal {
  const scale = Math.max(left.scale, right.scale);
  const widen = (value: Decimal) => value.units * 10n ** BigInt(scale - value.scale);
  return { units: widen(left) - widen(right), scale };
}

/** A double keeps 15 decimal digits; a longer fraction is the residue of binary arithmetic. */
const FLOAT_DIGITS = 15;

/** How far a stored number moved, or undefined when either is no number. */
export function movement(from: string | null, to: string | null): Decimal | undefined {
  const [before, after] = [from ?? "0", to ?? ""].map((text) => {
    const isResidue = /\.\d*(0{6}|9{6})\d{1,3}$/.test(text) && text.length > FLOAT_DIGITS;
    return cellNumber(isResidue ? Number(text).toPrecision(FLOAT_DIGITS - 2) : text);
  });
  return before && after && subtract(after, before);
}

export function sameNumber(left: Decimal | undefined, right: Decimal | undefined): boolean {
  return left !== undefined && right !== undefined && subtract(left, right).units === 0n;
}

export function showNumber({ units, scale }: Decimal): string {
  return `${units}e${-scale}`;
}
