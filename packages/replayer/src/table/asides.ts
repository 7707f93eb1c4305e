import { type Column, isBlankCell, outputValue, type TableOutput } from "@flow/ir/internal";
import { addsUp, CHANCE_TERMS, tooSmallForTotal, totalLabel } from "@flow/locale";
import { type Halt, halt } from "../halt";
import { keyAt, type Row } from "./parts";

type Line = Pick<Row, "cells" | "spans">;

/** A subtotal, a tax and a total. */
const SUMMARY_ROWS = 3;

/** A row that lacks what names the others, or has a label in its place. */
interface Suspect {
  at: number;
  /** A cell is a word such as "Total", or only has one, as "Total Energies" does. */
  label?: "is" | "has";
  /** The texts that it has beside that. */
  texts: number;
  /** It leaves a text out that most rows have. */
  hasGap: boolean;
}

/**
 * The rows without the totals, the titles of groups and the footnotes that stand among them. A row that may be a record
 * or one of those halts the run.
 */
export function withoutAsides<It extends Line>(rows: readonly It[], output: TableOutput): It[] | Halt {
  const { columns } = output;
  const worded = columns.flatMap(({ type }, at) => (type === "number" ? [] : at));
  // A short table may have more rows of sums than records.
  const body = rows.slice(0, Math.max(2, rows.length - SUMMARY_ROWS));
  const usual = worded.filter((at) => body.filter(({ cells }) => cells[at]).length * 2 >= body.length);
  const lead = keyAt(output) < 0 ? (usual[0] ?? -1) : keyAt(output);
  const nameOf = ({ cells }: Line) => cells[lead] ?? "";
  const isCode = (text: string) => /^\S*\d\S*$/.test(text);

  const suspects = rows.flatMap((row, at): Suspect[] => {
    if (lead < 0 || isCode(nameOf(row))) return [];
    const texts = worded.flatMap((it) => row.cells[it] || []);
    const labels = (nameOf(row) ? [nameOf(row)] : texts).map(totalLabel);
    const label = (["is", "has"] as const).find((how) => labels.includes(how));
    const isFootnote = at === rows.length - 1 && row.cells.filter(Boolean).length === 1 && columns.length > 1;
    if (!label && nameOf(row) && !row.spans && !isFootnote) return [];
    const hasGap = usual.some((it) => !row.cells[it]);
    return [{ at, label, texts: texts.length - Number(label !== undefined), hasGap }];
  });
  if (suspects.length === 0) return [...rows];

  const suspected = new Set(suspects.map(({ at }) => at));
  const plain = rows.filter((_, at) => !suspected.has(at));
  const areCoded = plain.length > 0 && plain.every((row) => isCode(nameOf(row)));
  const amounts = amountsOf(rows, columns);
  const termsOf = adder(amounts, suspected);
  const tooSmall = amounts.map(tooSmallForTotal);
  const isTooSmall = (at: number) => tooSmall.length > 0 && tooSmall.every((it) => it(at));
  // Where some rows with no name add up nothing, records may lack one.
  const nameless = suspects.filter(({ at, label }) => !label && !rows[at]?.cells[lead]);
  const areSums = nameless.every(({ at }) => termsOf(at) > 0);
  const areSure = nameless.some(({ at, texts }) => termsOf(at) > (texts > 0 ? CHANCE_TERMS : 1));
  const lastPlain = rows.findLastIndex((_, at) => !suspected.has(at));

  let [isSummary, mayLackName] = [false, false];
  function judge({ at, label, texts, hasGap }: Suspect, row: Line): "aside" | "record" | "unclear" {
    const terms = termsOf(at);
    if (isSummary || (areCoded && nameOf(row) && (row.spans || label === "is"))) return "aside";
    if (label === "is" && (terms > 0 || hasGap)) return "aside";
    if (label === "is") return texts > 0 || (!row.spans && isTooSmall(at)) ? "record" : "unclear";
    if (label && terms > (hasGap ? 0 : 1)) return hasGap || terms > CHANCE_TERMS ? "aside" : "unclear";
    if (row.spans) return terms > 1 ? "aside" : "unclear";
    if (nameOf(row)) return areCoded && hasGap && /\s/.test(nameOf(row)) ? "aside" : "record";
    if (!areSums || terms === 0) return "record";
    return areSure ? "aside" : terms > 1 ? "unclear" : "record";
  }

  const asides = new Set<number>();
  for (const suspect of suspects) {
    const row = rows[suspect.at] ?? { cells: [] };
    const verdict = judge(suspect, row);
    if (verdict === "unclear") {
      const seen = `Row ${suspect.at + 1}, "${row.cells.filter(Boolean).join(", ").slice(0, 80)}", may be a record, or be about the others.`;
      return halt(
        "unreadable-output",
        "records and their totals",
        seen,
        "Read a view or an export without it.",
      );
    }
    if (verdict === "aside") asides.add(suspect.at);
    else if (!nameOf(row)) mayLackName = true;
    // Tax and carriage follow the sum of the last rows.
    isSummary ||= verdict === "aside" && suspect.at > lastPlain && !mayLackName;
  }
  return rows.filter((_, at) => !asides.has(at));
}

/** The values of each column of numbers. */
const amountsOf = (rows: readonly Line[], columns: readonly Column[]) =>
  columns.flatMap((column, nth) => {
    const amountIn = (text = "") => (isBlankCell(text) ? 0 : Number(outputValue(column, text) ?? 0));
    return column.type === "number" ? [rows.map(({ cells }) => amountIn(cells[nth]))] : [];
  });

/** For a suspect, the most rows that one of its numbers adds up: its group above or below, all above, or all. */
function adder(amounts: readonly (readonly number[])[], suspected: ReadonlySet<number>) {
  const length = amounts[0]?.length ?? 0;
  const tallies = amounts.map((values) => {
    const [sums, counts] = [[0], [0]];
    for (const [at, value] of values.entries()) {
      sums.push((sums[at] ?? 0) + (suspected.has(at) ? 0 : value));
      counts.push((counts[at] ?? 0) + Number(!suspected.has(at)));
    }
    return { values, sums, counts };
  });
  const order = [...suspected];
  const groups = new Map(order.map((at, nth) => [at, [order[nth - 1] ?? 0, order[nth + 1] ?? length]]));

  return (at: number): number => {
    const [before = 0, after = 0] = groups.get(at) ?? [];
    const ranges = [
      [before, at],
      [at, after],
      [0, at],
      [0, length],
    ] as const;
    const found = tallies.flatMap(({ values, sums, counts }) =>
      ranges.map(([from, to]) => {
        const [sum = 0, terms = 0] = [sums, counts].map((it) => (it[to] ?? 0) - (it[from] ?? 0));
        return addsUp({ sum, terms }, values[at]) ? terms : 0;
      }),
    );
    return Math.max(0, ...found);
  };
}
