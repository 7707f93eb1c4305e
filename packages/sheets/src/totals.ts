import {
  addsUp,
  CHANCE_TERMS,
  type DecimalMark,
  readDate,
  readNumber,
  tooSmallForTotal,
  totalLabel,
} from "@flow/locale";
import { type Cell, EMPTY, isFilled, type Line } from "./table";

/** A row that is, or may be, about the other rows. */
export interface Total {
  at: number;
  /** The end of a sentence about the cell. */
  sign: string;
  /** Its file says so. */
  proven?: boolean;
}

/** So many cells tell whether a column holds numbers. */
const SAMPLE = 20;

function amountOf({ number, date, text }: Cell, decimal?: DecimalMark): number | undefined {
  if (date !== undefined || !/\p{Nd}/u.test(text)) return undefined;
  if (number !== undefined || /^-?\d+$/.test(text)) return Number(number ?? text);
  const [reading] = [...readNumber(text, { decimal, exponent: true }), ...readNumber(text)];
  return reading && Number(reading.value);
}

interface Tally {
  sum: number;
  terms: number;
}
const tally = (): Tally => ({ sum: 0, terms: 0 });
function add(to: Tally, value = 0): void {
  to.sum += value;
  if (value !== 0) to.terms++;
}
const makes = (it: Tally, value: number | undefined) => it.terms > 1 && addsUp(it, value);

const templateOf = (text: string) => text.trim().replace(/\p{Nd}+/gu, "0");

/** Tells whether a row that adds up is laid out as a total is, as the other rows are, or neither. */
function layoutJudge(lines: readonly Line[], width: number) {
  const columns = Array.from({ length: width }, (_, at) => at);
  const blanks = columns.map((at) => lines.filter(({ cells }) => !isFilled(cells[at])).length);
  const templates = new Map<number, Map<string, number>>();
  function timesSeen(at: number, text: string): number {
    const seen = templates.get(at) ?? new Map<string, number>();
    if (!templates.has(at))
      for (const { cells } of lines) {
        const template = templateOf(cells[at]?.text ?? "");
        seen.set(template, (seen.get(template) ?? 0) + 1);
      }
    templates.set(at, seen);
    return seen.get(templateOf(text)) ?? 0;
  }
  // An identifier, an address, a date, or what most rows hold, is no label.
  const isData = ({ text, date }: Cell, at: number) =>
    date !== undefined ||
    /^\S*[\p{Nd}@]\S*$/u.test(text.trim()) ||
    timesSeen(at, text) * 2 > lines.length ||
    readDate(text).length > 0;

  return ({ cells }: Line, summed: readonly number[]): "total" | "row" | "unclear" => {
    const others = columns.filter((at) => !summed.includes(at));
    const filled = others.filter((at) => isFilled(cells[at]));
    const labels = filled.filter((at) => !isData(cells[at] ?? EMPTY, at));
    const hasGap = others.some((at) => !filled.includes(at) && (blanks[at] ?? 0) * 2 < lines.length);
    if (hasGap) return filled.length - labels.length < 2 && filled.length < 3 ? "total" : "row";
    return filled.length > 1 || labels.length < filled.length ? "row" : "unclear";
  };
}

const labelIn = ({ cells }: Line, how: "is" | "has") =>
  cells.findIndex(({ text }) => (how === "is" ? totalLabel(text) === "is" : totalLabel(text) !== undefined));

/** The rows in which one column adds up others: those since the last total, all above, or for the first all below. */
function sumsIn(values: readonly (number | undefined)[], isTotal: (row: number) => boolean): number[] {
  const [group, plain, all, below] = [tally(), tally(), tally(), tally()];
  for (const value of values.slice(1)) add(below, value);
  const found: number[] = [];
  for (const [row, value] of values.entries()) {
    const adds = (row === 0 ? [below] : [group, plain, all]).some((it) => makes(it, value));
    if (adds) found.push(row);
    if (adds && isTotal(row)) Object.assign(group, tally());
    else for (const it of [group, plain]) add(it, value);
    add(all, value);
  }
  return found;
}

/**
 * Finds totals by their formulas, by arithmetic and by layout. A word such as "Total" only adds suspects.
 * `wanted` are the columns that are read, and `amounts` those of them that must hold numbers.
 */
export function findTotals(
  lines: readonly Line[],
  { width, wanted, amounts }: { width: number; wanted: readonly number[]; amounts: readonly number[] },
): Map<Line, Total> {
  const numeric = Array.from({ length: width }, (_, at) => at).filter((at) => {
    const sample = lines
      .slice(0, SAMPLE)
      .flatMap(({ cells }) => (isFilled(cells[at]) ? (cells[at] ?? []) : []));
    return (
      amounts.includes(at) || sample.filter((cell) => amountOf(cell) !== undefined).length * 2 > sample.length
    );
  });
  const layoutOf = layoutJudge(lines, width);
  const totals = new Map<Line, Total>();

  // "1.250" has two readings, and a column with a mark in it is tried under both.
  const readings = numeric.flatMap((at) => {
    const cells = lines.map((line) => line.cells[at] ?? EMPTY);
    const isTwofold = cells.some(
      ({ text, number }) => number === undefined && /[.,]\d{3}(?![\d.,])/.test(text),
    );
    const marks: DecimalMark[] = isTwofold ? [".", ","] : ["."];
    return marks.map((mark) => ({ at, values: cells.map((cell) => amountOf(cell, mark)) }));
  });
  // In a column that numbers the rows, 1 and 2 make 3.
  const columns = readings.filter(
    ({ at, values }) => amounts.includes(at) || !values.every((it, row) => it === row + 1),
  );
  const sums = columns.map(({ at, values }) => ({ at, rows: new Set(sumsIn(values, () => true)) }));

  for (const { at, values } of columns) {
    const last = values.findLastIndex((value) => value !== undefined);
    const whole = tally();
    for (const value of values.slice(0, last)) add(whole, value);
    const suspicion = (row: number) => {
      const line = lines[row];
      if (!line || labelIn(line, "has") >= 0) return "total";
      if (row === last && whole.terms > CHANCE_TERMS && wanted.includes(at)) return "unclear";
      return layoutOf(line, [at, ...sums.flatMap((it) => (it.rows.has(row) ? it.at : []))]);
    };
    const found = sumsIn(values, (row) => suspicion(row) !== "row").filter((row) => suspicion(row) !== "row");
    // Between other rows, a bare coincidence is a subtotal only if the last row is a total that leaves it out.
    const hasGroups = found.includes(last) && !makes(whole, values[last]);
    for (const row of found) {
      const line = lines[row];
      if (line && !totals.has(line) && (hasGroups || row === 0 || row === last || suspicion(row) === "total"))
        totals.set(line, { at, sign: `holds ${line.cells[at]?.text.trim()}, the sum of other rows` });
    }
  }

  const tooSmall = columns.map(({ values }) => tooSmallForTotal(values));
  for (const [row, line] of lines.entries()) {
    const { cells } = line;
    const proof = wanted.find((at) => cells[at]?.summary === "sum");
    const at = proof ?? cells.findIndex((cell) => cell.summary);
    if (at >= 0)
      totals.set(line, {
        at,
        sign: "holds a formula over other rows of its column",
        proven: proof !== undefined,
      });
    else if (!totals.has(line) && numeric.some((it) => isFilled(cells[it]))) {
      const label = labelIn(line, "is");
      const layout = label < 0 ? "row" : layoutOf(line, numeric);
      if (
        layout === "total" ||
        (layout === "unclear" && !(tooSmall.length > 0 && tooSmall.every((it) => it(row))))
      )
        totals.set(line, { at: label, sign: `says "${cells[label]?.text.trim()}"` });
    }
  }
  return totals;
}
