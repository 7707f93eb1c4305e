import { isFilled, type Line } from "./table";

/**
 * The rows that fill none of the `wanted` columns, and hold only what a template does: formulas that were dragged down,
 * running numbers, or a list that stands beside the table. Anything else that was typed may be a row with gaps.
 */
export function unusedLines(header: Line, lines: readonly Line[], wanted: readonly number[]): Set<Line> {
  if (wanted.length === 0) return new Set();
  let [from, to] = [Math.min(...wanted), Math.max(...wanted)];
  while (isFilled(header.cells[from - 1])) from--;
  while (isFilled(header.cells[to + 1])) to++;

  const isUnused = ({ cells }: Line, nth: number) =>
    cells.every((cell, at) => {
      if (wanted.includes(at)) return !isFilled(cell) && !cell.problem;
      const above = lines[nth - 1]?.cells[at]?.text ?? "";
      const countsOn = /^\d+$/.test(above) && cell.text === String(Number(above) + 1);
      return !isFilled(cell) || cell.computed || countsOn || at < from || at > to;
    });
  return new Set(lines.filter(isUnused));
}
